"""What is printed on the land: anchorages, chests and numbers."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import cycle, islice

from game.core.grid import AROUND, SIDES, Square
from game.core.lots import Lots

NUMBERS = range(1, 7)
CHEST_SIZES = (6, 5, 1, 2, 4, 3)
"""Dealt round and round, these put 60 cards in 17 chests, 95 in 26 and 123 in 35."""
MOST_CHESTS = 35
_LIKENESS = {way: 100 if way in SIDES else 2 for way in AROUND}
"""A number avoids its like diagonally, unless it has fallen this many squares behind the rest."""


def drop_anchors(size: int, shore: Sequence[Square], lots: Lots) -> dict[Square, int]:
    """The numbers repeat in one order round the shore, so each is found on every side."""
    count = len(NUMBERS) * max(3, (size + 2) // 4)
    start = lots.between(0, len(shore) - 1)
    spaced = (shore[(start + index * len(shore) // count) % len(shore)] for index in range(count))
    return dict(zip(spaced, cycle(lots.shuffled(NUMBERS))))


def bury_chests(
    size: int, inland: Sequence[Square], anchorages: Mapping[Square, int], lots: Lots
) -> dict[Square, int]:
    """Each goes where there is most room. Empty if two would have to share a side."""
    count = min(MOST_CHESTS, round((size - 3) * (size - 3) * 0.213))
    landings = {square.step(way) for square in anchorages for way in SIDES}
    # Beside an anchorage is worse than two squares from a chest, and better than corner to corner.
    room = {each: 3 if each in landings else 2 * size for each in lots.shuffled(inland)}
    chests: list[Square] = []
    for _chest in range(count):
        chest = max(room, key=room.__getitem__)
        if room.pop(chest) <= 1:
            return {}
        chests.append(chest)
        room = {each: min(space, _squared_gap(each, chest)) for each, space in room.items()}
    return _fill(chests, anchorages, lots)


def _fill(
    chests: Sequence[Square], anchorages: Mapping[Square, int], lots: Lots
) -> dict[Square, int]:
    """The richest lie furthest from the anchorages, and each avoids the numbers beside it."""
    sizes = sorted(islice(cycle(CHEST_SIZES), len(chests)))
    filled: dict[Square, int] = {}
    for chest in sorted(chests, key=lambda at: min(map(at.gap, anchorages)) + 2 * lots.fraction()):
        beside = [anchorages.get(chest.step(way)) for way in SIDES]
        filled[chest] = min(sizes, key=beside.__contains__)
        sizes.remove(filled[chest])
    return filled


def _squared_gap(one: Square, other: Square) -> int:
    return (one.file - other.file) ** 2 + (one.rank - other.rank) ** 2


def number_land(
    land: Sequence[Square], given: Mapping[Square, int], lots: Lots
) -> dict[Square, int]:
    """Gives each remaining square the rarest number that is not beside it."""
    numbers = dict(given)
    used = Counter(numbers.values())
    for square in land:
        if square not in numbers:
            cost = used.copy()
            for way, likeness in _LIKENESS.items():
                cost[numbers.get(square.step(way), 0)] += likeness
            numbers[square] = min(lots.shuffled(NUMBERS), key=cost.__getitem__)
            used[numbers[square]] += 1
    return numbers
