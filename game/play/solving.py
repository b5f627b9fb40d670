"""A puzzle being tried. The worker judges each move, and plays the other side."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from game.bots import referee
from game.bots.referee import Ruling
from game.bots.tasks import Advice
from game.bots.worker import Job, Worker
from game.core.language import _
from game.match.match import Match
from game.match.puzzle import Puzzle
from game.match.setup import COLOURS, DEFAULT_NAMES, PUZZLE, Errand, Player, Setup
from game.progress.attempts import HELPED, WON

PAUSE = 0.7
"""Before the table answers a move, at normal speed."""


class Solving:
    """Only the first try counts. It is entered as soon as it is right, wrong or helped."""

    def __init__(
        self,
        puzzle: Puzzle,
        player: Player,
        worker: Worker,
        enter: Callable[[Mapping[str, int]], object],
        notices: list[str],
        seen: bool = False,
        foreign: bool = False,
    ) -> None:
        self.foreign = foreign
        """Whether it is from somebody else's game. Then it does not come back."""
        self.seen = seen
        """Whether the person has tried this puzzle before."""
        self.puzzle, self.match = puzzle, Match(setup_for(puzzle, player))
        self.ruling: Ruling | None = None
        """On the latest move."""
        self.advice: Advice | None = None
        self.shown = False
        """Whether the advice has got to its second step, which gives the move."""
        self.counted = self.at_first_try = False
        self._worker, self._enter, self._notices = worker, enter, notices
        self._asked_at = self.match.now
        self._judging: Job[Ruling] | None = None
        self._advising: Job[Advice] | None = None
        self._waited = 0.0

    @property
    def asking(self) -> bool:
        """Whether the person is to move."""
        return self.match.now is self._asked_at and not self.solved

    @property
    def solved(self) -> bool:
        return bool(self.ruling and self.ruling.solved)

    @property
    def wrong(self) -> bool:
        return bool(self.ruling and not self.ruling.right)

    def play(self, *actions: str) -> None:
        so_far, self.match.now = self.match.now.actions(), self.match.now.after(*actions)
        self.ruling = self.advice = self._advising = None
        self.shown, self._waited = False, 0
        self._judging = self._worker.ask(referee.rule_on, self.puzzle, so_far, actions)

    def advance(self, seconds: float, speed: float = 1, ready: bool = True) -> None:
        """The answer to a move waits until the table is `ready`, having shown the move."""
        if self._advising and self._advising.done:
            self.advice, self._advising = next(iter(self._advising.results), None), None
            if not self.advice:
                self._notices.append(_("The captain could not think of a hint just now."))
        job, self._waited = self._judging, self._waited + seconds * ready
        if not (job and job.done):
            return
        if not job.results:
            self._notices.append(_("The captain could not judge that move just now."))
            self.undo()
            return
        [ruling] = job.results
        if ruling.solved or not ruling.right:
            self._count({WON: 1} if ruling.solved else {})
        if ready:
            self.ruling = ruling
        if ready and (self._waited >= PAUSE / speed or not ruling.sequel):
            self.match.now, self._judging = self.match.now.after(*ruling.sequel), None
            self._asked_at = self.match.now if ruling.right else self._asked_at

    def ask_for_help(self, at_once: bool = False) -> None:
        """First what to notice, and then the move."""
        if self.solved or not (self.asking or self.wrong):
            return
        self._count({HELPED: 1})
        if self.wrong:
            self.undo()
        self.shown = at_once or self.advice is not None
        if not (self.advice or self._advising):
            self._advising = self._worker.ask(referee.reveal, self.puzzle, self.match.now.actions())

    def undo(self) -> None:
        """Takes back a wrong try."""
        if not self.solved and not self.asking:
            self.stop()
            self.match.now, self.ruling = self._asked_at, None

    def stop(self) -> None:
        self._worker.cancel()
        self._judging = self._advising = None

    def resume(self) -> None:
        """No die is ever left waiting."""

    def redo(self) -> None:
        """A try is not kept."""

    def _count(self, figures: Mapping[str, int]) -> None:
        if not self.counted:
            self.counted, self.at_first_try = True, WON in figures
            self._enter(figures)


def setup_for(puzzle: Puzzle, player: Player) -> Setup:
    setup = Setup.at(puzzle.position, seed=0)
    names = (name for name in DEFAULT_NAMES if name != player.name)
    players = [*map(Player, names, (colour for colour in COLOURS if colour != player.colour))]
    players.insert(puzzle.position.state.seat - 1, player)
    seated = tuple(players[: len(setup.players)])
    return replace(setup, players=seated, errand=Errand(PUZZLE, puzzle.id))
