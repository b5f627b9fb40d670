"""The nine levels. Below the captain, each now and then decides by eye."""

from random import Random
from typing import NamedTuple

from game.bots.engine import Budget, ladder
from game.bots.island import leanings, race, squares
from game.bots.island.outlook import Outlook
from game.bots.island.plunder import DONE, PlunderPlanner, glance
from game.bots.tastes import Taste
from game.core.machine import Position
from game.rules.island import placing
from game.rules.island.state import State

PLANNING_STEPS = 8000
"""The hands that the captain may weigh for one decision at full work."""
LEAST_STEPS = 400


class Cunning(NamedTuple):
    hasty: float
    """How often it sees chests but not enclosures or rivals, and cards but not their points."""
    forgets: float
    """How often, in haste, it overlooks one of its dice, the anchorages or the Locker."""
    misjudges: float
    """Its usual error in what a square is worth, in cards."""


SKILLS = (
    Cunning(1.0, 0.72, 0),
    Cunning(1.0, 0.25, 0),
    Cunning(0.85, 0.25, 1.0),
    Cunning(0.6, 0.25, 1.0),
    Cunning(0.42, 0.2, 0.9),
    Cunning(0.2, 0.15, 0.7),
    Cunning(0.08, 0.1, 0.5),
    Cunning(0.0, 0.0, 0.25),
)


def routine(position: Position[State]) -> str | None:
    """The action, if it needs no thought.

    Nobody else can use the Locker during a turn, so it is best left until every card is seen.
    """
    legal = position.legal()
    if len(legal) == 1 or position.phase in ("throw", "open"):
        return legal[0]
    return next((action for action in legal if action.startswith("salvage")), None)


def digger(
    skill: Cunning, taste: Taste, position: Position[State], rng: Random, budget: Budget
) -> str:
    state = position.state
    # Anybody pays attention in the last turns, when a cannon plainly decides the game.
    if state.last_turns is not None or position.phase in ("throw", "open"):
        return steady(position, rng, budget)
    if rng.random() < skill.hasty:
        return _by_eye(skill, taste, position, rng)
    if action := routine(position):
        return action
    if position.phase == "place":
        worths = squares.by_distance(state, budget)
        for action in worths:
            worths[action] += leanings.of_square(taste, state, action)
        return max(worths, key=lambda action: worths[action] + rng.gauss(0, skill.misjudges))
    outlook = Outlook(state, race.hauls(state))
    return max(
        position.legal(),
        key=lambda action: glance(state, action, outlook) + leanings.of_use(taste, state, action),
    )


def _by_eye(skill: Cunning, taste: Taste, position: Position[State], rng: Random) -> str:
    state, legal = position.state, position.legal()

    def pile(action: str) -> int:
        return state.mover.held(action.split()[-1])

    if position.phase == "discard":
        return min(reversed(legal), key=pile)
    if position.phase == "plunder":
        if rng.random() < skill.forgets:
            return DONE
        return routine(position) or max(
            (action for action in legal if action != DONE),
            key=lambda action: (leanings.of_use(taste, state, action), pile(action)),
            default=DONE,
        )
    terrain, playable = state.board.terrain, placing.playable(state)
    if rng.random() < skill.forgets:
        playable = playable & terrain.numbered[rng.choice(state.dice) - 1] or playable
    if rng.random() < skill.forgets:
        playable = playable & terrain.neighbours(state.mover.counters) or playable
    rings = race.rings(terrain, leanings.coveted(taste, state), state.empty)
    nearest = next((ring & playable for ring in rings if ring & playable), playable)
    liked = [f"place {each}" for each in terrain.squares(playable & terrain.chests or nearest)]
    rng.shuffle(liked)
    return max(liked, key=lambda action: leanings.of_square(taste, state, action))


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


CHOOSERS = ladder(digger, SKILLS, captain)
