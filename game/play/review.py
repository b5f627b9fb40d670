"""A finished game's decisions, weighed one by one in the background."""

from collections.abc import Callable

from game.bots import findings, tasks
from game.bots.tasks import Assessment
from game.bots.worker import Worker
from game.core.levels import PERSON
from game.match.match import Match
from game.match.puzzle import Puzzle
from game.match.setup import Player
from game.play.retry import Retry

SHOWINGS = 40
"""Results are taken in batches, or showing them would take the time that the worker needs."""
MOST_PUZZLES, COSTLY = 3, 0.05
"""For each person in a game; and the least winning chance that such a move gave up."""


class Review:
    def __init__(
        self, match: Match, worker: Worker, keep: Callable[[Player, Puzzle], object]
    ) -> None:
        """Once it is complete, `keep` is given each person's costliest moves, as puzzles."""
        self.assessments: list[Assessment] = []
        """One for each of the match's stops, as far as the worker has got."""
        self.complete = False
        self._stops, self._actions = match.stops(), match.now.actions()
        self._setup, self._holders, self._keep = match.setup, match.help.holders, keep
        self._advice, self._worker = match.help.advice, worker
        seats = len(match.setup.players)
        self._job = worker.ask(tasks.review, self._stops[0].position, seats, self._actions)

    @property
    def failed(self) -> bool:
        return self._job.failed

    def collect(self) -> bool:
        """Returns whether there is more to show."""
        done, results = self._job.done, self._job.results[:]
        batch = len(results) > len(self.assessments) + len(self._stops) // SHOWINGS
        if done == self.complete and not batch:
            return False
        self.assessments = [self._excused(index, each) for index, each in enumerate(results)]
        self.complete = done
        if done:
            self._make_puzzles()
        return True

    def retry(self, index: int) -> Retry | None:
        """For a person's mistake. Until the review is complete, it has the worker to itself."""
        each = self.assessments[index] if self.complete and self.assessments[index:] else None
        if each and each.better and each.seat not in self._setup.levels:
            return Retry(self._setup, self._stops[index], each.better, self._worker)
        return None

    def stop(self) -> None:
        self._worker.cancel()

    def _make_puzzles(self) -> None:
        stops = {stop.number: stop for stop in self._stops}
        for seat, holders in self._holders.items():
            alone = all(each.level == PERSON for each in holders)
            for slip in findings.mistakes(self.assessments, seat)[: MOST_PUZZLES * alone][::-1]:
                if slip.better and slip.cost >= COSTLY:
                    stop, lines = stops[slip.number], ((slip.better.action,),)
                    game, text = self._setup.rules.name, stop.position.text()
                    puzzle = Puzzle(game, text, lines, slip=self._actions[stop.played])
                    self._keep(self._setup.player(seat), puzzle)

    def _excused(self, index: int, assessment: Assessment) -> Assessment:
        """A hint comes from a longer search than the review's, so following one is no mistake."""
        stop = self._stops[index]
        position, advised = stop.position, self._advice.get(stop.played + 1, "")
        if not assessment.cost or advised not in position.legal():
            return assessment
        # By their results, since it may make no difference who attacks.
        followed = position.after(self._actions[stop.played]).state == position.after(advised).state
        return assessment._replace(cost=0, better=None) if followed else assessment
