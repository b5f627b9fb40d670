"""What is said of the moves that the table makes by itself, and the switches for them."""

from typing import Any

from game.core.dice import ROLL
from game.core.language import Phrase, _
from game.core.rulebook import Rulebook
from game.play.flow import Flow, auto_play, auto_throw
from game.ui.paint.fonts import say
from game.ui.table.narration import Prompt, inked
from game.ui.table.offers import Choice, plays
from game.ui.table.table import Switch, Table
from game.ui.table.view import View
from game.ui.widgets.controls import Action


def switches(rules: Rulebook[Any]) -> list[Switch]:
    throw = Switch(
        auto_throw(rules),
        Phrase("Throw the dice for us"),
        Phrase("Throws whenever there is nothing else to do first."),
        default=True,
    )
    play = Switch(
        auto_play(rules),
        Phrase("Play the only move for us"),
        Phrase("Plays on whenever there is nothing to choose."),
        default=True,
    )
    return [throw, play] if ROLL in rules.calls_for_chance else [play]


def reworded(prompt: Prompt, table: Table[Any], view: View[Any], flow: Flow) -> Prompt:
    """A game's prompt asks for a click. If the table will not wait for one, it says so instead."""
    position = view.moment.position
    seat = position.to_act or position.thrower()
    if (view.live and flow.due is None) or (position.to_act and not flow.plays_for(position)):
        return prompt
    throw = any(plays(choice.command, ROLL) for choice in prompt.choices)
    if seat and throw and flow.throws:
        text = _("The table throws for {name}.")
    elif seat and position.to_act and not prompt.choices:
        text = _("{name} has only one move, so the table makes it.")
    else:  # the words above a lone button give the news, and need only lose the button
        return Prompt(prompt.title, prompt.text)
    return Prompt(prompt.title, say(text, name=inked(table.setup, seat)))


def offer_to_finish(prompt: Prompt, view: View[Any], finish: Action) -> Prompt:
    """Those who would rather play on keep their buttons."""
    choices = [Choice("finish", _("Finish for us"), finish), *prompt.choices[: view.live]]
    text = _(
        "These moves cannot change your result. The table can play on to the next real choice."
    )
    return Prompt(_("All but over"), text, choices, standing=True)
