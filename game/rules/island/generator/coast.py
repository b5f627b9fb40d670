"""The outline of an island."""

from collections.abc import Collection, Sequence

from game.core.grid import SIDES, Grid, Square
from game.core.lots import Lots


def raise_land(size: int, lots: Lots) -> list[Square]:
    """The grid, less its corners and a row of bays along each edge."""
    south, north, west, east = (_bays(size, lots) for _edge in SIDES)
    cuts = [[lots.between(size // 6, size // 4) for _x in range(2)] for _y in range(2)]

    def dry(square: Square) -> bool:
        left, below = square
        right, above = size - 1 - left, size - 1 - below
        return (
            min(left, right) + min(below, above) >= cuts[below > above][left > right]
            and min(below - south[left], above - north[left]) >= 0
            and min(left - west[below], right - east[below]) >= 0
        )

    land = set(filter(dry, Grid(size, size).squares()))
    return _joined_to(Square(size // 2, size // 2), land)


def _bays(size: int, lots: Lots) -> list[int]:
    """How far the sea comes in at each square of one edge."""
    scale = max(2, size // 6)
    depths: list[int] = []
    while len(depths) < 2 * size:
        depths += [0] * lots.between(2, scale + 3)
        width, deepest = lots.between(2, 2 * scale - 1), lots.between(1, scale)
        slope = (min(along + 1, width - along) + lots.between(-1, 1) for along in range(width))
        depths += (max(1, min(depth, deepest)) for depth in slope)
    start = lots.between(0, size)
    return depths[start : start + size]


def _joined_to(start: Square, land: set[Square]) -> list[Square]:
    """Leaves out any islet that two bays have cut off."""
    reached, rest = [start], land - {start}
    for square in reached:
        found = [each for each in map(square.step, SIDES) if each in rest]
        rest.difference_update(found)
        reached += found
    return reached


def shore(land: Collection[Square]) -> list[Square]:
    """The squares with a side on the sea, in order round the island."""
    dry = set(land)
    return sorted(
        (square for square in land if not dry.issuperset(map(square.step, SIDES))),
        key=_Compass(list(land)).bearing,
    )


class _Compass:
    def __init__(self, land: Sequence[Square]) -> None:
        self.file, self.rank = (sum(axis) / len(land) for axis in zip(*land, strict=True))

    def bearing(self, square: Square) -> float:
        """Rises with the angle, as `atan2` does, whose last digit differs between machines."""
        east, north = square.file - self.file, square.rank - self.rank
        turn = east / (abs(east) + abs(north) or 1)
        return 1 - turn if north >= 0 else 3 + turn
