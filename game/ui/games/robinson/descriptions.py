"""What to say of whatever is under the pointer."""

from game.core.grid import Square
from game.core.language import _, listed, ngettext
from game.rules.robinson.cards import CHILD, CLIMB, MEN, NAMES, Card
from game.rules.robinson.state import State
from game.ui.games.robinson.camp import CampDraft
from game.ui.games.robinson.spots import Held
from game.ui.table.offers import Spot
from game.ui.table.view import View


def describe(view: View[State], camp: CampDraft, spot: Spot) -> str:
    state = view.state
    if isinstance(spot, Held) and (card := state.held(spot.name)):
        return _describe_card(card, state.up_to)
    if view.phase == "camp" and (member := camp.member_at(spot)):
        return _describe_member(member)
    if isinstance(spot, Square) and spot in state.members():
        return _describe_member(state.members()[spot])
    return _describe_pirate(state) if spot in state.raiders() else ""


def _describe_card(card: Card, up_to: bool) -> str:
    if card.name == CLIMB:
        return _("After the pirates roll, a Steep Climb cancels one pirate’s whole move.")
    after = (
        _("Once played, it leaves the game.")
        if card.single_use
        else _("Once played, it goes to the discards, which become the next deck.")
    )
    return " ".join(
        [
            card.range_rule(up_to),
            _("It can be played by {users}.").format(users=card.users()),
            after,
        ]
    )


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
        ngettext(
            "It takes {steps} step on {faces}.", "It takes {steps} steps on {faces}.", steps
        ).format(steps=steps, faces=listed(rolls))
        for steps, rolls in faces.items()
        if steps
    )
    return " ".join([_("A pirate heads for the nearest of the family, never diagonally."), *lines])
