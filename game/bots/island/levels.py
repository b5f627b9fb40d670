"""The three levels."""

from random import Random

from game.bots.engine import Budget
from game.bots.island import race, squares
from game.bots.island.outlook import Outlook
from game.bots.island.plunder import DONE, PlunderPlanner, glance
from game.core.machine import Position
from game.rules.island import placing
from game.rules.island.state import State

PLANNING_STEPS = 8000
"""The hands that the captain may weigh for one decision at full work."""
LEAST_STEPS = 400
WANDERS = 0.6
"""How often the deckhand settles for a square that is a step or two off the best line."""
FORGETS = 0.35
"""How often the deckhand overlooks a use of the Locker."""
MISJUDGES = 0.5
"""The mate's usual error in what a square is worth, in cards."""


def routine(position: Position[State]) -> str | None:
    """The action, if it needs no thought.

    Nobody else can use the Locker during a turn, so it is best left until every card is seen.
    """
    legal = position.legal()
    if len(legal) == 1 or position.phase in ("throw", "open"):
        return legal[0]
    return next((action for action in legal if action.startswith("salvage")), None)


def deckhand(position: Position[State], rng: Random, budget: Budget) -> str:
    """Sees a chest but not an enclosure or a rival, and counts cards but not their points."""
    state, legal = position.state, position.legal()
    if position.phase == "place":
        return _wander(state, rng)
    if position.phase == "discard":
        return min(legal, key=lambda action: (_pile(state, action), -legal.index(action)))
    if position.phase == "plunder":
        noticed = [action for action in legal if action != DONE and rng.random() > FORGETS]
        return max(noticed, key=lambda action: _pile(state, action), default=DONE)
    return legal[0]


def _pile(state: State, action: str) -> int:
    return state.mover.held(action.split()[-1])


def _wander(state: State, rng: Random) -> str:
    terrain, playable = state.board.terrain, placing.playable(state)
    rings = race.rings(terrain, terrain.chests, state.empty)
    options = [ring & playable for ring in rings if ring & playable] or [playable]
    astray = not playable & terrain.chests and rng.random() < WANDERS
    liked = sum(options[1:3]) if astray and options[1:] else options[0]
    return f"place {rng.choice(list(terrain.squares(liked)))}"


def mate(position: Position[State], rng: Random, budget: Budget) -> str:
    """`steady`, but it sizes up squares by eye, and so confuses those that are nearly as good."""
    if position.phase != "place" or routine(position):
        return steady(position, rng, budget)
    worths = squares.by_distance(position.state, budget)
    return max(worths, key=lambda action: worths[action] + rng.gauss(0, MISJUDGES))


def steady(position: Position[State], rng: Random, budget: Budget) -> str:
    """Judges each race by the steps to the chest, and weighs one cannon or discard at a time."""
    if action := routine(position):
        return action
    state = position.state
    if position.phase == "place":
        worths = squares.by_distance(state, budget)
        best = max(worths.values())
        return rng.choice([action for action, worth in worths.items() if worth == best])
    outlook = Outlook(state, race.hauls(state))
    return max(position.legal(), key=lambda action: glance(state, action, outlook))


def captain(position: Position[State], rng: Random, budget: Budget) -> str:
    """Searches the coming throws, and plans all of its cannons and discards together."""
    if action := routine(position):
        return action
    state = position.state
    if position.phase == "place":
        worths = squares.by_search(state, squares.by_distance(state, budget), budget)
        return max(worths, key=worths.__getitem__)
    steps = LEAST_STEPS + budget.work * PLANNING_STEPS
    return PlunderPlanner(state, 3, steps, budget).choose(state, position.legal())
