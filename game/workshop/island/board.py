"""Land and water, rivers, anchorages and chests; and the map's size."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from game.core.grid import Grid, Square
from game.core.language import Phrase
from game.core.lots import Lots
from game.rules.island.board import Board
from game.rules.island.cards import standard
from game.rules.island.generator.marks import number_land
from game.rules.island.generator.names import HISTORICAL, STEVENSON
from game.rules.island.terrain import Side, survey

NAME = Phrase("My island", "board")


class Markings(NamedTuple):
    """A map in a form that is easy to change."""

    grid: Grid
    numbers: Mapping[Square, int]
    lakes: frozenset[Square]
    anchorages: frozenset[Square]
    chests: Mapping[Square, str]
    rivers: frozenset[Side]
    fords: frozenset[Side]


def blank() -> Board:
    terrain = survey(Grid(12, 12), {}, (), (), frozenset())
    return Board(NAME.english, "", terrain, frozenset(), (), frozenset(), frozenset(), standard())


def put_land(board: Board, square: Square, number: int = 0) -> Board:
    """Without a number, land keeps its own, and new land gets a rare one that is not beside it."""
    marks = marks_of(board)
    if number:
        numbers = {**marks.numbers, square: number}
    else:
        numbers = number_land([square], marks.numbers, Lots(square.file * 100 + square.rank))
    return marked(board, marks._replace(numbers=numbers))


def put_water(board: Board, square: Square, lake: bool = False) -> Board:
    marks = marks_of(board)
    numbers = {each: number for each, number in marks.numbers.items() if each != square}
    lakes = marks.lakes | {square} if lake else marks.lakes - {square}
    return marked(board, marks._replace(numbers=numbers, lakes=lakes))


def unmark(board: Board, square: Square) -> Board:
    marks = marks_of(board)
    chests = {each: pirate for each, pirate in marks.chests.items() if each != square}
    return marked(board, marks._replace(anchorages=marks.anchorages - {square}, chests=chests))


def put_anchorage(board: Board, square: Square) -> Board:
    marks = marks_of(unmark(put_land(board, square), square))
    return marked(board, marks._replace(anchorages=marks.anchorages | {square}))


def put_chest(board: Board, square: Square, pirate: str = "") -> Board:
    """Without a name, a chest keeps its own, and a new one gets one that is not in use."""
    owners = dict(board.chests)
    unused = (name for name in (*STEVENSON, *HISTORICAL) if name not in owners.values())
    pirate = pirate or owners.get(square) or next(unused, STEVENSON[0])
    marks = marks_of(unmark(put_land(board, square), square))
    return marked(board, marks._replace(chests={**marks.chests, square: pirate}))


def dry(board: Board, side: Side) -> Board:
    return replace(board, rivers=board.rivers - {side}, fords=board.fords - {side})


def put_river(board: Board, side: Side) -> Board:
    return replace(dry(board, side), rivers=board.rivers | {side})


def put_ford(board: Board, side: Side) -> Board:
    return replace(dry(board, side), fords=board.fords | {side})


def with_grid(board: Board, grid: Grid) -> Board:
    """Squares keep their names."""
    return marked(board, marks_of(board)._replace(grid=grid))


def shifted(board: Board, by: tuple[int, int]) -> Board:
    marks = marks_of(board)

    def sides(old: frozenset[Side]) -> frozenset[Side]:
        return frozenset((a.step(by), b.step(by)) for a, b in old)

    moved = Markings(
        marks.grid,
        {square.step(by): number for square, number in marks.numbers.items()},
        frozenset(square.step(by) for square in marks.lakes),
        frozenset(square.step(by) for square in marks.anchorages),
        {square.step(by): pirate for square, pirate in marks.chests.items()},
        sides(marks.rivers),
        sides(marks.fords),
    )
    return marked(board, moved)


def marks_of(board: Board) -> Markings:
    terrain = board.terrain
    numbered = enumerate(terrain.numbered, 1)
    return Markings(
        board.grid,
        {square: number for number, bits in numbered for square in terrain.squares(bits)},
        board.lakes,
        frozenset(terrain.squares(terrain.anchorages)),
        dict(board.chests),
        board.rivers,
        board.fords,
    )


def marked(board: Board, marks: Markings) -> Board:
    """Whatever has lost its ground is left out."""
    grid = marks.grid
    land = {square: number for square, number in marks.numbers.items() if grid.holds(square)}
    chests = {square: pirate for square, pirate in marks.chests.items() if square in land}
    rivers, fords = (
        frozenset(side for side in sides if side[0] in land and side[1] in land)
        for sides in (marks.rivers, marks.fords)
    )
    return replace(
        board,
        terrain=survey(grid, land, marks.anchorages & land.keys(), chests, rivers),
        lakes=frozenset(filter(grid.holds, marks.lakes.difference(land))),
        chests=tuple(sorted(chests.items())),
        rivers=rivers,
        fords=fords,
    )
