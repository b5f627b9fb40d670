"""The parchment that says who is to do what."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.ui import theme, widgets
from game.ui.controls import Action
from game.ui.frame.table import Command, Prompt, Switch
from game.ui.geometry import columns
from game.ui.widgets import Ui

SWITCH_WIDTH = 104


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
    title = theme.HEADING.tinted(theme.INK)
    canvas.text(prompt.title, title, (rect.centerx, rect.y + 27), "centre", inside.width)
    widgets.flourish(canvas, (rect.centerx, rect.y + 45), 150)
    row = FRect(inside.x, inside.bottom - 42, inside.width, 42)
    bottom = row.y - 3 if prompt.choices or switches else inside.bottom
    words = FRect(inside.x, rect.y + 51, inside.width, bottom - rect.y - 51)
    canvas.paragraph(prompt.text, theme.BODY.tinted(theme.INK), words, "centre", middle=True)

    for switch, on, flip in switches:
        cell = FRect(row.right - SWITCH_WIDTH, row.y + 1, SWITCH_WIDTH, 40)
        widgets.switch(ui, switch.key, cell, switch.label, on, flip, switch.tip)
        row.width -= SWITCH_WIDTH + 8
    if not (run and prompt.choices):
        return
    for choice, cell in zip(prompt.choices, columns(row, len(prompt.choices), 8), strict=True):
        action = None if choice.command is None else partial(run, choice.command)
        kind: widgets.Kind = "main" if choice is prompt.choices[0] else "plain"
        widgets.button(ui, choice.key, cell, choice.label, action, kind, choice.icon)
