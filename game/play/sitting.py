"""A game being played: whatever must happen even if nothing is ever drawn."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from game.bots.worker import Worker
from game.match.moment import Moment
from game.match.setup import Player
from game.play import finish
from game.play.computers import Computers
from game.play.flow import Flow
from game.play.hints import Hints
from game.play.keeper import Keeper
from game.storage.home import Home
from game.storage.logbook import Logbook
from game.storage.savefile import SaveFile
from game.storage.settings import Settings


class Sitting:
    """Every change to the match goes through here, and so is saved. Time comes from `advance`."""

    def __init__(
        self, save: SaveFile, home: Home, settings: Settings, logbook: Logbook, worker: Worker
    ) -> None:
        self.match, self.opened_at = save.match, save.match.now
        self.keeper = Keeper(save, home, logbook)
        self.computers = Computers(self.match, worker, home.warn_once)
        self.hints = Hints(self.match, worker, home.notices)
        self.flow = Flow(self.match, settings)
        self.match.unasked = self.flow.plays_for
        self.rushed: Moment[Any] | None = None
        """Where the last run of moves that nobody need follow has led."""
        self._worker = worker
        if not self.match.held:
            self.match.resume()
        self.keeper.keep()

    def play(self, *actions: str) -> None:
        self.match.play(*actions)
        self._changed()

    def resume(self) -> None:
        self.match.resume()
        self._changed()

    def undo(self) -> None:
        if self.match.can_undo:
            self.match.undo()
            self._changed()

    def redo(self) -> None:
        if self.match.can_redo:
            self.match.redo()
            self._changed()

    def seat(self, seat: int, level: str) -> None:
        self.match.seat(seat, level)
        self.opened_at = self.match.now
        if not self.match.held:  # its real die may now be the app's to throw
            self.match.resume()
        self._changed()

    def rename(self, players: Iterable[Player]) -> None:
        self.match.setup = replace(self.match.setup, players=tuple(players))
        self.opened_at = self.match.now

    def advance(self, seconds: float, speed: float = 1, ready: bool = True) -> None:
        """Lets time pass. No move is made until the table is `ready`, having shown the last."""
        if self.hints.collect():
            self.keeper.keep()
        if self.match.over:
            return
        # Nothing outruns the disk, so that a power cut costs at most one move.
        ready = ready and not self.keeper.save.behind
        move = self.computers.next_move(seconds, speed, ready)
        if not self.computers.level:
            move = self.flow.next_move(seconds, speed, ready)
        if move is None:
            return
        if run := finish.forced_run(self.match, self.flow):
            self._rush(run)
        elif move:
            self.play(*move)
        else:
            self.resume()

    def finish(self) -> None:
        """Plays the rest of a game whose outcome is settled."""
        if finish.can_finish(self.match):
            self._rush(finish.the_rest(self.match))

    def stop_thinking(self) -> None:
        self._worker.cancel()
        self.computers.forget()
        self.hints.forget()

    def _rush(self, actions: list[str]) -> None:
        self.play(*actions)
        self.rushed = self.match.now

    def _changed(self) -> None:
        self.flow.forget()
        self.stop_thinking()
        self.keeper.keep()
