"""What the rule book, the credits and the logbook share: a title, a list of contents and a leaf."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.ui import widgets
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around
from game.ui.screens.screen import draw_cloth
from game.ui.system.speech import Speech
from game.ui.widgets import Ui
from game.ui.widgets.controls import Action, Control

RULE = "#b08d55"
WASH = "#8a6a3424"
ROW, MOST_ROWS = 44, 13


class BookLayout(NamedTuple):
    header: FRect
    contents: FRect
    leaf: FRect


class Tab(NamedTuple):
    label: str
    picture: Art | None = None


class Reader:
    """Speaks a leaf's text each time that it changes."""

    def __init__(self, speech: Speech) -> None:
        self._speech, self._said = speech, ""

    @contextmanager
    def reading(self, canvas: Canvas) -> Iterator[None]:
        start = len(canvas.written)
        yield
        text = " ".join(line for line, _rect in canvas.written[start:])
        if text != self._said:
            self._said = text
            self._speech.say(text, interrupt=True)


def _lay_out(screen: FRect) -> BookLayout:
    whole = around(screen.center, 1244, min(screen.height, 800) - 28)
    contents = FRect(whole.x, whole.y + 58, 250, whole.height - 58)
    leaf = FRect(contents.right + 12, contents.y, whole.width - 262, contents.height)
    return BookLayout(FRect(whole.topleft, (whole.width, 46)), contents, leaf)


def draw_book(ui: Ui, badge: Art, title: str, back: str, leave: Action) -> BookLayout:
    canvas = ui.canvas
    header, contents, leaf = book = _lay_out(canvas.rect)
    draw_cloth(canvas)
    canvas.picture(badge, around((header.x + 23, header.centery), 46))
    canvas.text(title, theme.TITLE, (header.x + 58, header.centery), room=header.width - 240)
    button = FRect(header.right - 160, header.y + 1, 160, 44)
    widgets.button(ui, "back", button, back, leave, icon="left")
    widgets.panel(canvas, contents)
    widgets.parchment(canvas, leaf)
    return book


def draw_contents(
    ui: Ui, rect: FRect, title: str, tabs: Sequence[Tab], chosen: int, choose: Callable[[int], None]
) -> None:
    """A list too long for its panel is shown in parts, with buttons to the others."""
    canvas = ui.canvas
    widgets.heading(canvas, title, FRect(rect.x + 16, rect.y + 16, rect.width - 32, 20))
    count = MOST_ROWS if len(tabs) <= MOST_ROWS else MOST_ROWS - 1
    first = chosen // count * count
    for index, (label, picture) in enumerate(tabs[first : first + count], first):
        row = FRect(rect.x + 8, rect.y + 50 + (index - first) * ROW, rect.width - 16, ROW - 3)
        control = Control(("contents", index), row, partial(choose, index), label=label)
        hovered = widgets.clickable(ui, control)
        if index == chosen or hovered:
            canvas.box(row, theme.GOLD if index == chosen else theme.RAISED, 8)
        if picture:
            canvas.picture(picture, around((row.x + 22, row.centery), 34))
        style = canvas.reading(theme.STRONG).tinted(theme.INK if index == chosen else theme.TEXT)
        left = row.x + (46 if picture else 12)
        canvas.text(label, style, (left, row.centery), room=row.right - left - 6)
    if len(tabs) > count:
        foot = FRect(rect.x + 8, rect.bottom - 52, rect.width - 16, 44)
        parts = range(1, (len(tabs) - 1) // count + 2)
        part = first // count + 1
        widgets.stepper(ui, "part", foot, parts, part, lambda to: choose((to - 1) * count))
