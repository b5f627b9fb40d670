"""What to say of whatever is under the pointer."""

from game.core.grid import Square
from game.core.language import _, listed, ngettext
from game.rules.robinson import odds
from game.rules.robinson.cards import CHILD, CLIMB, MEN, NAMES, Card
from game.rules.robinson.state import State
from game.ui.games.robinson import forecast
from game.ui.games.robinson.camp import CampDraft
from game.ui.games.robinson.spots import Held
from game.ui.table.offers import Spot
from game.ui.table.view import View


def describe(view: View[State], camp: CampDraft, spot: Spot) -> str:
    state = view.state
    if isinstance(spot, Held) and (card := state.held(spot.name)):
        return _describe_card(card, state.up_to)
    if view.phase == "camp" and (member := camp.member_at(spot)):
        return _describe_member(member) + _danger_to(member, camp.pitched(state))
    if not isinstance(spot, Square):
        return ""
    ahead = forecast.standing(view, camp)
    if member := state.members().get(spot):
        return _describe_member(member) + _danger_to(member, ahead)
    if spot in state.raiders():
        return _describe_pirate(state) + _heading(spot, ahead)
    return _describe_square(ahead, spot) if ahead and view.phase == "move" else ""


def chance_of(member: str, state: State) -> str:
    chances = odds.of_march(state)
    if member in chances.members:
        # Translators: {name} is a man or a woman, and {chance} a percentage.
        text = _("{name} has a {chance} chance of capture in the next march.")
    else:
        # Translators: {name} is a man or a woman, so nothing may agree with it.
        text = _("{name} is safe from the next march.")
    return text.format(name=NAMES[member], chance=chances.figure(member))


def help_from_climbs(state: State) -> list[str]:
    """A sentence, if the Steep Climbs in the hand make a difference."""
    bare, helped = odds.of_march(state), odds.with_climbs(state)
    text = ngettext(
        "Your Steep Climb cuts the chance of any capture from {old} to {new}.",
        "Your Steep Climbs cut the chance of any capture from {old} to {new}.",
        odds.climbs_held(state),
    )
    return [text.format(old=bare.figure(), new=helped.figure())] * (helped.anyone < bare.anyone)


def _danger_to(member: str, state: State | None) -> str:
    if not (state and member in state.members().values()):
        return ""
    climbs = help_from_climbs(state) if member in odds.of_march(state).members else []
    return "\n" + " ".join([chance_of(member, state), *climbs])


def _heading(pirate: Square, state: State | None) -> str:
    if not (state and state.members()):
        return ""
    way = forecast.way(state, pirate, sum(state.board.grid))
    if not (member := state.members().get(way[-1])):
        return "\n" + _("Another pirate is in this one’s way.")
    steps = len(way) - 1
    # Translators: “this one” is a pirate.
    text = ngettext(
        "This one is {steps} step from {name}.", "This one is {steps} steps from {name}.", steps
    )
    return "\n" + text.format(steps=steps, name=NAMES[member])


def _describe_square(state: State, square: Square) -> str:
    """A square's danger depends on who has left where, so it is given for the nearest member."""
    members = state.members()
    member = members[min(members, key=square.gap)]
    chances = odds.of_march(forecast.moved(state, member, square))
    if member in chances.members:
        # Translators: {name} is a man or a woman, so nothing may agree with it.
        text = _("If {name} stood here, the chance of capture would be {chance}.")
    else:
        # Translators: {name} is a man or a woman, so nothing may agree with it.
        text = _("{name} would be safe here from the next march.")
    return text.format(name=NAMES[member], chance=chances.figure(member))


def face_of(card: Card, up_to: bool) -> str:
    if card.name == CLIMB:
        return _("After the pirates throw, a Steep Climb cancels one pirate’s whole move.")
    # Translators: “it” is a card.
    after = [_("Once played, it leaves the game.")] if card.single_use else []
    return " ".join([card.range_rule(up_to), card.user_rule(), *after])


def _describe_card(card: Card, up_to: bool) -> str:
    if card.name == CLIMB or card.single_use:
        return face_of(card, up_to)
    after = _("Once played, it goes to the discards, which become the next deck.")
    return f"{face_of(card, up_to)} {after}"


def _describe_member(member: str) -> str:
    if member in CHILD:
        text = _("{name}, the child, moves one or two squares.")
    elif member in MEN:
        text = _("{name} moves one square. The men can play the most cards.")
    else:
        text = _("{name} moves one square. The women can shoot and spring traps.")
    return text.format(name=NAMES[member])


def _describe_pirate(state: State) -> str:
    faces: dict[int, list[int]] = {}
    for face, steps in enumerate(state.board.pace, 1):
        faces.setdefault(steps, []).append(face)
    lines = (
        # Translators: “it” is a pirate; {faces} lists rolls of a die, such as “4 and 5”.
        ngettext(
            "It takes {steps} step on {faces}.", "It takes {steps} steps on {faces}.", steps
        ).format(steps=steps, faces=listed(rolls))
        for steps, rolls in faces.items()
        if steps
    )
    return " ".join([_("A pirate heads for the nearest of the family, never diagonally."), *lines])
