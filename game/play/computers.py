"""The turns of the seats that the computer plays."""

from collections.abc import Callable
from random import choice

from game.bots import engine_for, tasks
from game.bots.worker import Job, Worker
from game.core.language import _
from game.core.levels import PERSON
from game.core.machine import RESIGN
from game.match import chance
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
        self._playing_on: set[int] = set()
        """The seats whose offers to resign have been turned down."""
        self.resigning = 0
        """The seat that has offered to resign, and waits for an answer."""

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
            whim = chance.whim(self._match.setup.seed, self._match.now.played)
            self._job = self._worker.ask(tasks.decide, position, level, whim)
        job, self._waited = self._job, self._waited + seconds if ready else 0
        if not ready or self._waited < self._pause(speed) or (job and not job.done):
            return None
        if self._match.waiting:
            return ()
        if job and RESIGN in job.results and self._may_resign(position.state.seat):
            self.resigning = position.state.seat
            return None
        if job and job.failed:
            self._warn(_("The computer player could not think, so it made a quick move."))
        return (job.results[0] if job and job.results else choice(position.legal()),)

    def forget(self) -> None:
        """For whenever the match changes, so that no answer meets another position."""
        self._job, self._waited, self.resigning = None, 0, 0

    def play_on(self) -> None:
        """Turns down the offer to resign. It is not made again at this sitting."""
        self._playing_on.add(self.resigning)
        self.resigning = 0

    def refuses_a_draw(self) -> int:
        """The seat of a computer that is ahead of the player in turn, or 0."""
        position, levels = self._match.position, self._match.levels
        manners = engine_for(position).manners
        leaders = manners.leaders(position) if manners and levels else ()
        return next((seat for seat in leaders if seat in levels), 0)

    def _may_resign(self, seat: int) -> bool:
        """Only to a person, who then has the choice of finishing."""
        match, rules = self._match, self._match.setup.rules
        people = (each for each in match.setup.seats if each not in match.levels)
        facing = any(not rules.is_out(match.position.state, each) for each in people)
        return facing and seat not in self._playing_on and not match.setup.errand

    def _pause(self, speed: float) -> float:
        match = self._match
        if (
            match.undo_is_free
            and match.last_mover not in match.levels
            and match.setup.rules.calls_for_chance
        ):
            return AFTER_A_PERSON
        return PAUSE / speed
