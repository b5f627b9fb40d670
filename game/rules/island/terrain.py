"""An island as sets of squares, each set the bits of an integer, so that flooding is cheap."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from game.core.grid import EAST, NORTH, Grid, Square

Side = tuple[Square, Square]
"""Two squares that share a side, the western or southern one first."""


@dataclass(frozen=True)
class Terrain:
    grid: Grid
    land: int
    numbered: tuple[int, ...]
    """The squares that show each number, from 1."""
    anchorages: int
    chests: int
    open_east: int
    """The squares with a neighbour to the east."""
    open_north: int

    def bit(self, square: Square) -> int:
        return 1 << (square.rank * self.grid.files + square.file)

    def squares(self, bits: int) -> Iterator[Square]:
        while bits:
            lowest = bits & -bits
            rank, file = divmod(lowest.bit_length() - 1, self.grid.files)
            yield Square(file, rank)
            bits ^= lowest

    def number(self, square: Square) -> int:
        """0 for water."""
        bit = self.bit(square)
        return next((n for n, bits in enumerate(self.numbered, 1) if bits & bit), 0)

    def neighbours(self, bits: int) -> int:
        east, north, files = self.open_east, self.open_north, self.grid.files
        return (
            (bits & east) << 1 | bits >> 1 & east | (bits & north) << files | bits >> files & north
        )

    def flood(self, start: int, within: int) -> int:
        """All of `within` that is joined to `start` through neighbours."""
        reached = edge = start & within
        while edge := self.neighbours(edge) & within & ~reached:
            reached |= edge
        return reached


def survey(
    grid: Grid,
    numbers: Mapping[Square, int],
    anchorages: Iterable[Square],
    chests: Iterable[Square],
    rivers: frozenset[Side],
) -> Terrain:
    def bits(squares: Iterable[Square]) -> int:
        return sum(1 << (square.rank * grid.files + square.file) for square in squares)

    def open_towards(way: tuple[int, int]) -> int:
        sides = ((square, square.step(way)) for square in numbers)
        return bits(side[0] for side in sides if side[1] in numbers and side not in rivers)

    numbered = (bits(each for each in numbers if numbers[each] == n) for n in range(1, 7))
    return Terrain(
        grid,
        bits(numbers),
        tuple(numbered),
        bits(anchorages),
        bits(chests),
        open_towards(EAST),
        open_towards(NORTH),
    )
