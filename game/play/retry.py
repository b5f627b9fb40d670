"""Another try at a move that the review called a mistake. Nothing is saved, and nothing counts."""

from dataclasses import replace
from typing import Any

from game.bots import tasks
from game.bots.tasks import Advice, Assessment
from game.bots.worker import Job, Worker
from game.match.match import Match
from game.match.moment import Moment
from game.match.setup import NO_DICE, Setup


class Retry:
    """The player makes one move, and it is judged as the review would judge it."""

    def __init__(self, setup: Setup, start: Moment[Any], better: Advice, worker: Worker) -> None:
        self.match = Match(replace(setup, real_dice=NO_DICE), start)
        self.better = better
        self._start, self._worker = self.match.now, worker
        self._job: Job[Assessment] | None = None

    @property
    def tried(self) -> bool:
        return self.match.now is not self._start

    @property
    def judged(self) -> bool:
        return self._job is not None and self._job.done

    @property
    def failed(self) -> bool:
        return self._job is not None and self._job.failed

    @property
    def fault(self) -> Advice | None:
        """What is wrong with the try, once it is judged, if it is a mistake too."""
        results = self._job.results if self._job else []
        return next((each.better for each in results if each.better), None)

    @property
    def found(self) -> bool:
        """Whether the try began with the very move that the review prefers."""
        return self.match.now.actions()[self._start.played :][:1] == [self.better.action]

    def play(self, *actions: str) -> None:
        """No die is thrown after it, so that luck cannot seem to answer."""
        self.match.now = self._start.after(*actions)
        seats = len(self.match.setup.players)
        self._job = self._worker.ask(tasks.review, self._start.position, seats, actions)

    def resume(self) -> None:
        """Nothing follows the try."""

    def undo(self) -> None:
        self._worker.cancel()
        self.match.now, self._job = self._start, None

    def redo(self) -> None:
        """A try is not kept."""
