"""The turns of the seats that the computer plays."""

from collections.abc import Callable
from random import choice

from game.bots import tasks
from game.bots.worker import Job, Worker
from game.core.language import _
from game.core.levels import PERSON
from game.match.match import Match

PAUSE = 0.55
"""Before each of the computer's moves at normal speed, so that people can follow them."""
AFTER_A_PERSON = 1.2
"""Before a die or card that would turn a person's undo into a take-back."""


class Computers:
    def __init__(self, match: Match, worker: Worker, warn: Callable[[str], object]) -> None:
        self._match, self._worker, self._warn = match, worker, warn
        self._job: Job[str] | None = None
        self._waited = 0.0

    @property
    def level(self) -> str:
        """The level of the computer that is to play on, or `PERSON`."""
        match = self._match
        if match.held and not match.by_hand(match.position):
            return match.levels.get(match.last_mover, PERSON)
        return match.levels.get(match.position.to_act or 0, PERSON)

    def next_move(self, seconds: float, speed: float, ready: bool) -> tuple[str, ...] | None:
        """Thinks at once, and answers when the table has been `ready` for a moment.

        A move of no actions lets the dice that are waiting be thrown.
        """
        position, level = self._match.position, self.level
        if not level:
            return None
        if not self._job and position.to_act and position.legal()[1:]:
            self._job = self._worker.ask(tasks.decide, position, level)
        job, self._waited = self._job, self._waited + seconds if ready else 0
        if not ready or self._waited < self._pause(speed) or (job and not job.done):
            return None
        if self._match.waiting:
            return ()
        if job and job.failed:
            self._warn(_("The computer player could not think, so it made a quick move."))
        return (job.results[0] if job and job.results else choice(position.legal()),)

    def forget(self) -> None:
        """For whenever the match changes, so that no answer meets another position."""
        self._job, self._waited = None, 0

    def _pause(self, speed: float) -> float:
        match = self._match
        if (
            match.undo_is_free
            and match.last_mover not in match.levels
            and match.setup.rules.calls_for_chance
        ):
            return AFTER_A_PERSON
        return PAUSE / speed
