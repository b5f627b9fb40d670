"""The controls that a page of an editor declares, and how they are drawn."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game.core.language import Phrase, _
from game.ui import widgets
from game.ui.paint import theme
from game.ui.widgets import Ui
from game.ui.widgets.controls import Control
from game.ui.widgets.layout import FILL, columns, inset, rows
from game.workshop.sketch import Subject

ROW, CAPTION, GAP, LONGEST_NAME = 40, 17, 5, 40


class Wording(NamedTuple):
    """A line of text, which is typed on a card."""

    key: Hashable
    label: str
    text: str
    change: Callable[[str], Subject]
    longest: int = LONGEST_NAME
    optional: bool = False


Result = Subject | Wording | None
"""What a change leads to: a new board or position, a question, or only a change in the page."""
Apply = Callable[[Callable[[], Result]], object]


class Count(NamedTuple):
    key: Hashable
    shown: str
    """The value, in words."""
    span: range
    value: int
    change: Callable[[int], Result]
    label: str = ""
    """What is spoken first, if `shown` does not say what is counted."""


class Pick(NamedTuple):
    key: Hashable
    labels: Mapping[Any, str | Phrase]
    value: Hashable
    change: Callable[[Any], Result]


class Flip(NamedTuple):
    key: Hashable
    label: str
    on: bool
    change: Callable[[bool], Result]


class Deed(NamedTuple):
    key: Hashable
    label: str
    change: Callable[[], Result] | None
    icon: str | None = None
    tip: str = ""


Dial = Wording | Count | Pick | Flip | Deed
Row = Sequence[Dial] | str
"""Dials side by side, or a caption for those below."""


def height_of(declared: Sequence[Row]) -> float:
    return sum((CAPTION if isinstance(row, str) else ROW) + GAP for row in declared) - GAP


def draw_rows(
    ui: Ui, rect: FRect, declared: Sequence[Row], apply: Apply, ink: str = theme.MUTED
) -> None:
    """From the top. They shrink if they must."""
    dial = ROW if height_of(declared) <= rect.height else FILL
    heights = [CAPTION if isinstance(row, str) else dial for row in declared]
    for row, place in zip(declared, rows(rect, heights, GAP), strict=True):
        if isinstance(row, str):
            style = theme.CAPTION.sized(13).tinted(ink)
            ui.canvas.text(row.upper(), style, (place.x + 2, place.y + 11), room=place.width)
            continue
        for each, cell in zip(row, columns(place, len(row), GAP), strict=True):
            _draw_dial(ui, cell, each, apply)


def _draw_dial(ui: Ui, rect: FRect, dial: Dial, apply: Apply) -> None:
    def through(change: Callable[[Any], Result]) -> Callable[[Any], object]:
        return lambda value: apply(partial(change, value))

    match dial:
        case Count(key, shown, span, value, change, label):
            widgets.stepper(ui, key, rect, span, value, through(change), label, shown)
        case Pick():
            widgets.choice(ui, dial.key, rect, dial.labels, dial.value, through(dial.change))
        case Flip():
            flip = partial(through(dial.change), not dial.on)
            widgets.switch(ui, dial.key, rect, dial.label, dial.on, flip)
        case Deed():
            action = partial(apply, dial.change) if dial.change else None
            widgets.button(
                ui, dial.key, rect, dial.label, action, "plain", dial.icon, dial.tip, True
            )
        case Wording():
            draw_wording(ui, rect, dial, apply)


def draw_wording(ui: Ui, rect: FRect, wording: Wording, apply: Apply) -> None:
    canvas, ask = ui.canvas, partial(apply, lambda: wording)
    spoken = _("{label}: {text}. Change it.")
    spoken = spoken.format(label=wording.label, text=wording.text.removesuffix("."))
    hovered = widgets.clickable(ui, Control(wording.key, rect, ask, label=spoken))
    canvas.box(rect, theme.WELL, 9, theme.ACCENT if hovered else theme.LINE)
    words, pencil = columns(inset(rect, left=10, right=6), [FILL, 20], 4)
    style = theme.STRONG if wording.text else theme.STRONG.tinted(theme.MUTED)
    canvas.text(wording.text or wording.label, style, words.midleft, room=words.width)
    canvas.icon("pencil", pencil.center, 17, theme.ACCENT)
