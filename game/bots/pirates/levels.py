"""The nine levels. Below the captain, each now and then plays a die without planning the turn."""

from math import inf, log, sqrt
from random import Random
from typing import NamedTuple

from game.bots.engine import Budget, ladder
from game.bots.pirates import leanings, turns
from game.bots.pirates.search import EFFORT, Search
from game.bots.pirates.value import value
from game.bots.tastes import Taste
from game.core.machine import Position
from game.rules.pirates import sailing
from game.rules.pirates.state import SAND_BAR, State

GOLD = 0.55
"""About what a gold piece adds to the log-odds of winning, times the root of the gold to find."""


class Seamanship(NamedTuple):
    hasty: float
    """How often it plays one die by eye, blind to the other die and to what is behind it."""
    overlooks: float
    """How often, in haste, it fails to notice a prize."""
    blur: float
    """Its usual error in what a plan is worth, in gold."""
    leans: float
    """How far its taste sways a plan."""


SKILLS = (
    Seamanship(1.0, 0.8, 0, 0),
    Seamanship(1.0, 0.57, 0, 0),
    Seamanship(1.0, 0.68, 0, 0),
    Seamanship(0.84, 0.38, 1.0, 1.0),
    Seamanship(0.39, 0.3, 1.0, 1.0),
    Seamanship(0.35, 0.3, 1.0, 1.0),
    Seamanship(0.03, 0.2, 0.7, 1.0),
    Seamanship(0.0, 0.0, 0.9, 0.8),
)


def sailor(
    skill: Seamanship, taste: Taste, position: Position[State], random: Random, budget: Budget
) -> str:
    state, legal = position.state, position.legal()
    if len(legal) == 1:
        return legal[0]
    plans = turns.plans(state)
    if wins := [action for lull, action in plans.items() if lull.winners]:
        return wins[0]
    if random.random() < skill.hasty:
        return max(legal, key=lambda action: _by_eye(skill, taste, state, action, random))
    # A gold piece moves the odds less in a long race.
    gold = GOLD / sqrt(state.goal - state.mover.chest + 4)

    def appeal(lull: State) -> float:
        chance = value(lull)[state.seat - 1]
        bias = skill.leans * leanings.liking(taste, state, lull) + random.gauss(0, skill.blur)
        return log(chance / (1 - chance)) + gold * bias if chance < 1 else inf

    return plans[max(plans, key=appeal)]


def _by_eye(skill: Seamanship, taste: Taste, state: State, action: str, random: Random) -> float:
    """In gold: a prize if it is noticed, and otherwise the way that the pirate is bound."""
    before, last, after = state.mover, state.board.last, sailing.sail(state, action)[0]
    point = after.mover.point
    laden = before.hold >= min(leanings.NEST_EGGS[taste], state.goal - before.chest)
    if point == SAND_BAR:
        return before.hold if laden else -inf
    prize = after.mover.hold - before.hold if random.random() > skill.overlooks else 0
    if taste is Taste.FIERCE:
        prize += leanings.GRUDGE * leanings.sunk(state, after)
    to_go = min(point, last + 1 - point) if laden else abs(point - leanings.haunt(taste, state))
    return prize - (to_go + random.gauss(0, 2)) / last


def captain(position: Position[State], random: Random, budget: Budget) -> str:
    legal = position.legal()
    if len(legal) == 1:
        return legal[0]
    search = Search(position.state, EFFORT, budget)
    return search.plans[search.best(search.contenders(), random)]


CHOOSERS = ladder(sailor, SKILLS, captain)
