"""What a pyramid is worth on each space. A small one far from any home is 100."""

from functools import lru_cache
from typing import NamedTuple

from game.bots.flag.ground import goals
from game.bots.tastes import Taste
from game.core.hexes import Hexagon, each
from game.rules.flag.state import State

MATERIAL = (100, 170, 230)
ADVANCE = (7, 6, 3)
"""For each step towards a rival's home."""
SIEGE = ((0, 40, 30, 15, 5), (0, 30, 35, 22, 14), (0, 25, 25, 25, 14))
"""By distance from a rival's home."""
GUARD = ((4, 16, 10), (10, 14, 8), (12, 14, 8))
"""By distance from its own home."""
CENTRE = 2
PREY = {1: (1, 0.05), 2: (0.6, 0.08)}
"""By the number of rivals: what their pyramids count for, and how much each point of urge adds.
Against two, an even trade helps the one who stays out of it."""
HASTE = 2
"""How much more an advance counts in a race."""
TURNS_TO_URGE, MOST_URGE = 12, 8
LEANINGS = {
    Taste.GREEDY: (1.25, 0.15),
    Taste.MISERLY: (0.9, 0.7),
    Taste.BOLD: (1.05, 1.8),
    Taste.FIERCE: (1.2, 1.1),
    Taste.PATIENT: (1, 1),
}
"""By how much each taste multiplies the worth of the rivals' pyramids, and of its own advance."""

Table = tuple[dict[int, int], ...]
"""For each size, the worth on each space."""


class Army(NamedTuple):
    """One of the two sides of a search."""

    worth: Table
    goal: int
    near: int
    """The spaces within three steps of the goal."""


def urge(state: State) -> int:
    """How hard to press, from 1 to `MOST_URGE`. It grows with a lead, and as the draw nears."""
    own = state.sides[state.seat - 1]
    lead = own.bit_count() - (state.occupied ^ own).bit_count()
    return min(MOST_URGE, 1 + max(0, lead) + state.quiet // TURNS_TO_URGE)


def quarry(state: State) -> int | None:
    """The clearly weaker of two rivals. Their home will fall to somebody, so it is a race."""
    counts = sorted(
        (state.sides[seat - 1].bit_count(), seat) for seat in state.playing if seat != state.seat
    )
    (fewest, weaker), (most, _stronger) = counts[0], counts[-1]
    return weaker if most - fewest >= 2 else None


def armies(
    state: State, seat: int, urge: int = 0, quarry: int | None = None, taste: Taste = Taste.PATIENT
) -> tuple[Army, Army]:
    """A seat, and its rivals as one side. Urge makes it keener to advance and to trade."""
    grid, home, goal = state.board.grid, state.board.home(seat), goals(state, seat)
    share, rise = PREY[len(state.playing) - 1]
    hunger, daring = LEANINGS[taste]
    aim, haste = (state.board.home(quarry), HASTE) if quarry else (goal, 1)
    return (
        _army(grid, home, goal, aim, 1, daring * (haste + 0.25 * urge)),
        _army(grid, goal, home, home, hunger * (share + rise * urge), 1),
    )


@lru_cache(maxsize=128)
def _army(grid: Hexagon, home: int, goal: int, aim: int, material: float, advance: float) -> Army:
    to_aim, to_home = _distances(grid, aim), _distances(grid, home)
    to_centre = _distances(grid, grid.named[f"{chr(ord('a') + grid.radius)}{grid.radius + 1}"])

    def worth(size: int, space: int) -> int:
        away, back = to_aim[space], to_home[space]
        attack = ADVANCE[size] * (2 * grid.radius - away) + sum(SIEGE[size][away : away + 1])
        place = sum(GUARD[size][back : back + 1]) + CENTRE * (grid.radius - to_centre[space])
        return round(material * MATERIAL[size] + advance * attack + place)

    table = tuple({space: worth(size, space) for space in grid.names} for size in range(3))
    return Army(
        table, goal, sum(space for space, away in _distances(grid, goal).items() if away <= 3)
    )


def _distances(grid: Hexagon, origins: int) -> dict[int, int]:
    found: dict[int, int] = {}
    ring = seen = origins
    for distance in range(2 * grid.radius + 1):
        found |= dict.fromkeys(each(ring), distance)
        ring = grid.around(ring) & ~seen
        seen |= ring
    return found


def total(table: Table, side: int, sizes: tuple[int, ...]) -> int:
    return sum(
        worth[space]
        for worth, size in zip(table, sizes, strict=True)
        for space in each(side & size)
    )


def balance(state: State, seat: int, sides: tuple[Army, Army]) -> int:
    own = state.sides[seat - 1]
    ours, theirs = sides
    return total(ours.worth, own, state.sizes) - total(
        theirs.worth, state.occupied ^ own, state.sizes
    )


def strengths(state: State, score: int) -> dict[int, int]:
    """What each seat's pyramids are worth, given the balance that the seat in turn can reach."""
    found = {
        seat: total(armies(state, seat)[0].worth, state.sides[seat - 1], state.sizes)
        for seat in state.playing
    }
    found[state.seat] += score - balance(state, state.seat, armies(state, state.seat))
    return found
