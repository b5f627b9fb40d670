"""Keeps a match's file and its result."""

from datetime import datetime
from typing import Any, NamedTuple

from game.match.help import Help
from game.match.moment import Moment
from game.match.setup import STOP
from game.progress.attempts import attempt_at
from game.progress.facts import GameFacts, facts_of
from game.storage.home import Home
from game.storage.label import SaveLabel
from game.storage.logbook import Logbook
from game.storage.savefile import SaveFile


class _Ending(NamedTuple):
    moment: Moment[Any]
    help: Help


class Keeper:
    """A game counts once, when it ends here. From then on its file and its result stand."""

    def __init__(self, save: SaveFile, home: Home, logbook: Logbook) -> None:
        self.save = save
        self.counted_before = False
        """Whether another copy of this game turned out to be in the logbook already."""
        self._match, self._home, self._logbook = save.match, home, logbook
        self._left: list[SaveFile] = []
        """Finished games that play has gone on from. Their last writes may have failed."""
        self._ending: _Ending | None = None
        if self._match.over:
            self._ending = _Ending(self._match.now, self._match.help)
            if self._match.now.played:  # a finished position is only looked at
                save.keep()

    def label_to_play_on(self) -> SaveLabel:
        """For a copy that goes on from an earlier moment."""
        label = self.save.label
        if self._ending:
            return SaveLabel.new()._replace(title=label.title, practice=True)
        return label

    def keep(self) -> None:
        """To be called after every change to the match."""
        match = self._match
        if self._ending and match.now is self._ending.moment:
            match.help = self._ending.help  # to undo and redo is only to look back
        elif self._ending and not match.can_redo:
            self._left.append(self.save)
            self.save = self.save.successor(self.label_to_play_on())
            self._ending, self.counted_before = None, False
        for save in self._left:
            save.retry()
        if self._ending:
            self.save.retry()
            return
        if match.over:
            self._finish()
        self.save.keep()

    def secure(self) -> bool:
        """Waits for the disk. Returns whether everything is on it."""
        self._home.writer.wait()
        self.keep()
        return all(save.wait() for save in (*self._left, self.save))

    def _finish(self) -> None:
        match, label, save = self._match, self.save.label, self.save
        self._ending = _Ending(match.now, match.help)
        if label.practice or not match.help.people_played:
            return
        now = datetime.now().isoformat(" ", "seconds")
        result = facts_of(match, label.id, str(label.started), now)
        # First, so that no kill can leave a finished save whose result was never entered.
        errand = match.setup.errand
        if errand:
            attempt = attempt_at(errand, match, label.id, now)
            save.before_writing(lambda: self._logbook.enter(attempt))
        if not (errand and errand.kind == STOP):  # a stop is no fair contest, and may not be whole
            save.before_writing(lambda: self._enter(save, result))

    def _enter(self, save: SaveFile, result: GameFacts) -> None:
        new = self._logbook.enter(result)
        self.counted_before = save is self.save and not new
