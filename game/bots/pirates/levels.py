"""The three computer players."""

from math import inf, log, sqrt
from random import Random

from game.bots.engine import Budget
from game.bots.pirates import turns
from game.bots.pirates.search import EFFORT, Search
from game.bots.pirates.value import value
from game.core.machine import Position
from game.rules.pirates import sailing
from game.rules.pirates.state import SAND_BAR, State

OVERSIGHT = 0.4
"""How often the deckhand fails to notice a prize."""
NEST_EGG = 3
"""The hold with which the deckhand heads for port."""
BLUR = 0.55
"""How roughly the mate judges a plan. This much is an error of about one gold."""


def deckhand(position: Position[State], random: Random, budget: Budget) -> str:
    """Plays one die at a time, ignores danger, misses prizes and hurries home with small sums."""
    state, legal = position.state, position.legal()
    if len(legal) == 1:
        return legal[0]
    before, last = state.mover, state.board.last
    laden = before.hold >= min(NEST_EGG, state.goal - before.chest)

    def appeal(action: str) -> float:
        after = sailing.sail(state, action)[0]
        pirate = after.mover
        if after.winners:
            return inf
        if pirate.point == SAND_BAR:
            return before.hold if laden else -inf
        prize = pirate.hold - before.hold if random.random() > OVERSIGHT else 0
        to_go = (
            min(pirate.point, last + 1 - pirate.point) if laden else abs(pirate.point - last / 2)
        )
        return prize - (to_go + random.gauss(0, 2)) / last

    return max(legal, key=appeal)


def mate(position: Position[State], random: Random, budget: Budget) -> str:
    """Plans both dice by a rough reading of the value function, and looks no further."""
    state, legal = position.state, position.legal()
    if len(legal) == 1:
        return legal[0]
    # A gold piece moves the odds less in a long race, so the blur shrinks with it.
    blur = BLUR / sqrt(state.goal - state.mover.chest + 4)

    def appeal(lull: State) -> float:
        chance = value(lull)[state.seat - 1]
        return log(chance / (1 - chance)) + random.gauss(0, blur) if chance < 1 else inf

    plans = turns.plans(state)
    return plans[max(plans, key=appeal)]


def captain(position: Position[State], random: Random, budget: Budget) -> str:
    legal = position.legal()
    if len(legal) == 1:
        return legal[0]
    search = Search(position.state, EFFORT, budget)
    return search.plans[search.best(search.contenders(), random)]
