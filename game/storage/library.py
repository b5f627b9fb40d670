"""The user's saved games."""

import os
import shutil
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from math import inf
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

from game.core import document, letters
from game.core.document import FileError, Unreadable
from game.core.language import _
from game.storage import record, writer
from game.storage.home import Home, portable_name, unused
from game.storage.label import LONGEST_TITLE
from game.storage.savefile import SaveFile

FIRST_STEPS, DATES_IN_A_STEP = 8, 100
READING_SECONDS = 0.008
"""A frame's share of reading the rest."""
ID_WITHIN = 200
"""Bytes from the start of a save."""
_ENDINGS = (record.SUFFIX, f"{record.SUFFIX}.txt")


class SavedGame(NamedTuple):
    path: Path
    summary: record.Summary


class Library:
    """Its files are read a few at a time, so that thousands of them delay no screen."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self._known: dict[str, SavedGame] = {}
        self._steps: Iterator[None] = iter(())

    @property
    def games(self) -> list[SavedGame]:
        """Those that have been read so far, the last played first."""
        return sorted(self._known.values(), key=_order, reverse=True)

    @property
    def latest_unfinished(self) -> SavedGame | None:
        unfinished = (each for each in self._known.values() if not each.summary.finished)
        return max(unfinished, key=_order, default=None)

    def refresh(self) -> None:
        """Begins to read the folder again."""
        self._home.writer.wait()
        self._steps = self._read_all()
        for _step in islice(self._steps, FIRST_STEPS):
            pass

    def read_on(self, seconds: float = inf) -> bool:
        """Reads for a while, and at least a little. Returns whether anything was left to read."""
        deadline, any_left = perf_counter() + seconds, False
        for _step in self._steps:
            any_left = True
            if perf_counter() >= deadline:
                break
        return any_left

    def reread(self, path: Path) -> FileError | None:
        """One game. If it is spoilt or gone, it is left out, and the cause is returned."""
        try:
            self._known[path.name] = SavedGame(path, record.peek(path))
        except FileError as error:
            self._known.pop(path.name, None)
            return error
        return None

    def open(self, path: Path) -> tuple[SaveFile, FileError | None]:
        """Raises `FileError` for a file that holds no game.

        A damaged file, or one from outside the library, is never written: play goes on in a copy.
        """
        self._home.writer.wait()
        content = document.read_bytes(path, record.MAX_BYTES)
        match, label, fault = record.parse(document.decode(content, str(path)), str(path))
        save = SaveFile(self._home, match, label)
        if not fault:
            save.found_at(path if os.path.realpath(path) in self._files() else None, content)
        return save, fault

    def take_in(self, game: record.Loaded) -> SaveFile:
        """One from a code. Like a file from elsewhere, it is kept once play goes on."""
        save = SaveFile(self._home, game.match, game.label)
        save.found_at(None, b"")
        return save

    def copies_of(self, id: str, started: str) -> Iterator[SaveFile]:
        """The sound saves of one game. Those named for the day that it `started` come first."""
        self._home.writer.wait()
        day = started[:10]
        for entry in sorted(self._files().values(), key=lambda each: not each.name.startswith(day)):
            with suppress(OSError, FileError):
                head = _head(entry)
                # The oldest format has no id, so such a save must be read whole.
                if id.encode() in head or (entry.name.startswith(day) and b"\nid:" not in head):
                    save, fault = self.open(self._home.games / entry.name)
                    if save.label.id == id and not fault:
                        yield save

    def rename(self, path: Path, title: str) -> None:
        """The game keeps its place in the list. Raises `FileError` or `OSError` if it cannot."""
        match, label, fault = record.load(path)
        if fault:
            raise fault
        label = label._replace(title=letters.cut(title.strip(), LONGEST_TITLE))
        writer.write(path, record.write(match, label).encode())

    def delete(self, path: Path) -> None:
        path.unlink(missing_ok=True)

    def export(self, game: SavedGame) -> Path:
        """Copies a game to where the user can find it. Raises `OSError` if it cannot."""
        title = game.summary.title or game.summary.rules.title
        copy = unused(self._home.exports / (portable_name(f"Sandbar {title}") + record.SUFFIX))
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(game.path, copy)
        return copy

    def _read_all(self) -> Iterator[None]:
        """Yields after each small step. A file's time only says what is worth reading first."""
        times = {}
        for number, entry in enumerate(self._files().values(), 1):
            times[entry.name] = _time(entry)
            if number % DATES_IN_A_STEP == 0:
                yield
        self._known = {name: game for name, game in self._known.items() if name in times}
        for name in sorted(times, key=times.__getitem__, reverse=True):
            path = self._home.games / name
            if error := self.reread(path):
                self._report(path, error)
            yield

    def paths(self) -> list[Path]:
        return sorted(self._home.games / entry.name for entry in self._files().values())

    def _files(self) -> dict[str, os.DirEntry[str]]:
        """By their real paths, so that there is one for a game to which several links lead."""
        folder, found = os.path.realpath(self._home.games), dict[str, os.DirEntry[str]]()
        with suppress(OSError), os.scandir(folder) as entries:
            for entry in entries:
                if is_save_name(entry.name):
                    if entry.is_symlink():
                        found.setdefault(os.path.realpath(entry), entry)
                    else:
                        found[entry.path] = entry
        return found

    def _report(self, path: Path, error: FileError) -> None:
        if not os.path.lexists(path):
            return  # it has gone since the folder was listed
        notice = str(error)
        if not isinstance(error, record.NewerFormat | Unreadable):
            with suppress(OSError):
                aside = path.rename(unused(path.with_suffix(".damaged")))
                notice = _("{problem} It is kept as {aside}.").format(
                    problem=error, aside=aside.name
                )
        self._home.warn_once(notice)


def is_save_name(name: str) -> bool:
    return name.lower().endswith(_ENDINGS) and not name.startswith(".")


def _order(game: SavedGame) -> tuple[object, str]:
    return game.summary.played, game.path.name


def _head(entry: os.DirEntry[str]) -> bytes:
    if not entry.is_file():  # a pipe might never open
        return b""
    with Path(entry).open("rb", buffering=0) as file:
        return file.read(ID_WITHIN)


def _time(entry: os.DirEntry[str]) -> float:
    try:
        return entry.stat().st_mtime
    except OSError:
        return 0
