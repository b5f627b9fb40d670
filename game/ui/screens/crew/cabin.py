"""The cabin in which the wall, a person's page and a game night all are."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui import widgets
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Point, around
from game.ui.widgets import Ui
from game.ui.widgets.controls import Action
from game.ui.widgets.layout import FILL, columns, inset, rows

INK = theme.BODY.sized(17).tinted(theme.INK)
FAINT = theme.BODY.sized(15).tinted(theme.SOFT_INK)
CHALK = theme.STRONG.tinted(theme.TEXT)
RULE, WASH, LIT_WASH = "#b08d55", "#8a6a341c", "#8a6a3448"
UNEARNED = "#f6ead038"
"""What a thing is tinted with, while there is only a place for it."""
PLANK = 24
TROPHY = Art("keepsakes/trophy")


class Way(NamedTuple):
    """A button in the header."""

    key: str
    label: str
    icon: str
    action: Action


def draw_planks(canvas: Canvas) -> None:
    canvas.backdrop(("cabin",), lambda layer: layer.texture("cabin", layer.rect))


def draw_cabin(ui: Ui, badge: Art, title: str, ways: Sequence[Way]) -> FRect:
    """The wall and the header. Returns the room under it."""
    canvas = ui.canvas
    draw_planks(canvas)
    head, body = rows(around(canvas.rect.center, 1224, 692), [46, FILL], 8)
    widths = [canvas.measure(way.label, canvas.label(theme.STRONG)) + 66 for way in ways]
    logo, words, *cells = columns(head, [46, FILL, *widths], 10)
    canvas.picture(badge, logo)
    canvas.text(title, theme.TITLE, words.midleft, room=words.width, shadow="#000000")
    for way, cell in zip(ways, cells, strict=True):
        widgets.button(ui, way.key, cell.inflate(0, -2), way.label, way.action, icon=way.icon)
    return body


def draw_sheet(canvas: Canvas, rect: FRect, title: str, room: float = 0) -> FRect:
    """A parchment pinned to the wall. Returns the room under its title."""
    widgets.parchment(canvas, rect)
    for x in (rect.x + 11, rect.right - 11):
        draw_nail(canvas, (x, rect.y + 11))
    style, at = theme.HEADING.tinted(theme.INK), (rect.x + 22, rect.y + 29)
    canvas.text(title, style, at, room=room or rect.width - 44)
    return inset(rect, 14, 52, 14, 12)


def draw_slate(canvas: Canvas, rect: FRect, title: str) -> FRect:
    """The same for a framed slate."""
    canvas.glow(rect.move(0, 3), "#00000090", 9, 7)
    canvas.box(rect, ("#a8743c", "#6b4226"), 7, theme.INK)
    canvas.box(rect.inflate(-14, -14), theme.PANEL, 3, theme.INK, 1.5)
    style, at = theme.HEADING.tinted(theme.ACCENT), (rect.x + 22, rect.y + 29)
    canvas.text(title, style, at, room=rect.width - 44)
    return inset(rect, 14, 52, 14, 12)


def draw_nail(canvas: Canvas, at: Point) -> None:
    canvas.disc(at, 4.5, theme.BRASS, theme.INK)


def draw_shelf(canvas: Canvas, rect: FRect) -> FRect:
    """A plank along the foot of the rectangle. Returns the room on it."""
    above, plank = rows(rect, [FILL, PLANK])
    canvas.glow(plank.move(0, 6), "#000000c0", 8)
    canvas.box(plank, ("#6b4226", "#38200f"), 3, theme.INK)
    canvas.box(FRect(plank.x + 1, plank.y, plank.width - 2, 3), "#c08d52", 1)
    return above


def draw_plate(canvas: Canvas, rect: FRect, name: str, lit: bool = True) -> None:
    """A name in brass."""
    style = theme.STRONG.sized(rect.height * 0.74).tinted(theme.INK if lit else theme.TEXT)
    plate = around(rect.center, min(rect.width, canvas.measure(name, style) + 20), rect.height)
    canvas.box(plate, theme.GOLD if lit else theme.PANEL, 4, theme.INK if lit else theme.LINE)
    canvas.text(name, style, plate.center, "centre", plate.width - 6)


def draw_blank(canvas: Canvas, rect: FRect, art: Art, text: str, colour: str) -> None:
    """For a sheet or a slate that has nothing on it yet."""
    picture, words = rows(around(rect.center, rect.width - 24, 220), [120, FILL], 12)
    canvas.picture(art, picture)
    canvas.paragraph(text, theme.BODY.sized(18).tinted(colour), words, "centre")


def keepsake(name: str, earned: bool = True) -> Art:
    return Art(f"keepsakes/{name}", tint=None if earned else UNEARNED)
