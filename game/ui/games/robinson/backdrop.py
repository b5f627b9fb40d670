"""Paints the hillside: case, squares, jungle, beach and stockade."""

from math import ceil

from pygame import FRect

from game.ui.games.robinson.layout import RobinsonLayout
from game.ui.paint.canvas import Canvas
from game.ui.table import woodwork

STRIP = 10
"""The beach's picture and the stockade's are this many times as long as they are high."""
PLAIN_WALL = 0.4
"""The share of the stockade's picture, from the left, that has no gate in it."""


def beach(layout: RobinsonLayout) -> FRect:
    land = layout.land
    height = min(layout.squares.rect.y - land.y + layout.side * 0.16, layout.side * 2)
    return FRect(land.topleft, (land.width, height))


def stockade(layout: RobinsonLayout) -> FRect:
    ground = layout.hillside
    height = min(ground.bottom - layout.squares.rect.bottom + layout.side * 0.16, layout.side * 1.4)
    return FRect(ground.x, ground.bottom - height, ground.width, height)


def paint(canvas: Canvas, layout: RobinsonLayout) -> None:
    land, field = woodwork.draw_case(canvas, layout.case), layout.squares.rect
    with canvas.clipped(land):
        canvas.texture("hillside", land)
        _paint_squares(canvas, layout)
        _paint_jungle(canvas, layout)
        _paint_beach(canvas, beach(layout), field.centerx)
        _paint_deck(canvas, layout)
        _paint_stockade(canvas, stockade(layout), field.centerx)
        canvas.rim(land, "#04141c60", 3)
    layout.squares.paint_names(canvas, field.x - 9, field.bottom + min(14, layout.side * 0.25))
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
    """Bank upon bank of it, from the field's edge to the case, in a shade that keeps it quiet."""
    ground, field = layout.hillside, layout.squares.rect
    width = ground.height / 8
    for way, edge, verge in (
        (-1, field.left, field.left - ground.left),
        (1, field.right, ground.right - field.right),
    ):
        for bank in range(ceil(max(1, verge - width * 0.5) / (width * 0.5))):
            inner = edge + way * (bank * width * 0.5 - 2)
            # Each is drawn at another height, or the same leaves would stand in rows.
            drop = (bank * 0.38 + (way > 0) * 0.2) % 1 * ground.height * 0.5
            strip = FRect(min(inner, inner + way * width), ground.y + drop, width, ground.height)
            for each in (strip.move(0, -ground.height), strip):
                canvas.texture("jungle", each, stretch=True, turn="mirrored" if way > 0 else None)
        if verge > width * 0.7:
            shade = FRect(edge + way * width * 0.7, ground.y, way * verge, ground.height)
            shade.normalize()
            canvas.glow(shade, "#06180f90", width * 0.4)


def _paint_beach(canvas: Canvas, strip: FRect, middle: float) -> None:
    length = round(strip.height * STRIP)
    each_way = ceil(strip.width / length)
    for index in range(-each_way, each_way + 1):
        tile = FRect(middle + (index - 0.5) * (length - 1), strip.y, length, strip.height)
        canvas.texture("beach", tile, stretch=True, turn="mirrored" if index % 2 else None)


def _paint_stockade(canvas: Canvas, strip: FRect, gate: float) -> None:
    whole = FRect(0, strip.y, strip.height * STRIP, strip.height)
    whole.centerx, run = gate, whole.width * PLAIN_WALL
    canvas.texture("stockade", whole, stretch=True)
    for index in range(ceil(strip.width / run)):
        for left in (whole.right + index * run, whole.left - (index + 1) * run):
            with canvas.clipped(FRect(left - 1, strip.y, run + 2, strip.height)):
                canvas.texture("stockade", FRect((left - 1, strip.y), whole.size), stretch=True)


def _paint_deck(canvas: Canvas, layout: RobinsonLayout) -> None:
    """The planks behind the stockade, where the hand lies in a tall window."""
    land, top, planks = layout.land, layout.hillside.bottom, 5
    if layout.hand_beside:
        return
    height = (land.bottom - top) / planks
    for index in range(planks):
        plank = FRect(land.x, top + index * height - 1, land.width, height + 2)
        canvas.texture("wood", plank, turn="mirrored" if index % 2 else None)
        canvas.box(FRect(plank.topleft, (plank.width, 1.5)), "#1c0f07")
