"""The lines of the map, measured in squares from the bottom left corner of a1."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from math import sin

from game.core.grid import SIDES, Square
from game.ui.paint.geometry import Point, between
from game.ui.table.squares import Squares

Corner = Square
"""A point where grid lines cross, named by the square to its north-east."""


def place(squares: Squares, point: Point) -> Point:
    """In layout units."""
    return squares.rect.x + point[0] * squares.side, squares.rect.bottom - point[1] * squares.side


def touching(corner: Corner) -> list[Square]:
    return [corner.step((dx, dy)) for dx in (-1, 0) for dy in (-1, 0)]


def towards(corner: Corner, squares: Collection[Square]) -> Point:
    """The way from a corner to some of the squares that touch it, at most 1 along each axis."""
    x = sum(each.file + 0.5 - corner.file for each in squares)
    y = sum(each.rank + 0.5 - corner.rank for each in squares)
    return (x > 0) - (x < 0), (y > 0) - (y < 0)


def ripple(point: Point, phase: float = 0) -> float:
    """Smooth noise between -1 and 1, so that a board is always drawn the same way."""
    x, y = point
    slow = sin(1.9 * x + 1.3 * y + phase) + sin(1.1 * x - 2.3 * y + 2.7 * phase + 1)
    return 0.33 * slow + 0.17 * (sin(5.3 * x + 3.1 * y - phase) + sin(3.7 * x - 6.1 * y + phase))


def borders(land: Collection[Square]) -> Iterator[list[Corner]]:
    """Each ring of corners between land and water, walked with the land on the left."""
    steps = set()
    for square in land:
        for dx, dy in SIDES:
            if square.step((dx, dy)) not in land:
                steps.add((square.step(((1 + dx + dy) // 2, (1 + dy - dx) // 2)), (-dy, dx)))
    for corner, way in sorted(steps):
        ring = []
        while (corner, way) in steps:
            steps.remove((corner, way))
            ring.append(corner)
            corner, (dx, dy) = corner.step(way), way
            # Turning left first keeps apart two squares that meet only at a corner.
            if _on_left(corner, way) not in land:
                way = -dy, dx
            elif _on_left(corner, (dy, -dx)) in land:
                way = dy, -dx
        if ring:
            yield ring


def _on_left(corner: Corner, way: tuple[int, int]) -> Square:
    dx, dy = way
    return corner.step(((dx - dy - 1) // 2, (dx + dy - 1) // 2))


def area(ring: Sequence[Point]) -> float:
    """Positive round land, and negative round a lake."""
    return sum(a[0] * b[1] - b[0] * a[1] for a, b in pairwise([*ring, ring[0]])) / 2


def rounded(ring: Sequence[Point], rounds: int) -> list[Point]:
    """A closed path with its corners cut off."""
    for _ in range(rounds):
        ring = [between(a, b, t) for a, b in pairwise([*ring, ring[0]]) for t in (0.25, 0.75)]
    return list(ring)
