"""The computer's part at a table: its seats' moves, and hints for people."""

from random import choice
from typing import Any

from game.bots import tasks
from game.bots.engine import CAPTAIN, DECKHAND, MATE
from game.bots.tasks import Advice
from game.bots.worker import Job, Worker
from game.core.language import Phrase, _
from game.match.match import Match
from game.match.moment import Moment
from game.ui.table.table import Move, move

PERSON = ""
LABELS = {
    PERSON: Phrase("Person"),
    DECKHAND: Phrase("Deckhand"),
    MATE: Phrase("Mate"),
    CAPTAIN: Phrase("Captain"),
}
ABOUT = {
    PERSON: Phrase("A person plays this seat. Click for a computer player."),
    DECKHAND: Phrase("The easiest computer player, who overlooks things."),
    MATE: Phrase("A computer player as good as a keen person."),
    CAPTAIN: Phrase("The strongest computer player."),
}
PAUSE = 0.55
"""Before each of the computer's moves at normal speed, so that people can follow them."""
AFTER_A_PERSON = 1.2
"""Before a die or card that would turn a person's undo into a take-back."""


class Computers:
    def __init__(self, match: Match, worker: Worker, notices: list[str]) -> None:
        self._match, self._worker, self._notices = match, worker, notices
        self._asked: tuple[Moment[Any], str] | None = None
        """The moment and level that the job is for. An answer for any other is never used."""
        self._job: Job[Any] | None = None
        self._waited = 0.0
        self._warned = False

    @property
    def level(self) -> str:
        """The level of the computer that is to play on, or `PERSON`."""
        match = self._match
        if match.held and not match.by_hand(match.position):
            return match.levels.get(match.last_mover, PERSON)
        return match.levels.get(match.position.to_act or 0, PERSON)

    def next_move(self, seconds: float, rate: float, ready: bool) -> Move | None:
        """Thinks while the last move is being shown, and answers once the table is `ready`."""
        match, level = self._match, self.level
        if self._asked != (match.now, level):
            self._forget()
            self._asked = match.now, level
            if level and match.position.to_act and match.position.legal()[1:]:
                self._job = self._worker.ask(tasks.decide, match.position, level)
        self._waited = self._waited + seconds if ready else 0
        after_person = (
            match.can_undo and not match.undo_counts and match.last_mover not in match.levels
        )
        pause = (
            AFTER_A_PERSON if after_person and match.setup.rules.calls_for_chance else PAUSE / rate
        )
        if not (level and ready) or self._waited < pause or (self._job and not self._job.done):
            return None
        if match.waiting:
            return Move()
        if self._job and self._job.failed:
            self._warn(_("The computer player could not think, so it made a quick move."))
        return move(
            self._job.results[0]
            if self._job and self._job.results
            else choice(match.position.legal())
        )

    # Hints

    @property
    def can_hint(self) -> bool:
        return bool(self._match.position.to_act) and not self.level

    @property
    def hint_wanted(self) -> bool:
        return self._asked == (self._match.now, PERSON) and self._job is not None

    @property
    def hint(self) -> Advice | None:
        return (
            self._job.results[0] if self.hint_wanted and self._job and self._job.results else None
        )

    def ask_for_hint(self) -> None:
        if self.can_hint and not self.hint_wanted:
            self._match.hints += self._is_a_choice
            self._asked = self._match.now, PERSON
            self._job = self._worker.ask(tasks.advise, self._match.position)

    def drop_failed_hint(self) -> None:
        if self.hint_wanted and self._job and self._job.failed:
            self._match.hints -= self._is_a_choice
            self._notices.append(_("The captain could not think of a hint just now."))
            self._forget()

    @property
    def _is_a_choice(self) -> bool:
        """A hint for the only legal move is no help, and is not counted."""
        return len(self._match.position.legal()) > 1

    def _forget(self) -> None:
        self._worker.cancel()
        self._job, self._waited = None, 0

    def _warn(self, notice: str) -> None:
        if not self._warned:
            self._notices.append(notice)
        self._warned = True
