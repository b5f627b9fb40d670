"""Who is to do what."""

from game.core.boards import translated
from game.core.language import _, alternatives, ngettext, pgettext
from game.match.setup import Setup
from game.rules.pirates.state import SAND_BAR, State
from game.ui.games.pirates import odds
from game.ui.games.pirates.helm import Helm
from game.ui.games.pirates.marks import barred, pointed_at
from game.ui.paint.fonts import Run, say
from game.ui.table.narration import Prompt, inked
from game.ui.table.offers import Choice, move
from game.ui.table.view import View


def prompt(setup: Setup, view: View[State], helm: Helm) -> Prompt:
    state = view.state
    name, seas = inked(setup, state.seat), state.board.seas
    if view.live and not view.moment.position.to_act:
        return Prompt(
            _("End of the round"),
            say(_("The other ships travel next. Until then, {name} can undo."), name=name),
            [Choice("go on", _("Next round"), move())],
        )
    match view.phase:
        case "set-up":
            return Prompt(
                _("Weigh anchor"), _("Each pirate throws a die and starts on that point.")
            )
        case "new round" | "travel":
            return Prompt(
                pgettext("pirates", "Travel"),
                _("Every merchant and man-o’-war throws a die and sails towards point 1."),
            )
        case "luck" | "berth":
            # Translators: {sea} is a proper name, which may have an article of its own.
            text = _("One die names a new ship, and another places it in the last sea ({sea}).")
            return Prompt(pgettext("pirates", "Luck"), text.format(sea=translated(seas[-1].name)))
        case "wind":
            return Prompt(
                pgettext("pirates", "Wind"),
                _("Each pirate throws a die. The highest sails first, and ties throw again."),
            )
        case "roll" | "enter" if state.mover.point == SAND_BAR:
            text = _("{name}, you are on the bar. Throw one die to enter on that point.")
            # Translators: a button that throws one die or two.
            roll = Choice("roll", _("Throw"), move("roll"), "dice")
            return Prompt(_("Put to sea"), say(text, name=name), [roll])
        case "roll" | "throw":
            text = _("{name}, throw two dice. Each is one move, in either direction.")
            roll = Choice("roll", _("Throw"), move("roll"), "dice")
            return Prompt(_("Catch the wind"), say(text, name=name), [roll])
        case "look-out" | "sail" if state.dice:
            return _sailing(setup, view, helm)
    return Prompt(pgettext("pirates", "Wind"), _("The pirates sail in turn."))


def _sailing(setup: Setup, view: View[State], helm: Helm) -> Prompt:
    state, name = view.state, inked(setup, view.state.seat)
    asking = helm.asking(view.moment) is not None
    back = (
        [Choice("back", pgettext("pirates", "Back"), helm.drop_question, "undo")] if asking else []
    )
    match pointed_at(view, helm):
        case [buoy] if odds.ODDS in view.switches and buoy.passage.ends_turn:
            return Prompt(_("Risk of sinking"), odds.in_full(setup, buoy.passage), back, None)
    if asking:
        steps = alternatives(sorted(buoy.place for buoy in helm.buoys(view.moment)))
        # Translators: {points} is “5 or 9”.
        text = _("{name}, the route matters. Click point {points} to sail by way of it.")
        return Prompt(_("Which way?"), say(text, name=name, points=steps), back, None)
    if not view.live:
        return Prompt(_("Set your course"), say(_("{name} is under sail."), name=name))
    if len(state.dice) == 2:
        # Translators: these points are lit in the colour gold.
        task = _("{name}, click a gold point for both dice.\nAn outlined point sails only one.")
    else:
        # Translators: {face} is the number on the die that is left.
        task = _("{name}, click a gold point to sail your {face}.")
    words = say(task, name=name, face=state.dice[0])
    return Prompt(_("Set your course"), (*words, Run("\n"), Run(_advice(view))))


def _advice(view: View[State]) -> str:
    state, hold = view.state, view.state.mover.hold
    if hold and state.mover.chest + hold >= state.goal:
        return ngettext(
            "Bank your {gold} gold and you win!", "Bank your {gold} gold and you win!", hold
        ).format(gold=hold)
    if hold:
        return ngettext(
            "Your {gold} gold is at risk until banked.",
            "Your {gold} gold is at risk until banked.",
            hold,
        ).format(gold=hold)
    if points := barred(state):
        # Translators: {points} is one point’s number, or “5 or 9”.
        return _("You may not stop on {points}.").format(points=alternatives(points))
    return _("Stop on a merchant to take its gold.")
