"""Who is likely to reach each chest, judged from the steps that everyone has still to take."""

from collections.abc import Iterator, Sequence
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
    chests = squares & terrain.chests
    return sum(n * (chests & bits).bit_count() for n, bits in enumerate(terrain.numbered, 1))


def in_hand(state: State) -> int:
    """The cards in chests that the player in turn has won, and has yet to see."""
    return state.to_draw + sum(turn.chest_size(state, chest) for chest in state.won)


def softmax(strengths: Sequence[float]) -> list[float]:
    most = max(strengths)
    weights = [exp(strength - most) for strength in strengths]
    total = sum(weights)
    return [weight / total for weight in weights]


def legacy_odds(territories: Sequence[float], empty: int) -> list[float]:
    """The more squares are still empty, the less a lead in territory is worth."""
    doubt = 0.2 + 0.7 * sqrt(empty.bit_count())
    return softmax([territory / doubt for territory in territories])


def hauls(state: State) -> Hauls:
    terrain = state.board.terrain
    approaches = [
        list(rings(terrain, terrain.anchorages | terrain.neighbours(each.counters), state.empty))
        for each in state.pirates
    ]
    cards = _chest_shares(terrain, approaches)
    cards[state.seat - 1] += in_hand(state)
    if state.last_turns is None:
        for index, odds in enumerate(legacy_odds(_territories(state, approaches), state.empty)):
            cards[index] += odds * state.board.cards.legacy
    return tuple(cards)


def _chest_shares(terrain: Terrain, approaches: list[list[int]]) -> list[float]:
    # Chests at the same distances are shared alike, so they are kept together as one set.
    groups: list[tuple[int, tuple[float, ...]]] = [(terrain.chests, ())]
    for approach in approaches:
        split = []
        for chests, claims in groups:
            for steps, ring in enumerate(approach, 1):
                if found := chests & ring:
                    split.append((found, (*claims, steps**-NEARNESS)))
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


def _territories(state: State, approaches: list[list[int]]) -> list[float]:
    """Each seat's counters, and the empty squares to which nobody is nearer."""
    squares = [pirate.counters.bit_count() for pirate in state.pirates]
    unclaimed = state.empty
    for level in zip_longest(*approaches, fillvalue=0):
        before = unclaimed
        for index, ring in enumerate(level):
            squares[index] += (ring & before).bit_count()
            unclaimed &= ~ring
    return [*squares]
