"""What players add to the logbook by hand. No result is ever changed, so all can be undone."""

from collections.abc import Iterable
from typing import NamedTuple

from game.progress.facts import SeatFacts
from game.progress.night import GameNight
from game.progress.people import Person, id_by_name


class Merge(NamedTuple):
    id: str
    name: str
    into: str
    """Empty once they have been separated again."""


class Strike(NamedTuple):
    id: str
    struck: bool


Amendment = Person | Merge | Strike | GameNight
"""Each takes the place of any earlier one of its kind and id."""


class Amendments:
    def __init__(self, every: Iterable[Amendment] = ()) -> None:
        every = list(every)
        self.people = {each.id: each for each in every if isinstance(each, Person)}
        self.merges = {each.id: each for each in every if isinstance(each, Merge) and each.into}
        self.struck = {each.id for each in every if isinstance(each, Strike) and each.struck}
        self.nights = {each.id: each for each in every if isinstance(each, GameNight)}

    def owner(self, id: str) -> str:
        """Whose record an id's games are in."""
        path: list[str] = []
        while id in self.merges:
            if id in path:  # two computers have merged the same people, each the other way round
                return min(path[path.index(id) :])
            path.append(id)
            id = self.merges[id].into
        return id

    def holder(self, seat: SeatFacts) -> str:
        """A computer's level, or else a person's or a guest's id."""
        return seat.level or self.owner(id_in(seat))


def id_in(seat: SeatFacts) -> str:
    return seat.person or id_by_name(seat.name)
