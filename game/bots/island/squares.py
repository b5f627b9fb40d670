"""Choosing a square. A square is worth the cards that its player can then expect."""

from game.bots.engine import Budget
from game.bots.island import race
from game.bots.island.search import Search
from game.rules.island import placing
from game.rules.island.state import State

SEARCH_WORK = 33_000
"""For one decision at full work, in the units of `Search.work_done`."""
FUNNEL = ((8, 4.0), (4, 0.8), (3, 0.4), (2, 0.15))
"""For each depth, how many squares are searched, and by how many cards they may trail."""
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
    for depth, (most, margin) in enumerate(FUNNEL):
        running, before = leaders(worths, most, margin), search.work_done
        foreseen = before + GROWTH * work_each * len(running)
        if len(running) == 1 or foreseen > budget.work * SEARCH_WORK:
            break
        try:
            worths = {action: search.weigh(action, depth) for action in running}
        except TimeoutError:
            break
        work_each = (search.work_done - before) / len(running)
    return worths
