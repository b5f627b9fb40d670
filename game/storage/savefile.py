"""The file in which one match is kept."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from game.core.language import _
from game.match.match import Match
from game.match.setup import new_id
from game.storage import record, writer
from game.storage.home import Home
from game.storage.label import SaveLabel


class SaveFile:
    """It never raises for a disk's sake: play goes on, with a notice."""

    def __init__(self, home: Home, match: Match, label: SaveLabel | None = None) -> None:
        """The match gets a new file in the library when it is first kept."""
        self.match, self.label = match, label or SaveLabel.new()
        self.path: Path | None = None
        self.failing = False
        self._first: list[Callable[[], object]] = []
        self._home = home
        self._kept: object = None
        self._wanted = self._on_disk = b""

    def found_at(self, path: Path | None, content: bytes) -> None:
        """For a match that has just been read. Without a path, play goes on in a copy."""
        self.path, self._kept = path, self._progress()
        self._wanted = self._on_disk = content

    def successor(self, label: SaveLabel) -> "SaveFile":
        """For play that goes on after this game has ended."""
        return SaveFile(self._home, self.match, label)

    @property
    def behind(self) -> bool:
        """Whether a write is under way that may still succeed."""
        return self._home.writer.busy and not self.failing

    def before_writing(self, job: Callable[[], object]) -> None:
        """Nothing more is written until the job has been done, without an `OSError`."""
        self._first.append(job)

    def keep(self) -> None:
        """Begins to write the match, if it has changed or the last write failed."""
        if self._kept == self._progress() and not self.failing:
            return
        self._kept = self._progress()
        self.label = self.label._replace(played=datetime.now())
        self._wanted = record.write(self.match, self.label).encode()
        self.retry()

    def retry(self) -> None:
        """Begins to write what was last kept, if that is not on the disk."""
        self._home.writer.do(partial(self._write, self._wanted))

    def wait(self) -> bool:
        """Returns whether what was last kept is on the disk."""
        self._home.writer.wait()
        return self._on_disk == self._wanted

    def _progress(self) -> object:
        return self.match.now, self.match.help, dict(self.match.levels)

    def _write(self, content: bytes) -> None:
        if content is not self._wanted or content == self._on_disk:
            return  # a later write has taken its place, or an earlier one has done its work
        try:
            while self._first:
                self._first[0]()
                del self._first[0]
            if self.path and writer.patiently(partial(self._is_anothers, self.path)):
                self._home.notices.append(
                    _("This game has been played on in another window, so yours is kept as a copy.")
                )
                self.path = None
            self.path = self.path or self._new_path()
            writer.write(self.path, content)
        except OSError as error:
            if not self.failing:
                notice = _(
                    "This game cannot be saved in {folder}: {reason}. "
                    "You can play on, and every move tries again."
                )
                self._home.notices.append(
                    notice.format(folder=self._home.games, reason=error.strerror)
                )
            self.failing = True
        else:
            self._on_disk, self.failing = content, False

    def _is_anothers(self, path: Path) -> bool:
        """By its content alone, since sync clients and backups change a file's times."""
        return path.is_file() and path.read_bytes() != self._on_disk

    def _new_path(self) -> Path:
        stem = f"{self.label.started.date()}-{self.match.setup.rules.name}-{new_id()[:8]}"
        return self._home.games / f"{stem}{record.SUFFIX}"


class Unkept(SaveFile):
    """For a try in the workshop, which leaves no file and no result."""

    def __init__(self, home: Home, match: Match) -> None:
        super().__init__(home, match, SaveLabel.new()._replace(practice=True))

    def successor(self, label: SaveLabel) -> SaveFile:
        return self

    def keep(self) -> None:
        pass
