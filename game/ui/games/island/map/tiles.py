"""The squares of the map, with their numbers, anchors and chests."""

from typing import Literal

from game.core.grid import EAST, NORTH, Square
from game.rules.island.board import Board
from game.rules.island.terrain import Terrain
from game.ui.motion import scene
from game.ui.motion.scene import Look, Sprite
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around
from game.ui.table.squares import Squares

Kind = Literal["plain", "anchorage", "treasure"]

GRID, NUMBER = "#3c5a3048", "#27351f"
BLACK = ("#34303a", "#141217")
CHALK = ("#fffdf4", "#f6ebc8")
ORANGE = "#e2571a"
AMBER, BRIGHT_AMBER = ("#ffd772", "#f0a92e"), ("#fff3bd", "#ffc84a")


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
            canvas.picture(Art("common/chest"), around((-11, -17), 58), keyline=2)
        at = (19, 1) if self.kind == "anchorage" else (22, 18)
        canvas.text(str(self.number), theme.NUMBER.sized(56).tinted(ink), at, "centre")


def paint(canvas: Canvas, board: Board, squares: Squares, land: set[Square]) -> None:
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


def paint_grid(canvas: Canvas, squares: Squares, land: set[Square]) -> None:
    width = max(1, squares.side / 60)
    for square in sorted(land):
        cell = squares.cell(square)
        if square.step(EAST) in land:
            canvas.box(around(cell.midright, width, cell.height * 0.9), GRID)
        if square.step(NORTH) in land:
            canvas.box(around(cell.midtop, cell.width * 0.9, width), GRID)
