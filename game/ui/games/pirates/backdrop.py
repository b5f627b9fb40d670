"""Paints the chart: case, margin, sea, points, bar and harbours."""

from collections.abc import Sequence
from itertools import chain, pairwise
from math import cos, sin, tau

import pygame
from pygame import FRect, Surface

from game.core.boards import translated
from game.core.language import pgettext
from game.ui.games.pirates.layout import PiratesLayout
from game.ui.paint import shapes, theme
from game.ui.paint.art import Art, Turn
from game.ui.paint.cache import cached
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Point, around, shifted
from game.ui.table import woodwork
from game.ui.widgets.layout import columns, rows

LIGHT_POINT, DARK_POINT = ("#7ccbbf", "#48a9ab"), ("#0a2438", "#125470")
BORDER = 4.5
LAND_LENGTH = 4
"""How many times longer than wide the pictures of land are."""
BAR_SANDS, SHORE_SANDS = ((0, 0.4), (0.6, 1)), ((0.15, 0.34), (0.74, 0.9))
"""The parts of their length that have nothing on them, and so can be stretched."""


def paint(canvas: Canvas, layout: PiratesLayout) -> None:
    margin = woodwork.draw_case(canvas, layout.case)
    canvas.texture("parchment", margin)
    _paint_border(canvas, layout.water)
    with canvas.clipped(layout.water):
        canvas.texture("sea", layout.water)
        _paint_ornaments(canvas, layout)
        _paint_land(canvas, "sand-bar", layout.bar.inflate(layout.bar.width * 0.62, 0), BAR_SANDS)
        _paint_harbours(canvas, layout)
        for point in range(1, layout.board.last + 1):
            _paint_point(canvas, layout, point)
        for width, shade in ((6, "#04141c30"), (3, "#04141c50")):
            canvas.rim(layout.water, shade, width)
    woodwork.draw_corners(canvas, layout.case)
    _paint_names(canvas, layout)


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


def _paint_land(
    canvas: Canvas, name: str, rect: FRect, sands: Sequence[tuple[float, float]], turn: Turn = None
) -> None:
    """On a tall board only the bare sand grows, so that palms and houses keep their shape."""
    natural = rect.width * LAND_LENGTH
    if rect.height < natural * 1.3:
        canvas.texture(name, rect, stretch=True, turn=turn)
        return
    stretched = natural + (rect.height - natural) / sum(end - start for start, end in sands)
    y = rect.y
    for start, end in pairwise(sorted({0, 1, *chain(*sands)})):
        whole = stretched if (start, end) in sands else natural
        with canvas.clipped(FRect(rect.x, y, rect.width, whole * (end - start) + 1)):
            picture = FRect(rect.x, y - whole * start, rect.width, whole)
            canvas.texture(name, picture, stretch=True, turn=turn)
        y += whole * (end - start)


def _paint_harbours(canvas: Canvas, layout: PiratesLayout) -> None:
    shore = layout.shore.inflate(22 * layout.unit, 0).clamp(layout.water)
    turn: Turn = None if layout.harbours_right else "mirrored"
    _paint_land(canvas, "harbour", shore, SHORE_SANDS, turn)
    for place in (0, layout.board.last + 1):
        paint_chest(canvas, layout, place, "common/chest")


def paint_chest(canvas: Canvas, layout: PiratesLayout, place: int, sprite: str) -> None:
    cove, unit, scale = layout.cove(place), layout.unit, layout.lettering
    canvas.picture(Art(sprite), around(shifted(cove, 0, -6 * unit), 56 * unit), keyline=1.2)
    sign = around(shifted(cove, 0, 29 * unit), min(layout.shore.width, 76 * scale), 22 * scale)
    canvas.box(sign, ("#f8edd2", "#ead6a8"), 5, theme.INK)
    style = theme.HEADING.sized(14.5 * scale).tinted(theme.INK)
    # Translators: where ships leave the board and bank their gold. At most 11 letters.
    canvas.text(pgettext("harbour sign", "Bear off"), style, sign.center, "centre", sign.width - 3)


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
        canvas.text(
            str(point), number, (x, y + (-14.5 if layout.on_top(point) else 14.5)), "centre"
        )
    for sea in layout.board.seas:
        _paint_plate(canvas, translated(sea.name), layout.nameplate(sea))
    for top in (True, False):
        _paint_plate(canvas, translated(layout.board.bar), layout.bar_plate(top))


def _paint_plate(canvas: Canvas, name: str, room: FRect) -> None:
    """A brass plate, riveted to the case."""
    style = theme.HEADING.sized(14.5).tinted(theme.INK)
    riveted = canvas.measure(name, style) + 36
    plate = around(room.center, min(room.width, riveted), room.height)
    canvas.glow(plate.move(0, 1), "#00000080", 3, 5)
    canvas.box(plate, ("#fdf0c0", "#ecd08a", "#d2a956"), 5, "#5a3a0c")
    for x in (plate.left + 7, plate.right - 7) if riveted - 10 <= room.width else ():
        canvas.disc((x, plate.centery), 1.8, "#8a5a12")
    canvas.text(name, style, plate.center, "centre", plate.width - 10)
