"""Paints the chart: case, margin, sea, points, bar and harbours."""

from math import cos, sin, tau

import pygame
from pygame import FRect, Surface

from game.core.language import _
from game.ui.games.pirates.layout import PiratesLayout
from game.ui.paint import shapes, theme
from game.ui.paint.art import Art
from game.ui.paint.cache import cached
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Point, around, shifted
from game.ui.table import woodwork
from game.ui.widgets.layout import columns, rows

LIGHT_POINT, DARK_POINT = ("#7ccbbf", "#48a9ab"), ("#0a2438", "#125470")
BORDER = 4.5


def paint(canvas: Canvas, layout: PiratesLayout) -> None:
    margin = woodwork.draw_case(canvas, layout.case)
    canvas.texture("parchment", margin)
    _paint_border(canvas, layout.water)
    with canvas.clipped(layout.water):
        canvas.texture("sea", layout.water)
        _paint_ornaments(canvas, layout)
        canvas.texture("sand-bar", layout.bar.inflate(layout.bar.width * 0.62, 0), stretch=True)
        _paint_harbours(canvas, layout)
        for point in range(1, layout.board.last + 1):
            _paint_point(canvas, layout, point)
        for width, shade in ((6, "#04141c30"), (3, "#04141c50")):
            canvas.rim(layout.water, shade, width)
    _paint_names(canvas, layout)
    woodwork.draw_corners(canvas, layout.case)


def towards_tip(fill: theme.Gradient, layout: PiratesLayout, point: int) -> theme.Gradient:
    return fill if layout.on_top(point) else fill[::-1]


def _paint_border(canvas: Canvas, water: FRect) -> None:
    """The chequered scale round an old chart."""
    outer = water.inflate(2 * BORDER, 2 * BORDER)
    canvas.box(outer.inflate(2, 2), theme.INK)
    for y in (outer.y, water.bottom):
        for cell in columns(FRect(water.x, y, water.width, BORDER), 41)[1::2]:
            canvas.box(cell.inflate(0, -1), theme.KEYLINE)
    for x in (outer.x, water.right):
        for cell in rows(FRect(x, water.y, BORDER, water.height), 27)[1::2]:
            canvas.box(cell.inflate(-1, 0), theme.KEYLINE)


def _paint_ornaments(canvas: Canvas, layout: PiratesLayout) -> None:
    centre, unit = layout.far_middle, layout.unit
    water, (x, y) = canvas.pixels(layout.water), canvas.pixel(centre)
    canvas.draw_list.put(_rhumb_lines(water.size, (x - water.x, y - water.y)), water.topleft, 26)
    canvas.picture(Art("common/compass", tint="#bfeee6a0"), around(centre, 82 * unit))
    serpent = shifted(centre, 112 * unit * (-1 if layout.harbours_right else 1), 0)
    canvas.picture(Art("common/serpent", tint="#bfeee690"), around(serpent, 96 * unit))


@cached
def _rhumb_lines(size: shapes.Size, centre: Point) -> Surface:
    lines, reach = shapes.blank(size, "#bfeee600"), sum(size)
    for angle in (ray * tau / 32 for ray in range(32)):
        end = shifted(centre, reach * cos(angle), reach * sin(angle))
        pygame.draw.aaline(lines, "#bfeee6", centre, end)
    return lines


def _paint_harbours(canvas: Canvas, layout: PiratesLayout) -> None:
    shore = layout.shore.inflate(22 * layout.unit, 0)
    canvas.texture(
        "harbour",
        shore.clamp(layout.water),
        stretch=True,
        turn=None if layout.harbours_right else "mirrored",
    )
    for place in (0, layout.board.last + 1):
        paint_chest(canvas, layout, place, "common/chest")


def paint_chest(canvas: Canvas, layout: PiratesLayout, place: int, sprite: str) -> None:
    cove, unit = layout.cove(place), layout.unit
    canvas.picture(Art(sprite), around(shifted(cove, 0, -6 * unit), 56 * unit), keyline=1.2)
    sign = around(shifted(cove, 0, 29 * unit), 76 * unit, 22 * unit)
    canvas.box(sign, ("#f8edd2", "#ead6a8"), 5, theme.INK)
    style = theme.HEADING.sized(14.5 * unit).tinted(theme.INK)
    canvas.text(_("Bear off"), style, sign.center, "centre", sign.width - 6)


def _paint_point(canvas: Canvas, layout: PiratesLayout, point: int) -> None:
    light = point % 2 == 1
    fill = towards_tip(LIGHT_POINT if light else DARK_POINT, layout, point)
    canvas.polygon(layout.triangle(point, 0.5), fill, "#d9c48a70")
    canvas.line(_sides(layout, point), "#ffffff40" if light else "#d9c48a38")


def _sides(layout: PiratesLayout, point: int) -> list[Point]:
    left, right, tip = layout.triangle(point, 6)
    return [left, tip, right]


def _paint_names(canvas: Canvas, layout: PiratesLayout) -> None:
    number = theme.NUMBER.sized(15).tinted(theme.INK)
    for point in range(1, layout.board.last + 1):
        x, y = layout.along_point(point, 0)
        canvas.text(str(point), number, (x, y + (-15.5 if layout.on_top(point) else 15)), "centre")
    style = theme.CHART.sized(18 * layout.unit)
    for sea in layout.board.seas:
        room = layout.columns[sea.points[0]].width * len(sea.points) - 10
        canvas.text(sea.name, style, layout.name_place(sea), "centre", room, shadow="#06283a")
    italic = theme.CHART.sized(15).tinted(theme.INK)
    for y in (layout.water.top - 15.5, layout.water.bottom + 15):
        canvas.text(
            layout.board.bar, italic, (layout.bar.centerx, y), "centre", layout.bar.width + 8
        )
