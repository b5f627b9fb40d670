"""Who is to do what."""

from functools import partial

from game.core.language import _, listed, ngettext
from game.match.setup import Setup
from game.rules.robinson import events as on
from game.rules.robinson import hand, raid
from game.rules.robinson.board import HAND_LIMIT
from game.rules.robinson.cards import NAMES
from game.rules.robinson.state import State
from game.ui.games.robinson.camp import CampDraft, unplaced
from game.ui.paint.fonts import Run, say
from game.ui.table.narration import Prompt, inked
from game.ui.table.offers import Choice, Move, move
from game.ui.table.view import View


def prompt(setup: Setup, view: View[State], camp: CampDraft) -> Prompt:
    state, name = view.state, inked(setup, 1)
    if view.phase == "camp":
        return _making_camp(name, state, camp)
    if view.live and not view.moment.position.to_act:
        text = _("{name}, your hand is down to {limit}. The pirates move next.")
        return Prompt(
            _("End of the turn"),
            say(text, name=name, limit=HAND_LIMIT),
            [Choice("go on", _("Next turn"), move())],
        )
    match view.phase:
        case "climb":
            text = _(
                "{name}, click a lit pirate to stop it with a Steep Climb, or keep the card for "
                "later."
            )
            done = Move(("done",), _about_to_be_captured(state), _("Let them march"))
            if captives := _captives(state):
                text = _("{name}, they will capture {names}! Click a lit pirate to stop it.")
            return Prompt(
                _("Here they come"),
                say(text, name=name, names=captives),
                [Choice("done", _("Let them march"), done)],
            )
        case "move":
            text = _(
                "{name}, move each of the family once, if you like. "
                "Pirates can reach the striped squares."
            )
            return Prompt(
                _("Take your places"),
                say(text, name=name),
                [Choice("done", _("Draw two cards"), move("done"))],
            )
        case "next card" | "draw":
            return Prompt(_("Draw"), _("Two cards come from the deck."))
        case "attack" | "hand limit":
            if any(hand.possible_attacks(state)):
                text = _(
                    "{name}, pick a lit card and then a pirate in its range. "
                    "Play as many as you like."
                )
            else:
                text = _("{name}, none of your cards reaches a pirate now.")
            done = Move(("done",), _attack_unplayed(state), _("End the turn"))
            return Prompt(
                _("Drive them off"), say(text, name=name), [Choice("done", _("End the turn"), done)]
            )
        case "discard":
            count = sum(state.hand) - HAND_LIMIT
            text = ngettext(
                "{name}, you may keep {limit} cards. Click {count} to discard.",
                "{name}, you may keep {limit} cards. Click {count} to discard, one at a time.",
                count,
            )
            return Prompt(_("Too many cards"), say(text, name=name, limit=HAND_LIMIT, count=count))
    return Prompt(
        _("The pirates move"),
        _("Each pirate rolls a die. Those whose dice turn red march on the nearest of the family."),
    )


def _making_camp(name: Run, state: State, camp: CampDraft) -> Prompt:
    title = _("Make camp")
    suggest = Choice("suggest", _("Suggest a camp"), partial(camp.suggest, state))
    if waiting := camp.waiting(state):
        text = _("{name}, place {member} on a lit square, or drag anyone there.")
        return Prompt(title, say(text, name=name, member=NAMES[waiting[0]]), [suggest])
    ready = move(*(f"place {member} {camp.squares[member]}" for member in unplaced(state)))
    text = _("{name}, rearrange the family as you like, and then click “Ready”.")
    return Prompt(title, say(text, name=name), [Choice("ready", _("Ready"), ready), suggest])


def _captives(state: State) -> str:
    """Who will be captured if the pirates march as they have rolled."""
    events = raid.march(state)[1]
    names = [NAMES[each.member] for each in events if isinstance(each, on.MemberCaptured)]
    return listed(names) if names else ""


def _about_to_be_captured(state: State) -> str:
    question = _("The pirates will capture {names}, and you still hold a Steep Climb.")
    return (names := _captives(state)) and question.format(names=names)


def _attack_unplayed(state: State) -> str:
    exposed = [
        NAMES[member] for square, member in state.members().items() if raid.in_danger(state, square)
    ]
    if not (exposed and any(hand.possible_attacks(state))):
        return ""
    return _("The pirates could capture {names} next turn, and you can still attack.").format(
        names=listed(exposed)
    )
