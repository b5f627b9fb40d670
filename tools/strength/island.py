"""The baseline and the trials of Treasure Island."""

from random import Random

from game.bots.engine import Budget
from game.bots.island.levels import steady
from game.core.levels import CAPTAIN, LEVELS, STOWAWAY
from game.core.machine import Position
from game.rules.island.state import State
from tools import islands
from tools.strength.head_starts import Handicap, handicaps
from tools.strength.placing import placings
from tools.strength.released import Agreement, Rematch
from tools.strength.trials import BOARDS, Calibration, Contest, Parts, Table, Timing, steps

SMALL, LARGE = Table("island", "small"), Table("island", "large", 6)
SMALL_FOR_FOUR = Table("island", "small", 4)


def beginner(position: Position[State], random: Random, budget: Budget) -> str:
    return random.choice(islands.PLAYER[position.phase](position.state))


WORK = 0.05

PARTS: Parts = {
    "ladder": steps(SMALL, [1000] * 7 + [400], captains_work=WORK),
    "baseline": [
        Contest(SMALL, STOWAWAY, beginner, 1000),
        Contest(SMALL, CAPTAIN, beginner, 200, 0.02),
    ],
    "released": [Agreement(SMALL, 60)],
    "crowd": [Rematch(SMALL_FOR_FOUR, "steady", 2000, WORK)],
    "calibration": [
        Calibration(SMALL, steady, 1000, stride=20),
        Calibration(SMALL_FOR_FOUR, steady, 600, stride=20),
    ],
    "head-starts": [
        *handicaps(SMALL, 1000),
        *(Handicap(Table("island", name), 3, 400) for name in ("quick", "large")),
    ],
    "placing": placings(SMALL, LEVELS, 15, work=0.02),
    "timing": [Timing(LARGE, 10), Timing(Table("island", BOARDS / "widest-island.yaml", 6), 4)],
}
