"""Merging a packed home into this one. Nothing here is lost, and twice changes nothing."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from game.core import document
from game.core.document import FileError
from game.progress.people import Person
from game.storage import record, writer
from game.storage.archive import contents
from game.storage.home import Home
from game.storage.library import Library
from game.storage.logbook import Logbook
from game.storage.own_boards import board_files
from game.storage.settings import Settings


@dataclass
class Arrivals:
    """How many of each were new here, or later than what was."""

    people: int = 0
    results: int = 0
    saves: int = 0
    boards: int = 0
    settings: int = 0
    amendments: int = 0
    """Merges, strikes and game nights."""


def nearby(home: Home) -> list[Path]:
    """The packed homes that are where people put such files, the latest first."""
    found: dict[Path, float] = {}
    for folder in (home.exports, *home.inboxes):
        with suppress(OSError):
            found |= {each: each.stat().st_mtime for each in folder.glob(f"*{contents.SUFFIX}")}
    return sorted(found, key=found.__getitem__, reverse=True)


class Import:
    def __init__(self, home: Home, settings: Settings, path: Path) -> None:
        self.arrivals = Arrivals()
        self._home, self._settings, self._path = home, settings, path

    def run(self) -> Iterator[float]:
        """Yields the share that is done. Raises `FileError` before it writes, or `OSError`.

        Each write is whole, so one that is broken off is finished by importing again.
        """
        from game.storage.archive import reader  # not on the way to the first frame

        home, arrivals, logbook = self._home, self.arrivals, Logbook(self._home)
        with reader.opened(self._path) as archive:
            entries, settings = archive.logbook(), archive.settings()
            digests, steps = {}, 2 * len(archive.files) + 1
            for done, name in enumerate(archive.files):
                digests[name] = _digest(archive.read(name))
                yield done / steps
            logbook.ids()  # refuses one that could not take the results
            here = set()
            for path in [*Library(home).paths(), *board_files(home)]:
                with suppress(FileError):
                    here.add(_digest(document.read_bytes(path, record.MAX_BYTES)))
                yield 0.5
            for done, name in enumerate(archive.files, len(archive.files)):
                if digests[name] not in here:
                    self._add(name, archive.read(name))
                    here.add(digests[name])
                yield done / steps
        arrivals.results, taken = logbook.take(*entries)
        arrivals.people = sum(isinstance(each, Person) for each in taken)
        arrivals.amendments = len(taken) - arrivals.people
        own = self._settings.portable()
        if new := {key: value for key, value in settings.items() if key not in own}:
            self._settings.update(new)
            self._settings.secure()
        arrivals.settings = len(new)

    def _add(self, name: str, content: bytes) -> None:
        kind, *parts = name.split("/")
        folder = self._home.games if kind == contents.GAMES else self._home.boards
        path = folder.joinpath(*parts)
        if not Path(os.path.realpath(path.parent)).is_relative_to(os.path.realpath(folder)):
            path = folder / path.name  # a link leads out of the folder
        # Named for its content, so that a second import finds it, even once it has been played on.
        other = path.with_name(f"{_digest(content)[:8]}-{path.name}")
        for each in (path, other):
            if not os.path.lexists(each):
                break
            if kind == contents.GAMES and (ahead := _lead(content, each)) is not None:
                if ahead <= 0:
                    return
                if not each.is_symlink():
                    break
        else:
            return  # it has come before, and has been changed here since
        writer.write(each, content)
        self.arrivals.saves += kind == contents.GAMES
        self.arrivals.boards += kind == contents.BOARDS


def _lead(content: bytes, path: Path) -> int | None:
    """By how many actions a save is ahead of a file. None unless one goes on from the other."""
    try:
        theirs, ours = (
            record.parse(document.decode(content, path.name), path.name),
            record.load(path),
        )
    except FileError:
        return None
    if theirs.fault or ours.fault or theirs.label.id != ours.label.id:
        return None
    new, old = theirs.match.now.actions(), ours.match.now.actions()
    same_start = theirs.match.setup.opening() == ours.match.setup.opening()
    return len(new) - len(old) if same_start and new[: len(old)] == old[: len(new)] else None


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()
