"""The map: any board drawn as an island, with its numbers, anchorages and treasure squares."""

from collections.abc import Iterator
from itertools import product
from typing import Literal

from pygame import FRect

from game.core.grid import EAST, NORTH, SIDES, Square
from game.rules.island.board import Board
from game.rules.island.terrain import Terrain
from game.ui.games.island.map import coast, outline, rivers
from game.ui.motion import scene
from game.ui.motion.scene import Look, Sprite
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Point, around, shifted
from game.ui.table.squares import Squares

Kind = Literal["plain", "anchorage", "treasure"]

GRID, NUMBER = "#3c5a3048", "#27351f"
BLACK = ("#34303a", "#141217")
CHALK = ("#fffdf4", "#f6ebc8")
ORANGE = "#e2571a"
AMBER, BRIGHT_AMBER = ("#ffd772", "#f0a92e"), ("#fff3bd", "#ffc84a")
SEA_MARKS = (Art("common/compass", tint="#d8f7efc0"), Art("common/serpent", tint="#d8f7efb0"))
ROOM_FOR_SCENERY = 26
SCENERY = ("hills", "trees", "hills", "palms", "trees")


class Tile(Look):
    """What is printed on a square 100 units across."""

    bounds = (-64, -64, 128, 128)
    number: int
    kind: Kind
    light: theme.Gradient | None = None

    def paint(self, canvas: Canvas) -> None:
        tile, ink = around((0, 0), 80), theme.INK
        if self.light:
            tile, strong = around((0, 0), 83), self.light == BRIGHT_AMBER
            canvas.glow(tile, "#fff6c8" if strong else "#5a2c00b0", 18 if strong else 10, 16)
            canvas.box(tile.inflate(6, 6), "#ffffff" if strong else "#7a4208", 19)
            canvas.box(tile, self.light, 16, "#7a4208" if strong else "#fff6d0", 3.5)
        elif self.kind == "treasure":
            canvas.box(tile.move(0, 3), "#1c2a1460", 13)
            canvas.box(tile, BLACK, 13, "#0a080c", 2.5)
            ink = theme.KEYLINE
        elif self.kind == "anchorage":
            canvas.box(tile, CHALK, 26, ORANGE, 2.5)
        else:
            ink = NUMBER
        if self.kind == "plain":
            canvas.text(str(self.number), theme.NUMBER.sized(62).tinted(ink), (0, 1), "centre")
            return
        if self.kind == "anchorage":
            canvas.picture(Art("island/anchor"), around((-17, -1), 40, 50))
        else:
            if self.light:
                canvas.box(FRect(-39, -39, 47, 50), BLACK, 13)
            canvas.picture(Art("island/skull"), around((-15, -14), 44))
        at = (19, 1) if self.kind == "anchorage" else (20, 13)
        canvas.text(str(self.number), theme.NUMBER.sized(56).tinted(ink), at, "centre")


def paint(canvas: Canvas, board: Board, squares: Squares, water: FRect) -> None:
    """Everything under the territories."""
    land = set(board.terrain.squares(board.terrain.land))
    with canvas.clipped(water):
        coast.paint(canvas, board, squares, water)
        _paint_sea_marks(canvas, board, squares, land)
        _paint_grid(canvas, squares, land)
        if squares.side >= ROOM_FOR_SCENERY:
            _paint_scenery(canvas, board, squares)
            _paint_groves(canvas, board, squares, land)
        scene.draw(canvas, (_tile(board.terrain, squares, square) for square in land))


def paint_lit(canvas: Canvas, board: Board, squares: Squares, square: Square, strong: bool) -> None:
    """A legal square; `strong` under the pointer."""
    scene.draw(canvas, [_tile(board.terrain, squares, square, BRIGHT_AMBER if strong else AMBER)])


def _tile(
    terrain: Terrain, squares: Squares, square: Square, light: theme.Gradient | None = None
) -> Sprite:
    bit = terrain.bit(square)
    kind: Kind = (
        "treasure" if terrain.chests & bit else "anchorage" if terrain.anchorages & bit else "plain"
    )
    look = Tile(terrain.number(square), kind, light)
    return Sprite(look, squares.centre(square), squares.side / 100)


def _paint_grid(canvas: Canvas, squares: Squares, land: set[Square]) -> None:
    width = max(1, squares.side / 60)
    for square in sorted(land):
        cell = squares.cell(square)
        if square.step(EAST) in land:
            canvas.box(around(cell.midright, width, cell.height * 0.9), GRID)
        if square.step(NORTH) in land:
            canvas.box(around(cell.midtop, cell.width * 0.9, width), GRID)


def _paint_scenery(canvas: Canvas, board: Board, squares: Squares) -> None:
    """Trees and hills stand where four plain squares meet, clear of their numbers."""
    terrain = board.terrain
    plain = set(terrain.squares(terrain.land & ~terrain.chests & ~terrain.anchorages))
    taken = {corner for side in board.rivers | board.fords for corner in rivers.ends(side)}
    for corner in sorted(plain):
        if corner not in taken and plain.issuperset(outline.touching(corner)):
            taken.update(corner.step(way) for way in SIDES)
            name = SCENERY[(corner.file * 3 + corner.rank * 5 + corner.rank // 4) % len(SCENERY)]
            picture = Art(f"island/map-{name}", flipped=outline.ripple(corner) > 0)
            canvas.picture(picture, around(outline.place(squares, corner), squares.side * 0.6))


def _paint_groves(canvas: Canvas, board: Board, squares: Squares, land: set[Square]) -> None:
    """Palms grow at the heads of bays, on ground that belongs to no square."""
    mouths = {corner for side in board.rivers | board.fords for corner in rivers.ends(side)}
    for ring in outline.borders(land):
        for corner in ring:
            wet = [square for square in outline.touching(corner) if square not in land]
            if len(wet) == 1 and wet[0] not in board.lakes and corner not in mouths:
                dx, dy = outline.towards(corner, wet)
                at = outline.place(squares, shifted(corner, 0.16 * dx, 0.16 * dy + 0.12))
                canvas.picture(
                    Art("island/map-palms", flipped=dx < 0), around(at, squares.side * 0.72)
                )


def _paint_sea_marks(canvas: Canvas, board: Board, squares: Squares, land: set[Square]) -> None:
    """A compass and a serpent, where the sea has room for them."""
    sea = set(board.grid.squares()) - land - board.lakes
    for mark, at in zip(SEA_MARKS, _open_water(sea, land), strict=False):
        canvas.picture(mark, around(outline.place(squares, at), squares.side * 1.3))


def _open_water(sea: set[Square], land: set[Square]) -> Iterator[Point]:
    """Places well apart and clear of the beaches, the roomiest first."""
    shores = {
        corner: land & {corner.step(way) for way in product(range(-2, 2), range(-2, 2))}
        for corner in sorted(sea)
        if sea.issuperset(outline.touching(corner))
    }
    used: list[outline.Corner] = []
    for corner in sorted(shores, key=lambda corner: len(shores[corner])):
        if len(shores[corner]) <= 4 and all(corner.gap(other) > 4 for other in used):
            used.append(corner)
            dx, dy = outline.towards(corner, shores[corner])
            yield shifted(corner, -0.3 * dx, -0.3 * dy)
