"""What a game's players can be praised for, and how their results are weighed."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.core.language import Phrase
from game.progress.facts import GameFacts, SeatFacts
from game.progress.ratings import Marks, Merit


class Outing(NamedTuple):
    """One person's part in one game."""

    game: GameFacts
    seat: SeatFacts
    kinds_played: int = 1
    """How many of the games they have now finished."""
    at_a_night: bool = False


class Achievement(NamedTuple):
    keepsake: str
    """The thing that it puts on the wall, which also names it."""
    title: Phrase
    task: Phrase
    earned_by: Callable[[Outing], object]


class Praise(NamedTuple):
    """Something true that can be said of any seat that has some of a tally or a feat."""

    figure: str
    notable: int
    """An amount that would be remarked on, to weigh one kind of praise against another."""
    title: Phrase
    """For a seat that has the most at its table."""
    sentence: Callable[[int], str]
    """With the placeholder `count`."""


def _by_score(seat: SeatFacts) -> Merit:
    return [seat.won, seat.score or 0]


class Honours(NamedTuple):
    marks: Marks = Marks()
    achievements: Sequence[Achievement] = ()
    praises: Sequence[Praise] = ()
    merit: Callable[[SeatFacts], Merit] = _by_score
    merit_in_words: Callable[[Merit], str] | None = None
    """For a game for one, in which those who come later have a result to beat."""

    def merits(self, game: GameFacts) -> list[Merit]:
        drawn = game.seats[1:] and not any(seat.won for seat in game.seats)
        return [[0] if drawn else self.merit(seat) for seat in game.seats]


def at_least(amount: int, figure: str) -> Callable[[Outing], bool]:
    return lambda outing: outing.seat.figure(figure) >= amount
