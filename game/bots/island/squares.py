"""Choosing a square. A square is worth the cards that its player can then expect."""

from typing import NamedTuple

from game.bots.engine import Budget
from game.bots.island import race
from game.bots.island.search import Search
from game.rules.island import placing
from game.rules.island.state import State


class Funnel(NamedTuple):
    work: int
    """For one decision at full work, in the units of `Search.work_done`."""
    stages: tuple[tuple[int, float], ...]
    """For each depth, how many squares are searched, and by how many cards they may trail."""


DUEL = Funnel(40_000, ((8, 4.0), (4, 1.0), (3, 0.5), (2, 0.15)))
CROWD = Funnel(33_000, ((8, 4.0), (4, 0.8), (3, 0.4), (2, 0.15)))
GROWTH = 6
"""About how many times more work a square takes at each further depth."""


def by_distance(state: State, budget: Budget) -> dict[str, float]:
    """Every legal placing with its worth, or as many as there is time for."""
    worths = {}
    for action in placing.placings(state):
        worths[action] = race.hauls(placing.place(state, action)[0])[state.seat - 1]
        if budget.late:
            break
    return worths


def leaders(worths: dict[str, float], most: int, margin: float) -> list[str]:
    ranked = sorted(worths, key=lambda action: -worths[action])
    return [action for action in ranked[:most] if worths[ranked[0]] - worths[action] <= margin]


def by_search(state: State, worths: dict[str, float], budget: Budget) -> dict[str, float]:
    """Looks ever deeper at ever fewer squares, and gives the last full set of worths."""
    search, work_each = Search(state, budget), 0.0
    funnel = CROWD if search.crowded else DUEL
    for depth, (most, margin) in enumerate(funnel.stages):
        running, before = leaders(worths, most, margin), search.work_done
        foreseen = before + GROWTH * work_each * len(running)
        if len(running) == 1 or foreseen > budget.work * funnel.work:
            break
        try:
            worths = {action: search.weigh(action, depth) for action in running}
        except TimeoutError:
            break
        work_each = (search.work_done - before) / len(running)
    return worths
