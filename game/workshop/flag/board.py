"""Holes, homes and pyramids, for one seat or for all alike; and the board's size."""

from collections.abc import Iterator
from dataclasses import replace

from game.core.hexes import each, hexagon
from game.core.language import Phrase
from game.rules.flag.board import SIZES, Board, Start
from game.workshop.flag.symmetry import TURN, images, nearest, point_of

NAME = Phrase("My board", "board")
"""A board keeps it in English, and it is translated when shown."""
NO_PYRAMIDS = (0,) * len(SIZES)


def blank() -> Board:
    named = hexagon(4).named
    starts = Start(named["e1"], NO_PYRAMIDS), Start(named["e9"], NO_PYRAMIDS)
    return Board(NAME.english, "", 4, 0, starts)


def clear(board: Board, name: str, symmetry: str) -> Board:
    """Leaves a bare space."""
    return _cleared(board, _spaces(board, name, symmetry))


def remove(board: Board, name: str, symmetry: str) -> Board:
    spaces = _spaces(board, name, symmetry)
    return replace(_cleared(board, spaces), removed=board.removed | spaces)


def put_pyramid(board: Board, name: str, symmetry: str, seat: int, size: int) -> Board:
    """Where a space is its own image, it goes to the seat that is named."""
    for owner, space in reversed([*_for_each_seat(board, name, symmetry, seat)]):
        board = _cleared(board, space)
        home, pyramids = board.starts[owner - 1]
        added = tuple(spaces | space * (n == size) for n, spaces in enumerate(pyramids, 1))
        board = _with_start(board, owner, Start(home, added))
    return board


def put_home(board: Board, name: str, symmetry: str, seat: int) -> Board:
    for owner, space in _for_each_seat(board, name, symmetry, seat):
        board = _with_start(board, owner, board.starts[owner - 1]._replace(home=space))
    return board


def copy_round(board: Board, symmetry: str, seat: int) -> Board:
    """Makes every other seat the image of one."""
    model, names = board.starts[seat - 1], board.grid.names
    bare = replace(board, starts=(Start(model.home, NO_PYRAMIDS),) * len(board.starts))
    for space in each(board.removed):
        bare = remove(bare, names[space], symmetry)
    for size, spaces in enumerate(model.pyramids, 1):
        for space in each(spaces):
            bare = put_pyramid(bare, names[space], symmetry, seat, size)
    return put_home(bare, names[model.home], symmetry, seat)


def with_seats(board: Board, count: int) -> Board:
    if count == len(board.starts):
        return board
    return copy_round(replace(board, starts=board.starts[:1] * count), TURN, 1)


def with_radius(board: Board, radius: int) -> Board:
    """Holes keep their places round the centre. Each side moves in or out with its edge."""
    old, new = board.grid, hexagon(radius)

    def moved(spaces: int, by: complex) -> int:
        points = (point_of(old, space) + by for space in each(spaces))
        found = ((nearest(new, point), point) for point in points)
        return sum(space for space, point in found if abs(point_of(new, space) - point) < 0.1)

    ways = [point_of(hexagon(1), space) for space in hexagon(1).names]
    starts, taken = [], 0
    for start in board.starts:
        home = point_of(old, start.home)
        by = min(ways, key=lambda way: abs(way - home)) * (radius - board.radius)
        pyramids = tuple(moved(spaces, by) & ~taken for spaces in start.pyramids)
        starts.append(Start(nearest(new, home + by), pyramids))
        taken |= sum(pyramids)
    removed = moved(board.removed, 0) & ~taken
    return replace(board, radius=radius, removed=removed, starts=tuple(starts))


def _spaces(board: Board, name: str, symmetry: str) -> int:
    return sum({*images(board, symmetry, board.grid.named[name])})


def _for_each_seat(board: Board, name: str, symmetry: str, seat: int) -> Iterator[tuple[int, int]]:
    for step, space in enumerate(images(board, symmetry, board.grid.named[name])):
        yield (seat + step - 1) % len(board.starts) + 1, space


def _cleared(board: Board, spaces: int) -> Board:
    starts = (Start(home, tuple(each & ~spaces for each in sets)) for home, sets in board.starts)
    return replace(board, removed=board.removed & ~spaces, starts=tuple(starts))


def _with_start(board: Board, seat: int, start: Start) -> Board:
    return replace(board, starts=(*board.starts[: seat - 1], start, *board.starts[seat:]))
