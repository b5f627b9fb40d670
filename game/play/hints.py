"""The captain's advice to the person who is to act."""

from game.bots import tasks
from game.bots.tasks import Advice
from game.bots.worker import Job, Worker
from game.core.language import _
from game.match.match import Match


class Hints:
    def __init__(self, match: Match, worker: Worker, notices: list[str]) -> None:
        self._match, self._worker, self._notices = match, worker, notices
        self._job: Job[Advice] | None = None
        self.advice: Advice | None = None

    @property
    def possible(self) -> bool:
        seat = self._match.position.to_act
        return bool(seat) and seat not in self._match.levels

    @property
    def thinking(self) -> bool:
        return self._job is not None

    def ask(self) -> None:
        if self.possible and not (self._job or self.advice):
            self._job = self._worker.ask(tasks.advise, self._match.position)

    def collect(self) -> bool:
        """Returns whether an answer has just come. Only advice that is given counts as help."""
        job, match = self._job, self._match
        if not (job and job.done):
            return False
        self._job = None
        if not job.results:
            self._notices.append(_("The captain could not think of a hint just now."))
            return True
        self.advice, seat = job.results[0], match.position.to_act
        if seat and match.position.legal()[1:]:  # to be told the only move is no help
            match.help = match.help.with_hint(seat, match.now.played + 1, self.advice.action)
        return True

    def forget(self) -> None:
        self._job = self.advice = None
