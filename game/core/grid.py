"""Square boards, named as in chess: `a1` is the bottom left."""

import re
from collections.abc import Callable, Collection, Iterator
from functools import lru_cache
from typing import NamedTuple

from game.core.document import Node
from game.core.language import _

SOUTH, WEST, EAST, NORTH = (0, -1), (-1, 0), (1, 0), (0, 1)
SIDES = (SOUTH, WEST, EAST, NORTH)
AROUND = (*SIDES, (-1, -1), (1, -1), (-1, 1), (1, 1))


class Square(NamedTuple):
    """Both count from 0."""

    file: int
    rank: int

    def __str__(self) -> str:
        return _name(self)

    def step(self, by: tuple[int, int]) -> "Square":
        return Square(self.file + by[0], self.rank + by[1])

    def gap(self, other: "Square") -> int:
        """The steps between two squares, along ranks and files."""
        return abs(self.file - other.file) + abs(self.rank - other.rank)


class Grid(NamedTuple):
    files: int
    ranks: int

    def holds(self, square: Square) -> bool:
        return 0 <= square.file < self.files and 0 <= square.rank < self.ranks

    def squares(self) -> Iterator[Square]:
        return (Square(file, rank) for file in range(self.files) for rank in range(self.ranks))

    def around(self, square: Square) -> tuple[Square, ...]:
        """The squares that touch one, at a side or a corner."""
        return _around(self, square)

    def find(self, name: str) -> Square | None:
        """The square of that name, if it is on the board."""
        square = square_named(name)
        return square if square and self.holds(square) else None

    def read(self, node: Node, name: str | None = None) -> Square:
        """The square that a value in a file names, or that `name`, a part of the value, does."""
        name = node.text() if name is None else name
        if square := self.find(name.strip().lower()):
            return square
        raise node.error(
            _("“{name}” is not on the map, which runs from a1 to {last}.").format(
                name=name.strip(), last=Square(self.files - 1, self.ranks - 1)
            )
        )


def file_name(file: int) -> str:
    """After z come aa, ab and so on."""
    return (file_name(file // 26 - 1) if file >= 26 else "") + chr(ord("a") + file % 26)


@lru_cache(maxsize=4096)
def _around(grid: Grid, square: Square) -> tuple[Square, ...]:
    return tuple(filter(grid.holds, map(square.step, AROUND)))


@lru_cache(maxsize=4096)
def _name(square: Square) -> str:
    return f"{file_name(square.file)}{square.rank + 1}"


@lru_cache(maxsize=4096)
def square_named(name: str) -> Square | None:
    found = re.fullmatch(r"([a-z]?)([a-z])([1-9][0-9]{0,2})", name)
    if not found:
        return None
    file = ord(found[2]) - ord("a") + (26 * (ord(found[1]) - ord("a") + 1) if found[1] else 0)
    return Square(file, int(found[3]) - 1)


def square_in(action: str, word: int = -1) -> Square:
    """The square that a legal action names."""
    square = square_named(action.split()[word])
    assert square is not None
    return square


def write_map(grid: Grid, symbol: Callable[[Square], str]) -> str:
    ranks = reversed(range(grid.ranks))
    return "".join(" ".join(symbol(Square(f, r)) for f in range(grid.files)) + "\n" for r in ranks)


def read_map(node: Node, symbols: Collection[str], longest: int) -> tuple[Grid, dict[Square, str]]:
    """A map drawn in a file, top row first, with the symbol on each square."""
    rows = node.rows()
    grid = Grid(len(rows[0]), len(rows))
    if max(grid) > longest:
        raise node.error(
            _("The map is {files} by {ranks} squares, and the limit is {limit} each way.").format(
                files=grid.files, ranks=grid.ranks, limit=longest
            )
        )
    return grid, {each: rows[-1 - each.rank][each.file].word(symbols) for each in grid.squares()}
