"""Who is to do what."""

from itertools import takewhile

from game.core.language import _, listed, ngettext
from game.core.machine import Step
from game.match.setup import Setup
from game.rules.flag import events as on
from game.rules.flag.board import names_of
from game.rules.flag.state import State
from game.ui.games.flag import dangers
from game.ui.games.flag.words import MOVES
from game.ui.paint.fonts import Run, say
from game.ui.table.narration import Prompt, inked
from game.ui.table.view import View

COUNTDOWN = 20
"""For so many turns before a draw, the prompt counts them."""
MOST_NAMED = 3
"""More pyramids at risk than this are counted, since their names would not fit."""


def prompt(setup: Setup, view: View[State]) -> Prompt:
    state = view.state
    if view.phase == "next turn":
        return Prompt(_("Next turn"), _("A player who cannot move or promote is out."))
    if view.phase == "remove":
        title = _("Remove a space")
        task = _(
            "{name}, every capture removes a space. Click any empty one but a home, to sink it."
        )
    elif not state.may_move(state.seat):
        title = _("Promote a pyramid")
        task = _("{name}, you have no medium pyramid. Click one of yours to make it medium.")
    elif state.may_promote(state.seat):
        title = _("Move or promote")
        if view.picked is None:
            task = _("{name}, you have no medium pyramid. Pick a pyramid to move or to promote.")
        else:
            task = _("{name}, click a lit space to move, or the pyramid itself to make it medium.")
    elif view.picked is None:
        title, task = _("Make your move"), _("{name}, pick one of your pyramids.")
    else:
        title, task = _("Make your move"), _("{name}, click a lit space.")
    notes = " ".join(_news(setup, view)) or _advice(setup, view)
    text = say(task, name=inked(setup, state.seat))
    return Prompt(title, (*text, Run("\n"), Run(notes)) if notes else text)


def _news(setup: Setup, view: View[State]) -> list[str]:
    state, news = view.state, []
    for step in takewhile(_since_last_move, view.moment.steps_back()):
        for event in step.events:
            if isinstance(event, on.WentOut):
                if event.resigned:
                    sentence = _("{name} resigned: their pyramids and home have sunk.")
                else:
                    sentence = _(
                        "{name} had no move and is out: their pyramids and home have sunk."
                    )
                news.append(sentence.format(name=setup.player(event.seat).name))
    threats = dangers.threats(view)
    if view.phase == "move" and any(
        each & state.sides[state.seat - 1] for each in threats.values()
    ):
        news.append(_("You can take a flag now!"))
    elif state.seat in threats:
        news.append(_("Your home can be taken next turn!"))
    if state.turns_to_draw <= COUNTDOWN:
        sentence = ngettext(
            "It is a draw in {count} turn unless someone captures.",
            "It is a draw in {count} turns unless someone captures.",
            state.turns_to_draw,
        )
        news.append(sentence.format(count=state.turns_to_draw))
    return news


def _since_last_move(step: Step[State]) -> bool:
    return isinstance(step.events[0], on.TurnBegan | on.WentOut)


def _advice(setup: Setup, view: View[State]) -> str:
    state = view.state
    if view.phase == "remove" or state.may_promote(state.seat):
        return ""
    for space in (view.picked, view.hover):
        if not isinstance(space, int):
            continue
        if pyramid := state.pyramid_on(space):
            if not state.may_move(pyramid.seat):
                name = setup.player(pyramid.seat).name
                return _("{name} must promote before moving again.").format(name=name)
            return str(MOVES[pyramid.size])
        if not space & state.spaces:
            return _("Only a medium pyramid can jump a removed space.")
    return _exposed(view) or _("Land on an opponent’s flag to win.")


def _exposed(view: View[State]) -> str:
    state = view.state
    names = names_of(state.board, sum(dangers.risks(view)) & state.sides[state.seat - 1])
    if not names:
        return ""
    if len(names) > MOST_NAMED:
        # Translators: of your pyramids.
        sentence = ngettext(
            "{count} of yours can be captured.", "{count} of yours can be captured.", len(names)
        )
        return sentence.format(count=len(names))
    return ngettext(
        "Your pyramid on {spaces} can be captured.",
        "Your pyramids on {spaces} can be captured.",
        len(names),
    ).format(spaces=listed(names))
