"""The prompt in which players enter a die that they have thrown for real."""

from collections.abc import Callable
from functools import partial
from itertools import takewhile
from typing import Any

from pygame import FRect

from game.core.dice import DieCast, sides_due
from game.core.language import _
from game.core.machine import Step
from game.match.moment import Moment
from game.match.setup import Setup
from game.ui import widgets
from game.ui.motion import scene
from game.ui.motion.looks import Die
from game.ui.paint import theme
from game.ui.paint.fonts import Rich, Run, say
from game.ui.table.narration import Prompt, inked
from game.ui.table.offers import Choice, Command, move
from game.ui.table.prompt import draw_prompt
from game.ui.table.table import Table
from game.ui.table.view import View
from game.ui.widgets import Ui
from game.ui.widgets.controls import Control
from game.ui.widgets.layout import columns


def entered(moment: Moment[Any], digit: int) -> Command | None:
    """The die that a number key enters. 0 stands for 10."""
    action = f"die {digit or 10}"
    return move(action) if action in moment.position.legal() else None


def _only_a_die(step: Step[Any]) -> bool:
    return all(isinstance(event, DieCast) for event in step.events)


def _within_a_throw(step: Step[Any] | None) -> bool:
    """Whether it enters one of a player's dice, and the next die is theirs too."""
    return step is not None and _only_a_die(step) and step.before.thrower() == step.after.thrower()


def _task(setup: Setup, moment: Moment[Any]) -> Rich:
    position = moment.position
    if not (seat := position.thrower()):
        return say(_("Throw the next die, and click or type what it shows."))
    if _within_a_throw(moment.step):
        text = _("{name}, now click or type your other die.")
    elif _within_a_throw(moment.after(position.legal()[0]).since(moment)[0].step):
        text = _("{name}, throw two dice, and click or type what each shows.")
    else:
        text = _("{name}, throw a die and click or type what it shows.")
    return say(text, name=inked(setup, seat))


def draw_entry(
    ui: Ui, table: Table[Any], moment: Moment[Any], run: Callable[[Command], object]
) -> Prompt:
    rect, sides = table.layout.prompt, sides_due(moment.position)
    text, so_far = _task(table.setup, moment), takewhile(_only_a_die, moment.steps_back())
    if faces := [
        event.face for step in so_far for event in step.events if isinstance(event, DieCast)
    ]:
        text += (
            Run("\n"),
            # Translators: the numbers that the dice have shown.
            *say(_("So far: {faces}."), faces=", ".join(map(str, faces[::-1][-12:]))),
        )
    title = table.narration.prompt(View(moment)).title
    prompt = Prompt(title, text, [Choice("", "", None)])  # the choice only keeps room for the dice
    draw_prompt(ui, rect, prompt, None, ())

    keypad = FRect(rect.x + 15, rect.bottom - 57, rect.width - 30, 44)
    for face, cell in enumerate(columns(keypad, sides, 2 if sides > 6 else 4), 1):
        enter = partial(run, move(f"die {face}"))
        if sides > 6:
            widgets.button(ui, ("die", face), cell, str(face), enter, "main", repeats=True)
            continue
        if widgets.clickable(
            ui, Control(("die", face), cell, enter, repeats=True, label=str(face))
        ):
            ui.canvas.box(cell, theme.GOLD, 8)
        scene.draw(ui.canvas, [scene.Sprite(Die(face), cell.center, 0.6)])
    return prompt
