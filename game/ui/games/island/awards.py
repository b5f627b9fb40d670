"""Who has scored which kind, so far in the Final Reckoning."""

from typing import NamedTuple

from game.match.moment import Moment
from game.rules.island import ending
from game.rules.island import events as on
from game.rules.island.state import State


class Award(NamedTuple):
    seat: int
    """0 for a tie that was fought out before the match's first position: nobody knows."""
    points: int


def still_to_score(state: State) -> list[str]:
    """In order, from the one in hand. Kinds that nobody holds are left out."""
    kinds = (state.contest.kind if state.contest else "", *state.unreckoned)
    return [kind for kind in kinds if kind and ending.prospects(state, kind)]


def so_far(moment: Moment[State]) -> dict[str, Award]:
    state, scorers = moment.state, {}
    for event in moment.events_back():
        if isinstance(event, on.ReckoningBegan):
            break
        if isinstance(event, on.KindScored):
            scorers[event.kind] = event.seat
    awards, waiting = {}, still_to_score(state)
    for kind in state.board.cards.ranking():
        if kind not in waiting and (leaders := [*ending.prospects(state, kind)]):
            seat = scorers.get(kind, leaders[0] if len(leaders) == 1 else 0)
            awards[kind] = Award(seat, points_for(state, kind))
    return awards


def points_for(state: State, kind: str) -> int:
    """What the largest pile of a kind scores, with its bonus."""
    return state.board.cards.worth(kind, max(ending.holdings(state, kind).values()))
