"""What the captain races for among three or more: cards, weighed by what they do to win.

Late cards count for more than early ones, since nobody is left to rob them or to answer their
cannons. So it gives up chests for land, which wins the last four cards of all. Between two
players this weighing measured weaker than plain cards.
"""

from collections.abc import Sequence
from itertools import zip_longest
from math import sqrt

from game.bots.island import race
from game.rules.island.terrain import Terrain

WON, LEGACY = 1.1, 2.5
"""A card in hand and a card of the Legacy, where one that is still raced for is 1."""
NEARNESS = 2.6
OWN, SHARED, WITHIN_REACH, EACH_NUMBER = 0.7, 0.1, 0.07, 0.33
"""In counters: a square that a seat is nearest to, alone or with others; one that it could take
now; and each number with which it could take one."""


def worths(terrain: Terrain, empty: int, counters: Sequence[int], legacy: int) -> list[float]:
    """For each seat, from the chests on empty squares and from the Legacy."""
    approaches = race.approaches_of(terrain, empty, counters)
    cards = race.chest_shares(terrain, empty, approaches, NEARNESS)
    doubt = 0.5 + 0.57 * sqrt(empty.bit_count())
    odds = race.softmax([land / doubt for land in _land(terrain, empty, counters, approaches)])
    return [share + LEGACY * legacy * chance for share, chance in zip(cards, odds, strict=True)]


def _land(
    terrain: Terrain, empty: int, counters: Sequence[int], approaches: list[list[int]]
) -> list[float]:
    """About how many counters each seat will end with, give or take one constant."""
    land = [float(each.bit_count()) for each in counters]
    for seat, approach in enumerate(approaches):
        for reach in approach[:1]:
            numbers = sum([bool(reach & squares) for squares in terrain.numbered])
            land[seat] += WITHIN_REACH * reach.bit_count() + EACH_NUMBER * numbers
    for level in zip_longest(*approaches, fillvalue=0):
        reached = shared = 0
        for ring in level:
            shared |= reached & ring
            reached |= ring
        own, shared = empty & ~shared, empty & shared
        for seat, ring in enumerate(level):
            land[seat] += OWN * (ring & own).bit_count() + SHARED * (ring & shared).bit_count()
        if not (empty := empty & ~reached):
            break
    return land
