"""What the next march would meet: the field as it is, or as a click would leave it."""

from game.core.grid import Square
from game.rules.robinson import raid
from game.rules.robinson.cards import MEMBERS
from game.rules.robinson.state import State, put
from game.ui.games.robinson.camp import CampDraft
from game.ui.table.offers import Move, Offer
from game.ui.table.view import View


def standing(view: View[State], camp: CampDraft) -> State | None:
    """None when no march is still to be rolled for."""
    if view.phase == "camp":
        return camp.pitched(view.state)
    return None if view.state.rolls or view.moment.position.over else view.state


def after(view: View[State], camp: CampDraft, offer: Offer) -> State:
    """The field as an offer would leave it."""
    state, target = view.state, offer.target
    if view.phase == "camp" and isinstance(target, Square):
        member = camp.member_at(offer.source) or camp.waiting(state)[0]
        return camp.tried(member, target).pitched(state)
    if view.phase == "move" and isinstance(offer.source, Square) and isinstance(target, Square):
        return moved(state, state.members()[offer.source], target)
    if view.phase == "attack" and isinstance(offer.command, Move):
        return view.moment.position.after(*offer.command.actions).state
    return state


def pointed_at(view: View[State], camp: CampDraft) -> State | None:
    now, offer = standing(view, camp), view.offer_at(view.hover)
    return after(view, camp, offer) if now and offer else now


def moved(state: State, member: str, to: Square) -> State:
    return state._replace(family=put(state.family, MEMBERS.index(member), to))


def way(state: State, pirate: Square, steps: int) -> tuple[Square, ...]:
    """Where a pirate would go if the others stood still."""
    family = state.members()
    return raid.path_from(pirate, steps, state.pirates, family) if family else (pirate,)
