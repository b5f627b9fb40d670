"""Who is to do what."""

from game.core.language import _, alternatives
from game.match.setup import Setup
from game.rules.pirates.state import SAND_BAR, State
from game.ui.games.pirates.marks import barred
from game.ui.paint.fonts import Run, say
from game.ui.table.narration import Prompt, inked
from game.ui.table.offers import Choice, move
from game.ui.table.view import View


def prompt(setup: Setup, view: View[State]) -> Prompt:
    state = view.state
    name, seas = inked(setup, state.seat), state.board.seas
    if view.live and not view.moment.position.to_act:
        return Prompt(
            _("End of the round"),
            say(
                _("{name}, undo your move or start the next round, when the other ships travel."),
                name=name,
            ),
            [Choice("go on", _("Next round"), move())],
        )
    match view.phase:
        case "set-up":
            return Prompt(_("Weigh anchor"), _("Each pirate rolls a die and starts on that point."))
        case "new round" | "travel":
            return Prompt(
                _("Travel"),
                _("Every merchant and man-o’-war rolls a die and sails towards point 1."),
            )
        case "luck" | "berth":
            text = _("One die names a new ship, and another places it in the {sea}.")
            return Prompt(_("Luck"), text.format(sea=seas[-1].name))
        case "wind":
            return Prompt(
                _("Wind"),
                _("Each pirate rolls a die. The highest sails first, and ties roll again."),
            )
        case "roll" | "enter" if state.mover.point == SAND_BAR:
            text = _("{name}, you are on the {bar}. Roll one die to enter on that point.")
            roll = Choice("roll", _("Roll"), move("roll"), "dice")
            return Prompt(_("Put to sea"), say(text, name=name, bar=state.board.bar), [roll])
        case "roll" | "throw":
            text = _("{name}, roll two dice. Each is one move, in either direction.")
            roll = Choice("roll", _("Roll"), move("roll"), "dice")
            return Prompt(_("Catch the wind"), say(text, name=name), [roll])
        case "look-out" | "sail" if state.dice:
            faces = alternatives(sorted(set(state.dice)))
            task = say(_("{name}, click a lit point to sail {faces}."), name=name, faces=faces)
            return Prompt(_("Set your course"), (*task, Run("\n"), Run(_advice(view))))
    return Prompt(_("Wind"), _("The pirates sail in turn."))


def _advice(view: View[State]) -> str:
    state = view.state
    if view.live and (points := barred(view)):
        return _("You may not stop on {points}.").format(points=alternatives(points))
    if not state.mover.hold:
        return _("Stop on a merchant to take its gold.")
    return _("Sail off either end to bank your hold.")
