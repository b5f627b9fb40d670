"""The baseline and the trials of Pirates Backgammon."""

from math import inf
from random import Random

from game.bots.engine import Budget
from game.core.levels import CAPTAIN, LEVELS, STOWAWAY
from game.core.machine import Position
from game.rules.pirates import sailing
from game.rules.pirates.state import SAND_BAR, State
from tools.strength.head_starts import handicaps
from tools.strength.placing import placings
from tools.strength.released import Agreement
from tools.strength.trials import BOARDS, Calibration, Contest, Parts, Table, Timing, steps


def beginner(position: Position[State], random: Random, budget: Budget) -> str:
    """The sensible beginner, who looks at one action at a time."""
    state = position.state

    def appeal(action: str) -> float:
        after = sailing.sail(state, action)[0]
        point, hold = after.mover.point, after.mover.hold
        if point == SAND_BAR:
            return inf if after.winners else state.mover.hold - 2
        sunk = (
            sum(a.point != b.point for a, b in zip(state.pirates, after.pirates, strict=True)) - 1
        )
        to_go = min(point, state.board.last + 1 - point) if hold > 5 else abs(point - 15)
        return hold - state.mover.hold + sunk + (1 - to_go / state.board.last) / 2

    return max(position.legal(), key=lambda action: (appeal(action), random.random()))


def four_seas(players: int = 2, **options: object) -> Table:
    return Table("pirates", "four-seas", players, options)


def widest(players: int, **options: object) -> Table:
    return Table("pirates", BOARDS / "widest-sea.yaml", players, {"typhoon": True, **options})


# At work 0 the captain plays by the value function alone.
PARTS: Parts = {
    "ladder": steps(four_seas(), [3000] * 8, captains_work=0),
    "baseline": [
        Contest(four_seas(), STOWAWAY, beginner, 3000),
        Contest(four_seas(), CAPTAIN, beginner, 3000, work=0),
    ],
    "released": [Agreement(four_seas(), 60)],
    "calibration": [
        Calibration(four_seas(), CAPTAIN, 2000, stride=20, work=0),
        Calibration(widest(4, goal=15), CAPTAIN, 1000, stride=10, work=0),
    ],
    "head-starts": handicaps(four_seas(), 2000),
    "placing": placings(four_seas(), LEVELS, 30, work=0),
    "timing": [Timing(four_seas(), 20), Timing(widest(6), 20)],
}
