"""Who is likely to reach each chest, judged from the steps that everyone has still to take."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import zip_longest
from math import exp, sqrt

from game.rules.island import turn
from game.rules.island.state import State
from game.rules.island.terrain import Terrain

Hauls = tuple[float, ...]
"""The cards that each seat can expect still to draw."""

NEARNESS = 2.2
"""A claim to a chest falls off as this power of the steps to it."""


def rings(terrain: Terrain, start: int, empty: int) -> Iterator[int]:
    """The empty squares of `start`, then those one step further off, and so on."""
    ring = start & empty
    while ring:
        yield ring
        empty ^= ring
        ring = terrain.neighbours(ring) & empty


def cards_in(terrain: Terrain, squares: int) -> int:
    return _cards_in(terrain.numbered, squares & terrain.chests)


@lru_cache(maxsize=4096)
def _cards_in(numbered: tuple[int, ...], chests: int) -> int:
    return sum(n * (chests & bits).bit_count() for n, bits in enumerate(numbered, 1))


def in_hand(state: State) -> int:
    """The cards in chests that the player in turn has won, and has yet to see."""
    return state.to_draw + sum(turn.chest_size(state, chest) for chest in state.won)


def softmax(strengths: Sequence[float]) -> list[float]:
    most = max(strengths)
    weights = [exp(strength - most) for strength in strengths]
    total = sum(weights)
    return [weight / total for weight in weights]


def hauls(state: State) -> Hauls:
    counters = [pirate.counters for pirate in state.pirates]
    legacy = state.board.cards.legacy if state.last_turns is None else 0
    cards = shares(state.board.terrain, state.empty, counters, legacy)
    cards[state.seat - 1] += in_hand(state)
    return tuple(cards)


def shares(terrain: Terrain, empty: int, counters: Sequence[int], legacy: int) -> list[float]:
    """Each seat's expected cards from the chests on empty squares, and from the Legacy."""
    approaches = approaches_of(terrain, empty, counters)
    cards = chest_shares(terrain, empty, approaches, NEARNESS)
    # The more squares are still empty, the less a lead in territory is worth.
    doubt = 0.2 + 0.7 * sqrt(empty.bit_count())
    odds = softmax([squares / doubt for squares in _territories(empty, counters, approaches)])
    return [share + legacy * chance for share, chance in zip(cards, odds, strict=True)]


def approaches_of(terrain: Terrain, empty: int, counters: Sequence[int]) -> list[list[int]]:
    """For each seat, the squares that are one step away, then two, and so on."""
    return [
        list(rings(terrain, terrain.anchorages | terrain.neighbours(each), empty))
        for each in counters
    ]


def chest_shares(
    terrain: Terrain, empty: int, approaches: list[list[int]], nearness: float
) -> list[float]:
    # Chests at the same distances are shared alike, so they are kept together as one set.
    groups: list[tuple[int, tuple[float, ...]]] = [(terrain.chests & empty, ())]
    for approach in approaches:
        split = []
        for chests, claims in groups:
            for steps, ring in enumerate(approach, 1):
                if found := chests & ring:
                    split.append((found, (*claims, steps**-nearness)))
                    if not (chests := chests ^ found):
                        break
            else:
                split.append((chests, (*claims, 0.0)))
        groups = split
    cards = [0.0] * len(approaches)
    for chests, claims in groups:
        if total := sum(claims):
            prize = cards_in(terrain, chests) / total
            for index, claim in enumerate(claims):
                cards[index] += prize * claim
    return cards


def _territories(empty: int, counters: Sequence[int], approaches: list[list[int]]) -> list[int]:
    """Each seat's counters, and the empty squares to which nobody is nearer."""
    squares = [each.bit_count() for each in counters]
    unclaimed = empty
    for level in zip_longest(*approaches, fillvalue=0):
        before = unclaimed
        for index, ring in enumerate(level):
            squares[index] += (ring & before).bit_count()
            unclaimed &= ~ring
    return squares
