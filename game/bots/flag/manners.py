"""When to refuse a draw, and when to offer to resign."""

from game.bots.engine import Budget
from game.bots.flag import tactics, worth
from game.bots.flag.deepening import Finding, deepen
from game.bots.flag.search import DECISIVE, WIN, Search
from game.core.machine import Position
from game.rules.flag.state import State

NODES = 4000
"""Few enough for the window to wait for."""
LEAD = 50
"""Half a small pyramid. Less than this is only a matter of who is to move."""
OUTNUMBERED = 3
"""A side with no more than one pyramid to every so many of its rival's has no hope left."""
SOON = 4
"""Plies. A loss that is no further off is quicker to play than to discuss."""


def _outlook(position: Position[State], budget: Budget) -> Finding:
    state = position.state
    choices = tactics.shortlist(state, list(tactics.whole_turns(position)))
    return deepen(Search(state, worth.armies(state, state.seat), budget), choices, NODES)


def leaders(position: Position[State]) -> list[int]:
    """Those ahead of the seat that offers the draw, once the exchanges under way are over."""
    state, score = position.state, _outlook(position, Budget()).score
    strengths = worth.strengths(state, score)
    return [seat for seat in state.playing if strengths[seat] - strengths[state.seat] > LEAD]


def hopeless(position: Position[State], budget: Budget) -> bool:
    """Never among three, where a resignation would favour one rival over the other."""
    state = position.state
    if position.phase != "move" or len(state.playing) > 2:
        return False
    own, score = state.sides[state.seat - 1], _outlook(position, budget).score
    if abs(score) > DECISIVE:
        return SOON - WIN < score < 0
    return OUTNUMBERED * own.bit_count() <= (state.occupied ^ own).bit_count()
