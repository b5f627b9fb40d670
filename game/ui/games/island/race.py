"""The race for the chests, and for Davy Jones' Legacy."""

from functools import lru_cache

from game.core.grid import Square
from game.rules.island import ending
from game.rules.island.skirmish import leaders
from game.rules.island.state import State
from game.rules.island.terrain import Terrain

LAST_CHESTS = 4
"""With no more than these left, the table shows who is nearest to each."""


def chests_left(state: State) -> list[Square]:
    terrain = state.board.terrain
    return list(terrain.squares(terrain.chests & state.empty))


def last_chests(state: State) -> list[Square]:
    left = chests_left(state)
    return left if len(left) <= LAST_CHESTS else []


def cards_to_come(state: State) -> bool:
    """Whether any chest is still shut. The Legacy is the last."""
    return bool(state.last_turns is None or state.won or state.to_draw)


@lru_cache(maxsize=32)
def walks(terrain: Terrain, start: int, empty: int) -> dict[Square, int]:
    """The fewest counters that reach each chest, if the first goes on a square of `start`."""
    found: dict[Square, int] = {}
    ring, steps = start & empty, 1
    while ring:
        found |= dict.fromkeys(terrain.squares(ring & terrain.chests), steps)
        empty ^= ring
        ring, steps = terrain.neighbours(ring) & empty, steps + 1
    return found


def steps_to(state: State, chest: Square) -> dict[int, int]:
    """For each seat that can still get there, from its counters or from a free anchorage."""
    terrain, steps = state.board.terrain, {}
    for seat in state.seats:
        start = terrain.anchorages | terrain.neighbours(state.pirate(seat).counters)
        if count := walks(terrain, start, state.empty).get(chest):
            steps[seat] = count
    return steps


def nearest(state: State, chest: Square) -> tuple[int, ...]:
    """The seat that is nearest, or the two that are level. With more, nobody stands out."""
    steps = steps_to(state, chest)
    best = tuple(seat for seat in steps if steps[seat] == min(steps.values()))
    return best if len(best) <= 2 and any(state.pirate(seat).counters for seat in best) else ()


def legacy_leader(state: State) -> int | None:
    return sole_leader(ending.counters(state))


def sole_leader(figures: dict[int, int]) -> int | None:
    best = leaders(figures)
    return best[0] if len(best) == 1 else None
