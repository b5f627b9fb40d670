"""The parchment that says who is to do what."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.core.language import _
from game.ui import widgets
from game.ui.paint import theme
from game.ui.table.narration import Prompt
from game.ui.table.offers import Command
from game.ui.table.table import Switch
from game.ui.widgets import Ui
from game.ui.widgets.controls import Action, Control
from game.ui.widgets.layout import columns

NARROWEST_SWITCH, WIDEST_SWITCH = 104, 128


class SwitchState(NamedTuple):
    switch: Switch
    on: bool
    flip: Action


def draw_prompt(
    ui: Ui,
    rect: FRect,
    prompt: Prompt,
    run: Callable[[Command], object] | None,
    switches: Sequence[SwitchState],
) -> None:
    """Without `run` the buttons are left out, because the table is not ready for them."""
    canvas = ui.canvas
    widgets.parchment(canvas, rect)
    inside = rect.inflate(-30, -26)
    title = canvas.label(theme.HEADING).tinted(theme.INK)
    canvas.text(prompt.title, title, (rect.centerx, rect.y + 27), "centre", inside.width - 64)
    widgets.flourish(canvas, (rect.centerx, rect.y + 45), 150)
    row = FRect(inside.x, inside.bottom - 42, inside.width, 42)
    bottom = row.y - 3 if prompt.choices or switches else inside.bottom
    words = FRect(inside.x, rect.y + 51, inside.width, bottom - rect.y - 51)
    canvas.paragraph(prompt.text, theme.BODY.tinted(theme.INK), words, "centre", middle=True)

    for switch, on, flip in switches:
        need = canvas.measure(str(switch.label), theme.STRONG) + 58
        width = min(WIDEST_SWITCH, max(NARROWEST_SWITCH, need))
        cell = FRect(row.right - width, row.y + 1, width, 40)
        widgets.switch(ui, switch.key, cell, str(switch.label), on, flip, str(switch.tip))
        row.width -= width + 8
    if not (run and prompt.choices):
        return
    for index, cell in enumerate(columns(row, len(prompt.choices), 8)):
        choice = prompt.choices[index]
        action = None if choice.command is None else partial(run, choice.command)
        kind: widgets.Kind = "main" if index == prompt.main else "plain"
        widgets.button(ui, choice.key, cell, choice.label, action, kind, choice.icon)


def draw_rules_mark(ui: Ui, prompt: FRect, show_rules: Action) -> None:
    """In the parchment's corner, where someone who is puzzled by the prompt will look."""
    rect = FRect(prompt.right - 46, prompt.y + 6, 40, 40)
    label, tip = _("Rule book (F1)"), _("Opens the rule book at this phase (F1).")
    hovered = widgets.clickable(ui, Control("rule book", rect, show_rules, tip, label=label))
    ui.canvas.disc(rect.center, 14, theme.GOLD if hovered else "#8a6a3424", "#b08d55")
    ui.canvas.icon("book", rect.center, 18, theme.SOFT_INK)
