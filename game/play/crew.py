"""The people who play on this computer, and what the logbook says of them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.core import letters
from game.core.document import FileError
from game.core.language import _
from game.match.setup import COLOURS, LONGEST_NAME, Player
from game.progress import achievements
from game.progress.amendments import Amendment, Amendments, Merge, Strike
from game.progress.facts import GameFacts
from game.progress.honours import Achievement
from game.progress.people import Person, id_by_name, is_by_name, spelling
from game.progress.standings import Career, Rank, Standings
from game.storage.home import Home
from game.storage.logbook import Ledger, Logbook


class Earned(NamedTuple):
    """What one game has brought, and to whom."""

    people: Sequence[Person]
    prize: Achievement | Rank


class Crew:
    """It knows nobody until it is refreshed. What cannot be written ends in a notice."""

    def __init__(self, home: Home, logbook: Logbook) -> None:
        self._home, self._logbook, self._ledger = home, logbook, Ledger(home, logbook)
        self._people: dict[str, Person] = {}

    def refresh(self) -> None:
        """Raises `FileError` if the logbook cannot be read."""
        self._ledger.refresh()
        by_name = {id: self._as_last_seen(id) for id in self.standings.careers if is_by_name(id)}
        everyone = (by_name | self.amendments.people).values()
        self._people = {
            each.id: each
            for each in sorted(everyone, key=lambda each: (spelling(each.name), each.id))
            if self.amendments.owner(each.id) == each.id
        }

    def try_to_refresh(self) -> bool:
        """For whatever can go on without the logbook."""
        try:
            self.refresh()
        except FileError as error:
            self._home.warn_once(str(error))
            return False
        return True

    @property
    def standings(self) -> Standings:
        return self._ledger.standings

    @property
    def amendments(self) -> Amendments:
        return self._ledger.amendments

    # Who is who

    @property
    def aboard(self) -> list[Person]:
        return [each for each in self._people.values() if not each.ashore]

    @property
    def outsiders(self) -> list[Person]:
        """Those who are ashore, and one guest of each name. The last to play come first."""
        careers = self.standings.careers
        latest = sorted(self._guests(), key=lambda id: careers[id].last_played)
        guests = {spelling(careers[id].name): self._as_last_seen(id) for id in latest}
        everyone = [*(each for each in self._people.values() if each.ashore), *guests.values()]
        return sorted(everyone, key=lambda each: self.career(each.id).last_played, reverse=True)

    def person(self, id: str) -> Person | None:
        """Whoever on the wall has this id's record."""
        found = self._people.get(self.amendments.owner(id))
        return found if found and not found.ashore else None

    def is_guest(self, player: Player) -> bool:
        return self.try_to_refresh() and not self.person(player.person)

    def anyone(self, id: str) -> Person | None:
        """The same, or else someone who is ashore, or a guest who has played."""
        id = self.amendments.owner(id)
        return self._people.get(id) or (
            self._as_last_seen(id) if id in self.standings.careers else None
        )

    def recognise(self, player: Player) -> Player:
        """With today's name and face, if they are one of the crew. They keep the seat's colour."""
        found = self.person(player.person or id_by_name(player.name))
        return found.player._replace(colour=player.colour) if found else player

    def career(self, id: str) -> Career:
        return self.standings.careers.get(self.amendments.owner(id)) or Career()

    def other_names(self, person: Person) -> list[Person]:
        """Those who have been merged into them, one of each name."""
        own = {
            spelling(each.name): self.amendments.people.get(each.id)
            or Person(each.id, each.name, person.colour)
            for each in self._merged_into(person)
            if each.id != person.id
        }
        return list(own.values())

    def games_between(self, one: Person, other: Person) -> int:
        return len({*self.career(one.id).games} & {*self.career(other.id).games})

    def games(self, ids: Sequence[str]) -> list[GameFacts]:
        try:
            return self._logbook.games(ids)
        except FileError as error:
            self._home.warn_once(str(error))
            return []

    def earned_in(self, game_id: str) -> list[Earned]:
        """The ranks first."""
        ranks, keepsakes = list[Earned](), defaultdict[str, list[Person]](list)
        for person in self.aboard:
            career = self.career(person.id)
            promoted = (each for each in career.standings.values() if each.promoted_in == game_id)
            ranks += (Earned([person], each.rank) for each in promoted)
            for name, (_when, id) in career.keepsakes.items():
                if id == game_id:
                    keepsakes[name].append(person)
        known = achievements.by_keepsake()
        return [*ranks, *(Earned(people, known[name]) for name, people in keepsakes.items())]

    # Changes. Each returns whether it has been made.

    def keep(self, person: Person) -> bool:
        """Someone new takes over the games that they have played as a guest of that name."""
        guests = [] if person.id in self._people else self._guests_called(person.name)
        if person.id in self._guests():
            guests += self._guests_called(self.career(person.id).name)
        return self.amend(person, *self._merges(guests, person))

    def merge(self, other: Person, into: Person) -> bool:
        if other.id in self._people:
            return self.amend(into, other, Merge(other.id, other.name, into.id))
        return self.amend(into, *self._merges(self._guests_called(other.name), into))

    def separate(self, other: Person, person: Person) -> bool:
        merged = self._merged_into(person)
        # The person's own merge is there only if it closes a circle, which must be opened too.
        undone = (
            e for e in merged if spelling(e.name) == spelling(other.name) or e.id == person.id
        )
        return self.amend(*(each._replace(into="") for each in undone))

    def strike(self, game_id: str, struck: bool) -> bool:
        return self.amend(Strike(game_id, struck))

    def amend(self, *amendments: Amendment) -> bool:
        try:
            self._logbook.amend(*amendments)
            self.refresh()
        except FileError as error:
            self._home.notices.append(
                _("{problem} Nothing has been changed.").format(problem=error)
            )
            return False
        return True

    def _merged_into(self, person: Person) -> list[Merge]:
        merges, owner = self.amendments.merges, self.amendments.owner
        return [each for each in merges.values() if owner(each.id) == person.id]

    def _guests(self) -> list[str]:
        return [id for id in self.standings.careers if id not in self._people]

    def _guests_called(self, name: str) -> list[str]:
        return [id for id in self._guests() if spelling(self.career(id).name) == spelling(name)]

    def _merges(self, guests: Iterable[str], into: Person) -> list[Merge]:
        return [Merge(id, self.career(id).name, into.id) for id in set(guests) - {into.id}]

    def _as_last_seen(self, id: str) -> Person:
        career = self.standings.careers[id]
        name = letters.cut(career.name.strip(), LONGEST_NAME) or "?"
        return Person(id, name, career.colour if career.colour in COLOURS else COLOURS[0])
