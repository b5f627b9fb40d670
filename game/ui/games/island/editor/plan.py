"""The map in an editor, which fills its case."""

from functools import cached_property
from math import dist

from pygame import FRect

from game.core.grid import EAST, NORTH, SIDES, Square, square_in
from game.core.language import _, pgettext
from game.rules.island.board import Board
from game.rules.island.generator.names import known_as
from game.rules.island.terrain import Side
from game.ui.editor.plan import SHADOW, EditorPlan, described
from game.ui.games.island.map import coast, rivers, scenery, tiles
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Point, around, between
from game.ui.table import woodwork
from game.ui.table.squares import Squares
from game.workshop.island.board import Markings, blank, marked, marks_of

BEACH = 16
GRASS, WATER = ("#a9c47a", "#8fb066"), ("#2a9db0", "#1d7f98")


class IslandPlan(EditorPlan):
    def __init__(self, board: Board, rect: FRect, settled: Board) -> None:
        self.board, self._marks, self._case = board, marks_of(board), rect
        self._settled = settled if settled.grid == board.grid else board
        self._water = woodwork.inside_of(rect)
        self.squares = Squares(board.grid, self._water.inflate(-2 * BEACH, -2 * BEACH))
        self.places = self._places()

    def _places(self) -> dict[str, FRect]:
        return {str(each): self.squares.cell(each) for each in self.board.grid.squares()}

    def at(self, point: Point, dragging: bool = False) -> str | None:
        square = self.squares.at(point)
        return str(square) if square else None

    def describe(self, place: str) -> str:
        marks, square = self._marks, square_in(place)
        if square not in marks.numbers:
            return described(
                place, _("Lake") if square in marks.lakes else pgettext("island map", "Sea")
            )
        return described(
            place,
            marks.numbers[square],
            square in marks.anchorages and _("Anchorage"),
            square in marks.chests and chest_of(marks.chests[square]),
        )

    def paint_ground(self, canvas: Canvas) -> None:
        area = self._case.inflate(2 * SHADOW, 2 * SHADOW)
        canvas.layer(("plan", self._outline), area, self._paint_coast)
        key = "marks", self.board, self._outline, tuple(area)
        canvas.group(key, self._paint_marks)
        rivers.paint(canvas, self._flowing, self.squares, self._water)

    @cached_property
    def _flowing(self) -> Board:
        """Without the other marks, so that the rivers are painted again only as they change."""
        return self._bare(self._settled, self._marks.rivers, self._marks.fords)

    @cached_property
    def _outline(self) -> Board:
        return self._bare(self._settled)

    @staticmethod
    def _bare(
        board: Board, rivers: frozenset[Side] = frozenset(), fords: frozenset[Side] = frozenset()
    ) -> Board:
        """Only land and water."""
        land = dict.fromkeys(board.terrain.squares(board.terrain.land), 1)
        return marked(
            blank(), Markings(board.grid, land, board.lakes, frozenset(), {}, rivers, fords)
        )

    def _paint_coast(self, canvas: Canvas) -> None:
        squares, board, rim = self.squares, self._outline, woodwork.RIM / 2
        land = set(board.terrain.squares(board.terrain.land))
        woodwork.draw_case(canvas, self._case)
        with canvas.clipped(self._water):
            coast.paint(canvas, board, squares, self._water)
            if squares.side >= scenery.ROOM_FOR_SCENERY:
                scenery.paint_groves(canvas, board, squares, land)
        for square in set(board.grid.squares()) - land:
            canvas.box(squares.cell(square).inflate(-2, -2), None, squares.side / 10, "#d8f7ef38")
        woodwork.draw_corners(canvas, self._case)
        squares.paint_names(
            canvas,
            max(self._case.x + rim, squares.rect.x - BEACH - rim),
            self._case.bottom - rim - 1,
        )

    def _paint_marks(self, canvas: Canvas) -> None:
        """Where the coast has not yet caught up, plain patches stand for land and water."""
        squares, terrain, land = self.squares, self.board.terrain, set(self._marks.numbers)
        for square in terrain.squares(terrain.land ^ self._settled.terrain.land):
            canvas.box(squares.cell(square), GRASS if square in land else WATER, squares.side / 8)
        for square in self._marks.lakes:
            canvas.disc(squares.centre(square), squares.side * 0.13, None, "#ffffffb0", 1.5)
        tiles.paint_grid(canvas, squares, land)
        tiles.paint(canvas, self.board, squares, land)


class SidesPlan(IslandPlan):
    """Its places are the sides that two squares share."""

    rounding = 0.5

    def _places(self) -> dict[str, FRect]:
        grid, side = self.board.grid, self.squares.side
        return {
            f"{square}-{square.step(way)}": around(self._middle(square, way), *size)
            for square in grid.squares()
            for way, size in ((EAST, (side / 3, side)), (NORTH, (side, side / 3)))
            if grid.holds(square.step(way))
        } or super()._places()

    def _middle(self, square: Square, way: tuple[int, int]) -> Point:
        return between(self.squares.centre(square), self.squares.centre(square.step(way)), 0.5)

    def at(self, point: Point, dragging: bool = False) -> str | None:
        """None near a corner, so that a stroke takes no side that branches off from its way."""
        if not (square := self.squares.at(point)):
            return None
        way = min(SIDES, key=lambda way: dist(point, self._middle(square, way)))
        name = "-".join(map(str, sorted([square, square.step(way)])))
        near = (
            dist(point, self._middle(square, way)) < (0.3 if dragging else 0.36) * self.squares.side
        )
        return name if near and self.board.grid.holds(square.step(way)) else None

    def step(self, place: str, way: tuple[int, int]) -> str:
        """Along a rank it takes each square's north side and then its east."""
        if not (side := side_in(place)):
            return place
        square, east = side[0], side[0].rank == side[1].rank
        for stride in (1, 2):
            file, to_east = divmod(2 * square.file + east + way[0] * stride, 2)
            first = Square(file, square.rank - way[1])
            if (
                min(first) >= 0
                and (name := f"{first}-{first.step(EAST if to_east else NORTH)}") in self.places
            ):
                return name
        return place

    def describe(self, place: str) -> str:
        if not (side := side_in(place)):
            return super().describe(place)
        between_them = _("Between {one} and {other}").format(one=side[0], other=side[1])
        marks = self._marks
        return described(
            between_them, side in marks.rivers and _("River"), side in marks.fords and _("Ford")
        )


def side_in(place: str) -> Side | None:
    """None on a map of one square, which has no sides to offer."""
    one, _dash, other = place.partition("-")
    return (square_in(one), square_in(other)) if other else None


def chest_of(pirate: str) -> str:
    return _("{pirate}’s chest").format(pirate=known_as(pirate))
