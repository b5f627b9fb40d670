"""Paints the chart: case, margin, sea, points, bar and harbours."""

from math import cos, sin, tau

import pygame
from pygame import FRect, Surface

from game.core.language import _
from game.ui.games.pirates.chart import Chart
from game.ui.paint import shapes, theme
from game.ui.paint.art import Art
from game.ui.paint.cache import cached
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Point, around, columns, rows, shifted
from game.ui.table import woodwork

LIGHT_POINT, DARK_POINT = ("#7ccbbf", "#48a9ab"), ("#0a2438", "#125470")
BORDER = 4.5


def paint(canvas: Canvas, chart: Chart) -> None:
    margin = woodwork.draw_case(canvas, chart.case)
    canvas.texture("parchment", margin)
    _paint_border(canvas, chart.water)
    with canvas.clipped(chart.water):
        canvas.texture("sea", chart.water)
        _paint_ornaments(canvas, chart)
        canvas.texture("sand-bar", chart.bar.inflate(chart.bar.width * 0.62, 0), stretch=True)
        _paint_harbours(canvas, chart)
        for point in range(1, chart.board.last + 1):
            _paint_point(canvas, chart, point)
        for width, shade in ((6, "#04141c30"), (3, "#04141c50")):
            canvas.rim(chart.water, shade, width)
    _paint_names(canvas, chart)
    woodwork.draw_corners(canvas, chart.case)


def towards_tip(fill: theme.Gradient, chart: Chart, point: int) -> theme.Gradient:
    return fill if chart.on_top(point) else fill[::-1]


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


def _paint_ornaments(canvas: Canvas, chart: Chart) -> None:
    centre, unit = chart.far_middle, chart.unit
    water, (x, y) = canvas.pixels(chart.water), canvas.pixel(centre)
    canvas.draw_list.put(_rhumb_lines(water.size, (x - water.x, y - water.y)), water.topleft, 26)
    canvas.picture(Art("common/compass", tint="#bfeee6a0"), around(centre, 82 * unit))
    serpent = shifted(centre, 112 * unit * (-1 if chart.harbours_right else 1), 0)
    canvas.picture(Art("common/serpent", tint="#bfeee690"), around(serpent, 96 * unit))


@cached
def _rhumb_lines(size: shapes.Size, centre: Point) -> Surface:
    lines, reach = shapes.blank(size, "#bfeee600"), sum(size)
    for angle in (ray * tau / 32 for ray in range(32)):
        end = shifted(centre, reach * cos(angle), reach * sin(angle))
        pygame.draw.aaline(lines, "#bfeee6", centre, end)
    return lines


def _paint_harbours(canvas: Canvas, chart: Chart) -> None:
    shore = chart.shore.inflate(22 * chart.unit, 0)
    canvas.texture(
        "harbour",
        shore.clamp(chart.water),
        stretch=True,
        turn=None if chart.harbours_right else "mirrored",
    )
    for place in (0, chart.board.last + 1):
        paint_chest(canvas, chart, place, "common/chest")


def paint_chest(canvas: Canvas, chart: Chart, place: int, sprite: str) -> None:
    cove, unit = chart.cove(place), chart.unit
    canvas.picture(Art(sprite), around(shifted(cove, 0, -6 * unit), 56 * unit), keyline=1.2)
    sign = around(shifted(cove, 0, 29 * unit), 76 * unit, 22 * unit)
    canvas.box(sign, ("#f8edd2", "#ead6a8"), 5, theme.INK)
    style = theme.HEADING.sized(14.5 * unit).tinted(theme.INK)
    canvas.text(_("Bear off"), style, sign.center, "centre", sign.width - 6)


def _paint_point(canvas: Canvas, chart: Chart, point: int) -> None:
    light = point % 2 == 1
    fill = towards_tip(LIGHT_POINT if light else DARK_POINT, chart, point)
    canvas.polygon(chart.triangle(point, 0.5), fill, "#d9c48a70")
    canvas.line(_sides(chart, point), "#ffffff40" if light else "#d9c48a38")


def _sides(chart: Chart, point: int) -> list[Point]:
    left, right, tip = chart.triangle(point, 6)
    return [left, tip, right]


def _paint_names(canvas: Canvas, chart: Chart) -> None:
    number = theme.NUMBER.sized(15).tinted(theme.INK)
    for point in range(1, chart.board.last + 1):
        x, y = chart.along_point(point, 0)
        canvas.text(str(point), number, (x, y + (-15.5 if chart.on_top(point) else 15)), "centre")
    style = theme.CHART.sized(18 * chart.unit)
    for sea in chart.board.seas:
        room = chart.columns[sea.points[0]].width * len(sea.points) - 10
        canvas.text(sea.name, style, chart.name_place(sea), "centre", room, shadow="#06283a")
    italic = theme.CHART.sized(15).tinted(theme.INK)
    for y in (chart.water.top - 15.5, chart.water.bottom + 15):
        canvas.text(chart.board.bar, italic, (chart.bar.centerx, y), "centre", chart.bar.width + 8)
