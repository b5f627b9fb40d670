"""The choices of the pirate in turn, as buoys on the chart."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from game.match.moment import Moment
from game.rules.pirates.passages import Passage, passages
from game.rules.pirates.state import State
from game.ui.games.pirates.spots import ByWayOf
from game.ui.table.offers import Spot

MOST_BUOYS = 2
"""On one point. A third would hide its ships, and that route can be sailed a die at a time."""


class Buoy(NamedTuple):
    passage: Passage
    place: int
    """Where it floats."""
    spot: Spot
    """The whole place, if a click anywhere on that plays it; or else only the buoy."""


class Helm:
    """Remembers the one thing that a position does not: that the table is asking for a route."""

    def __init__(self) -> None:
        self._asked: tuple[Moment[State], int] | None = None

    def ask(self, moment: Moment[State], fork: int) -> None:
        self._asked = moment, fork

    def drop_question(self) -> None:
        self._asked = None

    def asking(self, moment: Moment[State]) -> int | None:
        """The place to which a route is to be chosen, if there is one."""
        return self._asked[1] if self._asked and self._asked[0] is moment else None

    def buoys(self, moment: Moment[State]) -> list[Buoy]:
        if moment.position.phase != "sail":
            return []
        by_place, fork = _by_place(moment.state), self.asking(moment)
        if fork is not None:
            return [Buoy(each, each.stops[0], each.stops[0]) for each in by_place[fork]]
        # A click on the ship's own point picks the ship up, so it must not sail there and back.
        taken = {moment.state.mover.point, *self.forks(moment)}
        return [
            Buoy(each, place, ByWayOf(each.stops[0], place) if i or place in taken else place)
            for place, arriving in by_place.items()
            for i, each in enumerate(arriving)
        ]

    def forks(self, moment: Moment[State]) -> list[int]:
        """The places that only both dice reach, and by routes that end differently."""
        if moment.position.phase != "sail":
            return []
        return [
            place
            for place, (first, *others) in _by_place(moment.state).items()
            if others and first.both_dice and place != moment.state.mover.point
        ]


@lru_cache(maxsize=4)
def _by_place(state: State) -> dict[int, list[Passage]]:
    """A move of one die comes first, and then the richest route."""
    found = defaultdict(list)
    for each in passages(state):
        found[each.stops[-1]].append(each)
    for place, arriving in found.items():
        arriving.sort(key=lambda it: (it.both_dice, -it.end.mover.hold - it.end.mover.chest))
        if state.board.holds(place):
            del arriving[MOST_BUOYS:]
    return dict(found)
