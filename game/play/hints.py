"""The captain's advice to the person who is to act: first what to notice, then the move."""

from game.bots import tasks
from game.bots.tasks import Advice
from game.bots.worker import Job, Worker
from game.core.language import _
from game.match.match import Match


class Hints:
    def __init__(self, match: Match, worker: Worker, notices: list[str]) -> None:
        self._match, self._worker, self._notices = match, worker, notices
        self._job: Job[Advice] | None = None
        self._found: Advice | None = None
        self._shown = False

    @property
    def notice(self) -> str:
        """The first step, while it is the one on show."""
        return self._found.notice if self._found and not self._shown else ""

    @property
    def advice(self) -> Advice | None:
        return self._found if self._shown else None

    @property
    def possible(self) -> bool:
        seat = self._match.position.to_act
        return bool(seat) and seat not in self._match.levels and not self._match.over

    @property
    def thinking(self) -> bool:
        return self._job is not None

    def ask(self) -> None:
        if self._found:
            self._shown = True
        elif self.possible and not self._job:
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
        self._found, position = job.results[0], match.position
        seat, choosing = position.to_act, bool(position.legal()[1:])
        # There is nothing to work out in the only move, nor in laying out the pieces.
        self._shown = not choosing or position.phase in match.setup.rules.played_whole
        if seat and choosing:  # to be told the only move is no help
            match.help = match.help.with_hint(seat, match.now.played + 1, self._found.action)
        return True

    def reword(self) -> None:
        """The same advice, in the language now in use. It does not count as help again."""
        if self._job:
            self._job = self._worker.ask(tasks.advise, self._match.position)
        elif self._found:
            self._found = tasks.hint_for(self._match.position, self._found.action)

    def forget(self) -> None:
        self._job, self._found, self._shown = None, None, False
