"""Rivers and lakes.

A river runs from corner to corner, and a corner goes by the square to its north-east. Each river,
with its lake, meets the sea once and meets no other, so it can never cut any land off.
"""

from collections.abc import Sequence
from itertools import pairwise

from game.core.grid import SIDES, Square
from game.core.lots import Lots
from game.rules.island.terrain import Side

Corner = Square
SHORTEST_RIVER = 3
LARGEST_LAKE = 6
"""Seven squares could surround an eighth."""
SIDES_TO_A_FORD = 4
TRIES = 12


class Waters:
    """Traces rivers upstream from mouths spaced round the shore. Every other one drains a lake."""

    def __init__(
        self, size: int, land: Sequence[Square], shore: Sequence[Square], lots: Lots
    ) -> None:
        self.lakes: list[Square] = []
        self.rivers: list[Side] = []
        self.fords: list[Side] = []
        self._size, self._lots = size, lots
        dry = set(land)
        self._inland = {corner for corner in land if dry.issuperset(_squares_at(corner))}
        self._free = set(self._inland)
        self._mouths: set[Corner] = set()
        count = (size + 1) // 3
        stretch = len(shore) // count
        for index in range(count):
            self._add_river(shore[index * stretch : (index + 1) * stretch], index % 2 == 0)

    def _add_river(self, stretch: Sequence[Square], from_lake: bool) -> None:
        corners = (corner for square in stretch for corner in _corners_of(square))
        mouths = [corner for corner in corners if corner not in self._inland]
        for _try in range(TRIES):
            course = self._trace(self._lots.one_of(mouths))
            lake = self._pool(course) if from_lake else []
            long_enough, shared = len(course) > SHORTEST_RIVER, course[0] in self._mouths
            if long_enough and not shared and bool(lake) == from_lake:
                self._keep(course, lake)
                return

    def _trace(self, mouth: Corner) -> list[Corner]:
        """Wanders, but makes for the middle more often than not, and never doubles back."""
        middle = Corner(self._size // 2, self._size // 2)
        course, passed = [mouth], set[Corner]()
        for _side in range(self._lots.between(self._size // 3, self._size // 2)):
            head = course[-1]
            ways = [each for each in map(head.step, SIDES) if each in self._free]
            ways = [each for each in ways if each not in passed]
            if not ways:
                break
            inwards = [each for each in ways if each.gap(middle) < head.gap(middle)]
            course.append(self._lots.one_of(ways + 2 * inwards))
            passed.update(map(head.step, SIDES))
        return course

    def _pool(self, course: Sequence[Corner]) -> list[Square]:
        """A lake that touches its river only at the source; empty if there is no room."""
        downstream = set(course[:-1])

        def fits(square: Square) -> bool:
            corners = _corners_of(square)
            return self._free.issuperset(corners) and downstream.isdisjoint(corners)

        lake: list[Square] = []
        banks = _squares_at(course[-1])
        largest = min(LARGEST_LAKE, self._size // 4)
        for _square in range(self._lots.between(max(1, largest - 1), largest)):
            if room := [each for each in banks if each not in lake and fits(each)]:
                lake.append(self._lots.one_of(room))
                banks = [square.step(way) for square in lake for way in SIDES]
        return lake

    def _keep(self, course: Sequence[Corner], lake: Sequence[Square]) -> None:
        self.lakes += lake
        self._mouths.add(course[0])
        self._free.difference_update(course, *map(_corners_of, lake))
        sides = [_side_along(*ends) for ends in pairwise(course)]
        # A ford at either end would only look like a shorter river.
        fords = sides[self._lots.between(1, 2) : -1 : SIDES_TO_A_FORD]
        self.fords += fords
        self.rivers += (side for side in sides if side not in fords)


def _corners_of(square: Square) -> list[Corner]:
    return [square.step((east, north)) for east in (0, 1) for north in (0, 1)]


def _squares_at(corner: Corner) -> list[Square]:
    return [corner.step((east, north)) for east in (-1, 0) for north in (-1, 0)]


def _side_along(start: Corner, end: Corner) -> Side:
    first, second = (square for square in _squares_at(start) if square in _squares_at(end))
    return first, second
