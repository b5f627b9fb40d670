"""The baseline and the trials of Treasure Island."""

from pathlib import Path
from random import Random

from game.bots.engine import Budget
from game.bots.island.levels import steady
from game.core.levels import CAPTAIN, DECKHAND, MATE
from game.core.machine import Position
from game.rules.island.state import State
from tools import islands
from tools.strength.trials import BOARDS, Calibration, Contest, Parts, Table, Timing

SMALL, LARGE = Table("island", "small"), Table("island", "large", 6)
SMALL_FOR_FOUR = Table("island", "small", 4)
CAY = Table("island", Path(__file__).parents[2] / "tests/data/conformance/cay-9.yaml")


def beginner(position: Position[State], random: Random, budget: Budget) -> str:
    return random.choice(islands.PLAYER[position.phase](position.state))


PARTS: Parts = {
    "target": [
        Contest(SMALL, CAPTAIN, beginner, 200, work=0.02),
        Contest(CAY, CAPTAIN, beginner, 600, work=0.02),
    ],
    "ladder": [
        Contest(SMALL, DECKHAND, beginner, 400),
        Contest(SMALL, MATE, beginner, 200),
        Contest(SMALL, MATE, DECKHAND, 100),
        Contest(SMALL, CAPTAIN, MATE, 160, work=0.02),
    ],
    "crowd": [Contest(SMALL_FOR_FOUR, CAPTAIN, MATE, 400, work=0.02)],
    "calibration": [
        Calibration(SMALL, steady, 1000, stride=20),
        Calibration(SMALL_FOR_FOUR, steady, 600, stride=20),
    ],
    "timing": [
        Timing(LARGE, steady, 30),
        Timing(Table("island", BOARDS / "widest-island.yaml", 6), DECKHAND, 10, clocked=True),
    ],
}
