"""How everyone stands. Games are added oldest first, so a new one costs only itself."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from game.core.levels import LEVELS
from game.core.options import settle
from game.progress import achievements
from game.progress.amendments import Amendments, id_in
from game.progress.facts import GameFacts, SeatFacts
from game.progress.games import honours_of
from game.progress.honours import Outing
from game.progress.night import ID_LENGTH
from game.progress.ratings import Marks, Merit, Rating, rate
from game.rules import GAMES


class Rank(NamedTuple):
    level: str
    """Ranks are named after the opponents whom they match."""
    progress: float
    """Towards the next, from 0 to 1."""


@dataclass
class Standing:
    """One person's games of one kind."""

    played: int = 0
    won: int = 0
    assisted: int = 0
    assisted_wins: int = 0
    streak: int = 0
    """An assisted win neither lengthens it nor ends it."""
    best_streak: int = 0
    against: dict[str, list[int]] = field(default_factory=dict)
    """For each rival, the games in which one of the two won: this person's, and the rival's."""
    stars: dict[str, int] = field(default_factory=dict)
    """The best on each board."""
    assisted_stars: dict[str, int] = field(default_factory=dict)
    rating: Sequence[float] = ()
    course: list[Sequence[float]] = field(default_factory=list)
    """After each rated game: its number among those of its kind, and their place as a level."""
    height: float = 1
    """The rank, as a level with a fraction. It never falls."""
    promoted_in: str = ""
    """The id of the game that brought the rank."""

    @property
    def rank(self) -> Rank:
        level = LEVELS[int(self.height) - 1]
        return Rank(level, 1 if level == LEVELS[-1] else self.height % 1)

    def rating_on(self, marks: Marks) -> Rating:
        return Rating(*self.rating) if self.rating else marks.newcomer


@dataclass
class Career:
    """A person's or a guest's, with the name and colour that they last played under."""

    name: str = ""
    colour: str = ""
    last_played: str = ""
    games: list[str] = field(default_factory=list)
    """Their ids, with those that are struck out."""
    standings: dict[str, Standing] = field(default_factory=dict)
    keepsakes: dict[str, Sequence[str]] = field(default_factory=dict)
    """When each was earned, and the id of the game."""


@dataclass
class Standings:
    """It is all plain data, so that it can be kept as JSON."""

    careers: dict[str, Career] = field(default_factory=dict)
    games: list[str] = field(default_factory=list)
    days: dict[str, list[str]] = field(default_factory=dict)
    """For each kind of game, the day of each that was rated."""
    night_results: dict[str, Sequence[Merit]] = field(default_factory=dict)

    @classmethod
    def from_plain(cls, data: dict[str, Any]) -> "Standings":
        whole = cls(**data)
        for id, values in data["careers"].items():
            standings = {game: Standing(**each) for game, each in values["standings"].items()}
            whole.careers[id] = Career(**values | {"standings": standings})
        return whole

    def of(self, id: str, game: str) -> Standing:
        career = self.careers.get(id)
        return (career and career.standings.get(game)) or Standing()

    def add(self, game: GameFacts, amendments: Amendments) -> None:
        holders = [amendments.holder(seat) for seat in game.seats]
        people = {id: seat for id, seat in zip(holders, game.seats, strict=True) if not seat.level}
        self.games.append(game.id)
        for id, seat in people.items():
            career = self.careers.get(id) or self.careers.setdefault(id, Career())
            career.games.append(game.id)
            career.last_played = game.ended
            if id_in(seat) == id or not career.name:
                career.name, career.colour = seat.name, seat.colour
        at_a_night, struck = game.id[:ID_LENGTH] in amendments.nights, game.id in amendments.struck
        merits = honours_of(game.game).merits(game)
        if at_a_night:
            self.night_results[game.id] = [] if struck else merits
        if struck:
            return
        # Someone who turns out to have played against themselves has neither won nor lost.
        alone = {id: seat for id, seat in people.items() if holders.count(id) == 1}
        for id, seat in alone.items():
            career = self.careers[id]
            standing = career.standings.get(game.game) or Standing()
            career.standings[game.game] = standing
            _count(standing, game, seat, holders)
            _reward(career, Outing(game, seat, len(career.standings), at_a_night))
        self._rate(game, holders, merits, alone)

    def _rate(
        self, game: GameFacts, holders: list[str], merits: list[Merit], people: dict[str, SeatFacts]
    ) -> None:
        marks = honours_of(game.game).marks
        if rated := [id for id, seat in people.items() if _is_rated(game, seat, marks)]:
            table = [
                marks.of(id) if id in LEVELS else self.of(id, game.game).rating_on(marks)
                for id in holders
            ]
            boosts = [marks.head_starts[seat.head_start] for seat in game.seats]
            if not table[1:]:
                table.append(Rating(marks.boards[game.board]))
                merits, boosts = [[game.seats[0].won], [not game.seats[0].won]], [0, 0]
            ratings = dict(zip(holders, rate(table, merits, boosts), strict=False))
            days = self.days.setdefault(game.game, [])
            for id in rated:
                standing = self.of(id, game.game)
                standing.rating = ratings[id]
                standing.course.append((len(days), round(marks.place(ratings[id].strength), 2)))
            days.append(game.ended[:10])
        for id in people:
            _promote(self.of(id, game.game), marks, game.id)


def _is_rated(game: GameFacts, seat: SeatFacts, marks: Marks) -> bool:
    if game.from_position or game.assisted(seat):
        return False
    if game.seats[1:]:
        return True
    # A board has a mark only as it was measured.
    return game.board in marks.boards and game.options == settle(GAMES[game.game].options, None)


def _count(standing: Standing, game: GameFacts, seat: SeatFacts, holders: list[str]) -> None:
    assisted = game.assisted(seat) or game.from_position
    standing.played += 1
    standing.won += seat.won
    standing.assisted += assisted
    standing.assisted_wins += assisted and seat.won
    standing.streak = standing.streak + (not assisted) if seat.won else 0
    standing.best_streak = max(standing.best_streak, standing.streak)
    if game.stars is not None:
        best = standing.assisted_stars if assisted else standing.stars
        best[game.board] = max(game.stars, best.get(game.board, 0))
    if not game.from_position:
        for id in {
            id for id, rival in zip(holders, game.seats, strict=True) if rival.won != seat.won
        }:
            standing.against.setdefault(id, [0, 0])[not seat.won] += 1


def _reward(career: Career, outing: Outing) -> None:
    """Hints do no harm, but a position can be composed, and a computer can be set to play."""
    if outing.game.from_position or len(outing.seat.holders) > 1:
        return
    for each in achievements.within_reach(outing.game.game):
        if each.keepsake not in career.keepsakes and each.earned_by(outing):
            career.keepsakes[each.keepsake] = outing.game.ended, outing.game.id


def _promote(standing: Standing, marks: Marks, game_id: str) -> None:
    """By what the rating is fairly sure of. Playing alone earns the second and third ranks."""
    strength, doubt = standing.rating_on(marks)
    proved = marks.place(strength - doubt) if standing.rating else 1
    served = min(1 + standing.played / 10, 2 + (standing.played - 10) / 40, 3)
    height = min(len(LEVELS), max(standing.height, proved, served))
    if int(height) > int(standing.height):
        standing.promoted_in = game_id
    standing.height = height
