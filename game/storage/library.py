"""The user's saved games."""

import os
import re
import secrets
import shutil
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from game.core import letters
from game.core.document import FileError, Unreadable
from game.core.language import _
from game.match.match import Match
from game.storage import record
from game.storage.home import Home, unused

Stamp = tuple[int, int, int]
"""Tells whether anyone else has written a file."""
_NOT_IN_NAMES = re.compile(r'[<>:"/\\|?*\s\x00-\x1f]+')
"""What Windows refuses in a file's name, since an export may be sent to any system."""


def _stamp(stat: os.stat_result) -> Stamp:
    return stat.st_ino, stat.st_size, stat.st_mtime_ns


def stamp_of(path: Path) -> Stamp | None:
    try:
        return _stamp(path.stat())
    except OSError:
        return None


def _date(nanoseconds: int) -> datetime:
    """A file's time may be anything, and Windows has no dates before 1970 or after 3000."""
    day = 24 * 3600
    return datetime.fromtimestamp(min(max(nanoseconds / 1e9, 2 * day), 365_000 * day))


class SavedGame(NamedTuple):
    path: Path
    played: datetime
    summary: record.Summary


class SaveFile:
    """Keeps a match in the library. It never raises: play goes on, with a notice."""

    def __init__(
        self, home: Home, match: Match, path: Path | None = None, stamp: Stamp | None = None
    ) -> None:
        """Without a `path`, the match gets a new file."""
        self.match = match
        self.path = path
        self.failing = False
        self._home = home
        self._stamps = {stamp, None}
        """Those that the file may have without another hand, since a write can be kept waiting."""
        self._kept: object = None

    def keep(self) -> None:
        """Writes the match, if it has changed."""
        match = self.match
        if self._kept == self._progress():
            return
        if self.path and stamp_of(self.path) not in self._stamps:
            self._home.notices.append(
                _("This game has been played on in another window, so yours is kept as a copy.")
            )
            self.path = None
        stem = f"{match.started:%Y-%m-%d}-{match.setup.rules.name}-{secrets.token_hex(4)}"
        self.path = self.path or self._home.games / f"{stem}{record.SUFFIX}"
        text = record.write(match)
        self.note_as_kept()
        if status := self._home.writer.write(self.path, text, self._written):
            self._stamps.add(_stamp(status))

    def secure(self) -> bool:
        """Writes the match and waits for the outcome. Returns whether it is on the disk."""
        self._home.writer.wait()
        self.keep()
        self._home.writer.wait()
        return not self.failing

    def _written(self, error: OSError | None) -> None:
        if error and not self.failing:
            self._home.notices.append(
                _(
                    "This game cannot be saved in {folder}: {reason}. "
                    "You can play on, and every move tries again."
                ).format(folder=self._home.games, reason=error.strerror)
            )
        self.failing = error is not None
        if error:
            self._kept = None

    def note_as_kept(self) -> None:
        self._kept = self._progress()

    def _progress(self) -> object:
        match = self.match
        return match.now, match.take_backs, match.title, match.hints, dict(match.levels)


class Library:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._reported: set[Path] = set()
        home.sweep()

    def entries(self) -> Iterator[SavedGame]:
        """The last played first. A file whose head cannot be read is reported."""
        stamps = {path: stamp_of(path) for path in self._home.games.glob(f"[!.]*{record.SUFFIX}")}
        times = sorted(((stamp[2], path) for path, stamp in stamps.items() if stamp), reverse=True)
        for time, path in times:
            try:
                yield SavedGame(path, _date(time), record.peek(path))
            except FileError as error:
                self._report(path, error)

    def open(self, path: Path) -> tuple[SaveFile, FileError | None]:
        """Raises `FileError` for a file that holds no game.

        A damaged file, or one from outside the library, is never written: play goes on in a copy.
        """
        stamp = stamp_of(path)
        match, fault = record.load(path)
        ours = not fault and path.resolve().parent == self._home.games.resolve()
        save = SaveFile(self._home, match, path if ours else None, stamp)
        if not fault:
            save.note_as_kept()
        return save, fault

    def rename(self, path: Path, title: str) -> None:
        """The game keeps its date, and so its place in the list."""
        save, _fault = self.open(path)
        before = stamp_of(path)
        save.match.title = title.strip()[: record.LONGEST_TITLE]
        if save.secure() and save.path and before:
            with suppress(OSError):
                os.utime(save.path, ns=(before[2], before[2]))

    def export(self, entry: SavedGame) -> Path:
        """Copies a game to where the user can find it. Raises `OSError` if it cannot."""
        title = entry.summary.title or entry.summary.rules.title
        words = _NOT_IN_NAMES.sub(" ", f"Sandbar {title}").strip()
        copy = unused(self._home.exports / f"{letters.cut(words, 58).rstrip('. ')}{record.SUFFIX}")
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(entry.path, copy)
        return copy

    def _report(self, path: Path, error: FileError) -> None:
        if path in self._reported:
            return
        self._reported.add(path)
        notice = str(error)
        if not isinstance(error, record.NewerFormat | Unreadable):
            with suppress(OSError):
                aside = path.rename(unused(path.with_suffix(".damaged")))
                notice = _("{problem} It is kept as {aside}.").format(
                    problem=error, aside=aside.name
                )
        self._home.notices.append(notice)


class Unsaved(SaveFile):
    """Keeps a lesson out of the library."""

    def keep(self) -> None:
        pass
