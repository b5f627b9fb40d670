"""The baseline and the trials of Swiss Family Robinson."""

from random import Random

from game.bots.engine import Budget
from game.core.levels import CAPTAIN, DECKHAND, MATE
from game.core.machine import Position
from game.rules.robinson.state import State
from tools import sieges
from tools.strength.trials import BOARDS, Calibration, Contest, Parts, Table, Timing

SIEGES = [
    Table("robinson", name, 1)
    for name in ("redoubt", "split-landing", "storming-party", "wet-powder")
]
REDOUBT, HARD = SIEGES[0], SIEGES[2:]
STORMING_PARTY, WET_POWDER = HARD
WORK = 0.04


def baseline(position: Position[State], random: Random, budget: Budget) -> str:
    """Looks one move ahead."""
    return sieges.PLAYER[position.phase](position.state)


PARTS: Parts = {
    "target": [
        Contest(REDOUBT, CAPTAIN, None, 1000, WORK),
        *(Contest(siege, level, None, 200, WORK) for siege in HARD for level in (CAPTAIN, MATE)),
    ],
    "ladder": [
        *(Contest(REDOUBT, player, None, 1000) for player in (baseline, DECKHAND, MATE)),
        *(Contest(siege, player, None, 200) for siege in HARD for player in (baseline, DECKHAND)),
    ],
    "calibration": [Calibration(siege, CAPTAIN, 200, stride=7, work=WORK) for siege in HARD],
    "timing": [
        Timing(WET_POWDER, MATE, 30),
        Timing(Table("robinson", BOARDS / "horde.yaml", 1), MATE, 10, clocked=True),
    ],
}
