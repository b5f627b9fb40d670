"""What the rule book and the credits share: a title, a list of contents and a leaf."""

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
from game.ui.widgets.layout import FILL, columns, inset, rows
from game.ui.widgets.scrolling import BAR, ScrollingList

RULE = "#b08d55"
WASH = "#8a6a3424"
ROW, GAP = 41, 3


class BookLayout(NamedTuple):
    header: FRect
    contents: FRect
    leaf: FRect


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
    header, body = rows(whole, [46, FILL], 12)
    return BookLayout(header, *columns(body, [250, FILL], 12))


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


class ContentsList:
    """The list beside the leaf. It keeps the chosen row in sight."""

    def __init__(self) -> None:
        self._list, self._chosen = ScrollingList("contents"), -1

    def draw(
        self,
        ui: Ui,
        rect: FRect,
        title: str,
        tabs: Sequence[str],
        chosen: int,
        choose: Callable[[int], None],
    ) -> None:
        canvas = ui.canvas
        widgets.heading(canvas, title, FRect(rect.x + 16, rect.y + 16, rect.width - 32, 20))
        body = inset(rect, 8, 50, 8, 8)
        if len(tabs) * (ROW + GAP) - GAP > body.height:
            body.width -= 2 * BAR
        keep = chosen if tabs and chosen != self._chosen else None
        self._chosen = chosen
        for index, row in self._list.lay_out(ui, body, len(tabs), lambda i: ROW, GAP, keep):
            label = tabs[index]
            control = Control(("contents", index), row, partial(choose, index), label=label)
            hovered = widgets.clickable(ui, control)
            if index == chosen or hovered:
                canvas.box(row, theme.GOLD if index == chosen else theme.RAISED, 8)
            style = canvas.reading(theme.STRONG).tinted(
                theme.INK if index == chosen else theme.TEXT
            )
            words = inset(row, left=12, right=6)
            canvas.text(label, style, words.midleft, room=words.width)
        self._list.draw_bar(ui, FRect(rect.right - 14, body.y, BAR, body.height))
