"""A person's daily challenges. Each counts for its own date, whenever it is played."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from game.match.setup import PUZZLE
from game.progress.attempts import Attempt

FORGIVEN = 1
"""So many days in a row may be missed without ending a streak."""


class FirstTries(NamedTuple):
    puzzle: Attempt | None = None
    game: Attempt | None = None


class Diary:
    def __init__(self, attempts: Iterable[Attempt]) -> None:
        self.days: dict[date, FirstTries] = {}
        for attempt in (each for each in attempts if each.day):
            puzzle, game = self.on(day := date.fromisoformat(attempt.day))
            if attempt.kind == PUZZLE:
                self.days[day] = FirstTries(puzzle or attempt, game)
            else:
                self.days[day] = FirstTries(puzzle, game or attempt)

    def on(self, day: date) -> FirstTries:
        return self.days.get(day, FirstTries())

    def streak(self, today: date) -> int:
        """The days played in the run that is still alive. A clock that is set back ends none."""
        alive = (run for run in self._runs() if (today - run[-1]).days <= FORGIVEN + 1)
        return len(next(alive, ()))

    @property
    def best_streak(self) -> int:
        return max(map(len, self._runs()), default=0)

    def _runs(self) -> list[list[date]]:
        runs: list[list[date]] = []
        for day in sorted(self.days):
            if not runs or (day - runs[-1][-1]).days > FORGIVEN + 1:
                runs.append([])
            runs[-1].append(day)
        return runs
