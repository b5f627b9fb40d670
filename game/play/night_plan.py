"""A game night while it is being planned. It starts as the last one was."""

from game.core import boards
from game.match.setup import DEFAULT_NAMES
from game.play.crew import Crew
from game.progress.night import PEOPLE, ROUNDS, GameNight, Round, table_sizes
from game.progress.people import Person, spelling
from game.rules import GAMES

RECENT_GUESTS = 3


class NightPlan:
    def __init__(self, crew: Crew, last: GameNight | None) -> None:
        self._crew = crew
        regulars = (crew.person(each.person) for each in last.players) if last else crew.aboard
        self.people = list(dict.fromkeys(filter(None, regulars)))
        self.people = self.people if len(self.people) <= PEOPLE[-1] else []
        named = (each for each in crew.outsiders if not (each.ashore or each.name in DEFAULT_NAMES))
        self.guests = list(named)[:RECENT_GUESTS]
        self.head_starts = last.head_starts if last else True
        self.rounds = list(last.rounds) if last and len(last.rounds) in ROUNDS else []
        if not self.rounds:
            competitive = [name for name, rules in GAMES.items() if rules.seats[-1] > 1]
            for game in competitive[: ROUNDS[-1]]:
                self.add_round(game)

    @property
    def ready(self) -> bool:
        return len(self.people) in PEOPLE and len(self.rounds) in ROUNDS

    def has(self, person: Person) -> bool:
        return any(each.id == person.id for each in self.people)

    def toggle(self, person: Person) -> None:
        others = [each for each in self.people if each.id != person.id]
        self.people = others if self.has(person) else [*others, person]

    def add_guest(self, guest: Person) -> None:
        """One of a name that is here already is the same guest."""
        if all(spelling(each.name) != spelling(guest.name) for each in self.guests):
            self.guests.append(guest)
            self.toggle(guest)

    def add_person(self, person: Person) -> None:
        """Someone new to the crew takes the place of the guest whose games they have taken over."""
        self.guests, self.people = (
            [each for each in group if self._crew.amendments.owner(each.id) != person.id]
            for group in (self.guests, self.people)
        )
        self.toggle(person)

    def add_round(self, game: str) -> None:
        rules = GAMES[game]
        self.rounds.append(Round(game, rules.first_board or rules.standard_board(rules.seats[0])))

    def boards_for(self, game: str) -> list[str]:
        """Those that suit its smallest table."""
        rules, size = GAMES[game], self._smallest_table(game)
        return [
            name for name in boards.bundled(rules) if size in boards.choose(rules, name, None).seats
        ]

    def board_title(self, index: int) -> str:
        return self.rounds[index].board_for(self._smallest_table(self.rounds[index].game)).name

    def next_board(self, index: int) -> None:
        game = self.rounds[index].game
        names, now = self.boards_for(game), boards.titles(GAMES[game])[self.board_title(index)]
        self.rounds[index] = Round(game, names[(names.index(now) + 1) % len(names)])

    def _smallest_table(self, game: str) -> int:
        return min(table_sizes(game, min(max(len(self.people), PEOPLE[0]), PEOPLE[-1])))
