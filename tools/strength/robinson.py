"""The baseline and the trials of Swiss Family Robinson."""

from random import Random

from game.bots.engine import Budget
from game.bots.robinson import one_move
from game.core.levels import CAPTAIN, LEVELS
from game.core.machine import Position
from game.rules.robinson.state import State
from tools.strength.placing import placings
from tools.strength.released import Agreement
from tools.strength.trials import BOARDS, Calibration, Contest, Parts, Table, Timing

SIEGES = [
    Table("robinson", name, 1)
    for name in ("redoubt", "split-landing", "storming-party", "wet-powder")
]
REDOUBT, HARD = SIEGES[0], SIEGES[2:]
STORMING_PARTY, WET_POWDER = HARD
WORK = 0.04


def baseline(position: Position[State], random: Random, budget: Budget) -> str:
    """Under the name that the report gives it."""
    return one_move.choose(position, random, budget)


PARTS: Parts = {
    "ladder": [
        *(Contest(siege, level, None, 400) for level in LEVELS[:-1] for siege in HARD),
        *(Contest(siege, CAPTAIN, None, 200, 0.1) for siege in HARD),
    ],
    "baseline": [Contest(siege, baseline, None, 200) for siege in HARD],
    "released": [Agreement(WET_POWDER, 100)],
    "calibration": [Calibration(siege, CAPTAIN, 200, stride=7, work=WORK) for siege in HARD],
    "easy-sieges": [
        Contest(siege, level, None, 400) for siege in SIEGES[:2] for level in LEVELS[:5:2]
    ],
    "placing": placings(REDOUBT, LEVELS[:-1], 15, work=1),
    "timing": [Timing(WET_POWDER, 20), Timing(Table("robinson", BOARDS / "horde.yaml", 1), 8)],
}
