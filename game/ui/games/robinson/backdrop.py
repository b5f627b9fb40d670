"""Paints the hillside: case, squares, jungle, beach and stockade."""

from pygame import FRect

from game.ui.games.robinson.layout import RobinsonLayout
from game.ui.paint.canvas import Canvas
from game.ui.table import woodwork


def paint(canvas: Canvas, layout: RobinsonLayout) -> None:
    land, grid = woodwork.draw_case(canvas, layout.case), layout.squares.rect
    with canvas.clipped(land):
        canvas.texture("hillside", land)
        _paint_squares(canvas, layout)
        _paint_jungle(canvas, layout)
        canvas.texture("beach", FRect(land.topleft, (land.width, grid.y - land.y + 10)))
        wall = FRect(land.x, grid.bottom - 6, land.width, land.bottom - grid.bottom + 6)
        canvas.texture("stockade", wall)
        canvas.rim(land, "#04141c60", 3)
    rim = woodwork.RIM / 2
    layout.squares.paint_names(canvas, layout.case.x + rim, layout.case.bottom - rim - 1)
    woodwork.draw_corners(canvas, layout.case)


def _paint_squares(canvas: Canvas, layout: RobinsonLayout) -> None:
    for square in layout.board.grid.squares():
        dark = (square.file + square.rank) % 2 == 0
        cell = layout.squares.cell(square).inflate(-2, -2)
        canvas.box(
            cell,
            "#0c2a2434" if dark else "#ffffe81c",
            layout.side * 0.1,
            ("#ffffff38", "#10201850"),
        )


def _paint_jungle(canvas: Canvas, layout: RobinsonLayout) -> None:
    width = layout.squares.rect.x - layout.land.x + 10
    for right in (False, True):
        strip = FRect(
            layout.land.right - width if right else layout.land.x,
            layout.land.y,
            width,
            layout.land.height,
        )
        canvas.texture("jungle", strip, stretch=True, turn="mirrored" if right else None)
