"""Who can reach what, for whole sets of pyramids at once.

Every move can be retraced, so the pyramids that attack a space are found by moving out from it.
"""

from functools import lru_cache

from game.core.hexes import Hexagon, each
from game.rules.flag.moves import jumps
from game.rules.flag.state import State


class Leaps(dict[int, int]):
    """Where any set of medium pyramids can land, worked out when first asked."""

    def __init__(self, grid: Hexagon, spaces: int) -> None:
        self._grid, self._spaces = grid, spaces
        self[0] = 0

    def __missing__(self, origins: int) -> int:
        first = origins & -origins
        if first == origins:
            found = jumps(self._grid, first, self._spaces)
        else:
            found = self[first] | self[origins ^ first]
        self[origins] = found
        return found


class Steps(dict[int, int]):
    """The spaces beside any set of spaces. A search asks about the same few sets over and over."""

    def __init__(self, grid: Hexagon) -> None:
        self._grid = grid

    def __missing__(self, origins: int) -> int:
        if len(self) > 100_000:
            self.clear()
        found = self[origins] = self._grid.around(origins)
        return found


class Ground:
    """The spaces that are left. Moves here may end on anything: callers mask out their own."""

    __slots__ = ("grid", "leaps", "spaces", "steps")

    def __init__(self, grid: Hexagon, spaces: int) -> None:
        self.grid, self.spaces = grid, spaces
        self.leaps, self.steps = Leaps(grid, spaces), _steps(grid)

    def without(self, space: int) -> "Ground":
        return ground_of(self.grid, self.spaces ^ space)

    def walks(self, origins: int, empty: int) -> int:
        steps = self.steps
        found = steps[origins]
        found |= steps[found & empty]
        return found | steps[found & empty]

    def cover(self, side: int, medium: int, large: int, empty: int) -> int:
        """Every space on which one of a side's pyramids could land."""
        steps = self.steps
        walked = steps[side & large] & empty
        return steps[side | walked | steps[walked] & empty] | self.leaps[side & medium]

    def attackers(self, targets: int, side: int, medium: int, large: int, empty: int) -> int:
        """Those of a side's pyramids that could land on any of the targets."""
        steps = self.steps
        beside = steps[targets]
        found = beside | self.leaps[targets] & medium
        if way := beside & empty:
            further = steps[way]
            found |= (further | steps[further & empty]) & large
        return found & side

    def gates(self, walkers: int, target: int, empty: int) -> int:
        """The spaces, two at most, that every walk by these large pyramids to the target needs."""
        steps = self.steps
        if walkers & steps[target]:
            return 0
        first, last = steps[walkers] & empty, steps[target] & empty
        if between := first & last:
            way_round = steps[first ^ between] & (last ^ between)
            return 0 if way_round or between.bit_count() > 1 else between
        near, far = last & steps[first], first & steps[last]
        return (near if near.bit_count() == 1 else 0) | (far if far.bit_count() == 1 else 0)


@lru_cache(maxsize=2)
def _steps(grid: Hexagon) -> Steps:
    return Steps(grid)


@lru_cache(maxsize=128)
def ground_of(grid: Hexagon, spaces: int) -> Ground:
    return Ground(grid, spaces)


def attackers(state: State, targets: int, side: int) -> int:
    _small, medium, large = state.sizes
    ground = ground_of(state.board.grid, state.spaces)
    return ground.attackers(targets, side, medium, large, state.spaces & ~state.occupied)


def goals(state: State, seat: int) -> int:
    """The homes that a seat could win by taking."""
    return state.board.homes & state.spaces & ~state.board.home(seat)


def raiders(state: State, seat: int, homes: int) -> int:
    """A seat's pyramids that could take any of these homes, were it that seat's turn."""
    return attackers(state, homes, state.sides[seat - 1]) if state.may_move(seat) else 0


def free_pyramids(state: State, seat: int) -> int:
    """How many of a seat's pyramids no single removal could hem in."""
    side, beside = state.sides[seat - 1], state.board.grid.neighbours
    open_to = state.spaces & ~side
    return sum((beside[space] & open_to).bit_count() > 1 for space in each(side))
