"""Where everything stands. Spaces and sets of them are as in `game.core.hexes`."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from game.core.hexes import each
from game.core.options import Value
from game.rules.flag import moves
from game.rules.flag.board import EVERY_SEAT, LARGE, MEDIUM, SIZES, SMALL, Board

QUIET_TURNS = 100
"""So many turns in a row without a capture are a draw."""


class Pyramid(NamedTuple):
    seat: int
    size: int


_PYRAMIDS = {(seat, size): Pyramid(seat, size) for seat in EVERY_SEAT for size in SIZES.values()}


class State(NamedTuple):
    board: Board
    must_promote: bool
    spaces: int
    """Those that still exist."""
    sides: tuple[int, ...]
    """The spaces under each seat's pyramids."""
    sizes: tuple[int, ...]
    """The spaces under small, medium and large pyramids, whoever owns them."""
    playing: tuple[int, ...]
    """The seats that are not out."""
    seat: int = 0
    turn: int = 0
    quiet: int = 0
    """Turns since the last capture."""
    captures: tuple[tuple[int, Pyramid], ...] = ()
    """Each captor's seat and what it took."""
    winners: tuple[int, ...] = ()

    @property
    def occupied(self) -> int:
        return sum(self.sides)

    @property
    def removable(self) -> int:
        return self.spaces & ~(self.occupied | self.board.homes)

    @property
    def turns_to_draw(self) -> int:
        return QUIET_TURNS - self.quiet

    def pyramids(self, seat: int, size: int) -> int:
        return self.sides[seat - 1] & self.sizes[size - 1]

    def pyramid_on(self, space: int) -> Pyramid | None:
        small, medium, large = self.sizes
        size = SMALL if small & space else MEDIUM if medium & space else LARGE
        if size == LARGE and not large & space:
            return None
        sides = self.sides
        return _PYRAMIDS[1 if sides[0] & space else 2 if sides[1] & space else 3, size]

    def captured_by(self, seat: int) -> list[Pyramid]:
        return [pyramid for captor, pyramid in self.captures if captor == seat]

    def is_out(self, seat: int) -> bool:
        return seat not in self.playing

    def may_promote(self, seat: int) -> bool:
        return not self.sides[seat - 1] & self.sizes[MEDIUM - 1]

    def may_move(self, seat: int) -> bool:
        return not (self.must_promote and self.may_promote(seat))

    def reach(self, seat: int) -> list[tuple[int, int]]:
        own = self.sides[seat - 1]
        return moves.reach(self.board.grid, self.spaces, own, self.occupied ^ own, self.sizes)

    def reaches(self) -> dict[int, int]:
        """Where each pyramid could go on its owner's next turn, as things stand.

        Those of a player who must promote are left out.
        """
        movers = filter(self.may_move, self.playing)
        return {origin: ends for seat in movers for origin, ends in self.reach(seat)}

    def threats_to(self, seat: int) -> int:
        """The pyramids that could take a seat's home on their next turn, as things stand."""
        home = self.board.home(seat)
        return sum(
            origin
            for rival in self.playing
            if rival != seat and self.may_move(rival)
            for origin, ends in self.reach(rival)
            if ends & home
        )

    # Nearly every turn makes these two copies, and `_replace` takes twice as long.

    def with_next_seat(self) -> "State":
        board, must, spaces, sides, sizes, playing, last, turn, quiet, taken, won = self
        for seat in playing:
            if seat > last:
                break
        else:
            seat = playing[0]
        return State(board, must, spaces, sides, sizes, playing, seat, turn + 1, quiet, taken, won)

    def with_pyramids(self, sides: tuple[int, ...], sizes: tuple[int, ...], quiet: int) -> "State":
        board, must, spaces, _sides, _sizes, playing, seat, turn, _quiet, taken, won = self
        return State(board, must, spaces, sides, sizes, playing, seat, turn, quiet, taken, won)

    def snapshot(self) -> dict[str, Any]:
        grid = self.board.grid
        standing = ((name, self.pyramid_on(space)) for space, name in grid.names.items())
        return {
            "pieces": {name: list(pyramid) for name, pyramid in standing if pyramid},
            "removed": [grid.names[space] for space in each(grid.whole ^ self.spaces)],
        }


def opening(board: Board, players: int, options: Mapping[str, Value]) -> State:
    pyramids = [start.pyramids for start in board.starts]
    return State(
        board,
        must_promote=options["promotion"] == "forced",
        spaces=board.grid.whole ^ board.removed,
        sides=tuple(map(sum, pyramids)),
        sizes=tuple(map(sum, zip(*pyramids, strict=True))),
        playing=tuple(range(1, players + 1)),
    )
