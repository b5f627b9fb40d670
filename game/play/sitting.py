"""A game being played: whatever must happen even if nothing is ever drawn."""

from collections.abc import Callable

from game.bots.worker import Worker
from game.play.computers import Computers
from game.play.hints import Hints
from game.play.keeper import Keeper
from game.storage.home import Home
from game.storage.logbook import Logbook
from game.storage.savefile import SaveFile

AUTO_MOVE_PAUSE = 0.7


class Sitting:
    """Every change to the match goes through here, and so is saved. Time comes from `advance`."""

    def __init__(self, save: SaveFile, home: Home, logbook: Logbook, worker: Worker) -> None:
        self.match, self.opened_at = save.match, save.match.now
        self.keeper = Keeper(save, home, logbook)
        self.computers = Computers(self.match, worker, home.warn_once)
        self.hints = Hints(self.match, worker, home.notices)
        self.automatic: Callable[[str], bool] = lambda action: False
        """Whether an action is to be played unasked when it is a person's only one."""
        self._worker = worker
        self._rested = 0.0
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
        if not self.match.held:  # its real die may now be the app's to throw
            self.match.resume()
        self._changed()

    def advance(self, seconds: float, speed: float = 1, ready: bool = True) -> None:
        """Lets time pass. No move is made until the table is `ready`, having shown the last."""
        if self.hints.collect():
            self.keeper.keep()
        # Nothing outruns the disk, so that a power cut costs at most one move.
        ready = ready and not self.keeper.save.behind
        move = self.computers.next_move(seconds, speed, ready)
        if move is None:
            move = self._auto_move(seconds, ready)
        if move:
            self.play(*move)
        elif move is not None:
            self.resume()

    def stop_thinking(self) -> None:
        self._worker.cancel()
        self.computers.forget()
        self.hints.forget()

    def _auto_move(self, seconds: float, ready: bool) -> tuple[str] | None:
        # Not after an undo, which would be played again at once.
        position = self.match.position
        idle = ready and position.to_act and not (self.computers.level or self.match.can_redo)
        self._rested = self._rested + seconds if idle else 0
        if self._rested < AUTO_MOVE_PAUSE:
            return None
        self._rested = 0
        action, *others = position.legal()
        return (action,) if not others and self.automatic(action) else None

    def _changed(self) -> None:
        self._rested = 0
        self.stop_thinking()
        self.keeper.keep()
