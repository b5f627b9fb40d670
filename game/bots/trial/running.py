"""Sharing a trial's games between workers, and counting them in order."""

import os
from collections.abc import Sequence
from typing import Any

from game.bots.trial.games import play
from game.bots.trial.report import Report, report_on
from game.bots.trial.totals import Totals
from game.bots.worker import Worker
from game.core.language import _
from game.core.machine import Position

GAMES = 400


class Trial:
    """Starts at once, and never waits. Its workers are closed when it is done."""

    def __init__(
        self,
        opening: Position[Any],
        games: int | None = None,
        seed: int = 0,
        workers: Sequence[Worker] | None = None,
    ) -> None:
        self.games = GAMES if games is None else games
        if self.games < 1:
            raise ValueError(_("There must be at least one game, not {games}.").format(games=games))
        self.done = self.failed = False
        self._opening, self._totals = opening, Totals(opening.rules.terms_of(opening).players)
        self._workers = (workers or [Worker() for _core in range(_cores())])[: self.games]
        self._jobs = [
            worker.ask(play, opening, seed, range(first, self.games, len(self._workers)))
            for first, worker in enumerate(self._workers)
        ]

    @property
    def played(self) -> int:
        return self._totals.games

    def collect(self) -> bool:
        """Whether there is news. A game counts only after all before it, since taking them as
        they end would favour the short ones."""
        if self.done:
            return False
        before, failed = self.played, any(job.failed for job in self._jobs)
        while results := self._jobs[self.played % len(self._jobs)].results:
            if bout := results.pop(0):
                self._totals.add(bout)
        if failed or self.played == self.games:
            self.failed = self.played < self.games
            self._close()
        return self.done or self.played > before

    def stop(self) -> None:
        self.collect()
        if not self.done:
            self._close()

    def report(self) -> Report:
        return report_on(self._opening, self._totals)

    def _close(self) -> None:
        self.done = True
        for worker in self._workers:
            worker.close()


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
