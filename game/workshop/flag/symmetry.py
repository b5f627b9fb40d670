"""Spaces that answer to each other: across a mirror, or as the board is turned."""

from cmath import rect
from functools import cache
from math import sqrt, tau

from game.core.hexes import Hexagon, each
from game.rules.flag.board import Board

NONE, MIRROR, TURN = "none", "mirror", "turn"


def choices(board: Board) -> tuple[str, ...]:
    return (NONE, MIRROR, TURN) if len(board.starts) == 2 else (NONE, TURN)


def images(board: Board, symmetry: str, space: int) -> list[int]:
    """The space itself, and then its like for each later seat."""
    point, count = point_of(board.grid, space), len(board.starts)
    if symmetry == NONE:
        return [space]
    if symmetry == MIRROR:
        points = [point, -point.conjugate()]
    else:
        points = [point * rect(1, tau * step / count) for step in range(count)]
    return [nearest(board.grid, each) for each in points]


def of(board: Board) -> str:
    """The first that the board has."""

    def holds(symmetry: str) -> bool:
        sets = [(start.home, board.removed, *start.pyramids) for start in board.starts]
        return all(
            sum(images(board, symmetry, space)[step] for space in each(first)) == later
            for step in range(1, len(sets))
            for first, later in zip(sets[0], sets[step], strict=True)
        )

    return next(filter(holds, choices(board)[1:]), NONE)


def point_of(grid: Hexagon, space: int) -> complex:
    """From the centre, in steps: to the right, and down."""
    right, down = grid.place(space)
    return complex(right, down * sqrt(3) / 2)


def nearest(grid: Hexagon, point: complex) -> int:
    points = _points(grid)
    return min(points, key=lambda space: abs(points[space] - point))


@cache
def _points(grid: Hexagon) -> dict[int, complex]:
    return {space: point_of(grid, space) for space in grid.names}
