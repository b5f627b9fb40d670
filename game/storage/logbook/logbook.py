"""Entering results and reading them back, whatever state the files are in."""

import json
import os
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import TypeVar

from game.core import document
from game.core.document import FileError
from game.core.language import _
from game.progress.amendments import Amendment
from game.progress.attempts import Attempt
from game.progress.facts import GameFacts
from game.storage import writer
from game.storage.home import Home
from game.storage.logbook import database, format1, rows
from game.storage.logbook.rows import Dated, Entry

T = TypeVar("T")
MAX_BYTES = 200_000_000


class Logbook:
    """What is wrong with its files is put in the home's notices. Nothing is ever deleted."""

    def __init__(self, home: Home) -> None:
        self._home, self._path = home, home.logbook
        self._spare = home.backups / "logbook-latest.backup"

    def enter(self, entry: Entry) -> bool:
        """Returns False if it has been entered before. Raises `OSError` if it is not safe.

        While the logbook cannot be written, the result waits in a small file of its own.
        """

        def add(db: sqlite3.Connection) -> bool:
            with database.transaction(db):
                new = database.insert(db, entry)
            self._back_up(db)
            return new

        try:
            return self._use(add)
        except FileError as error:
            ending = ".attempt.json" if isinstance(entry, Attempt) else ".json"
            waiting = self._home.waiting_results / f"{entry.id}{ending}"
            if new := not os.path.exists(waiting):
                writer.write(waiting, json.dumps(rows.plain(entry)).encode())
            notice = _("{problem} The result is safe, and will be entered later.")
            self._home.warn_once(notice.format(problem=error))
            return new

    def amend(self, *amendments: Amendment) -> None:
        """All of them or none. Raises `FileError` if they cannot be written."""

        def add(db: sqlite3.Connection) -> None:
            with database.transaction(db):
                for each in amendments:
                    database.amend(db, each)
            self._back_up(db)

        self._home.writer.wait()
        self._use(add)

    def take(
        self, entries: Sequence[Entry], amendments: Sequence[Dated]
    ) -> tuple[int, list[Amendment]]:
        """Merges another logbook in, whole or not at all.

        Returns the number of entries that were new, and the amendments that were later than ours.
        """

        def add(db: sqlite3.Connection) -> tuple[int, list[Amendment]]:
            with database.transaction(db):
                new = sum(database.insert(db, each) for each in entries)
                later = [each.amendment for each in amendments if database.amend_if_later(db, each)]
            if new or later:
                self._back_up(db)
            return new, later

        self._home.writer.wait()
        return self._use(add) if entries or amendments else (0, [])

    # Each of these raises `FileError` if there is a logbook that cannot be read.

    def games(self, only: Sequence[str] | None = None) -> list[GameFacts]:
        """Oldest first, with those that are struck out. `only` gives ids."""
        if found := self._read(lambda db: database.select(db, only)):
            return self._sound(*found)
        return [each for each in self._unentered() if only is None or each.id in only]

    def ids(self) -> list[str]:
        """Oldest first."""
        return self._read(database.ids) or [each.id for each in self._unentered()]

    def attempts(self) -> list[Attempt]:
        """Oldest first."""
        if found := self._read(database.attempts):
            return self._sound(*found)
        return [each for each in self._waiting().values() if isinstance(each, Attempt)]

    def amendments(self) -> list[Dated]:
        return self._sound(*self._read(database.amendments) or ([], 0))

    def _read(self, work: Callable[[sqlite3.Connection], T]) -> T | None:
        """None if there is no logbook, and none is needed or none can be made."""
        self._home.writer.wait()
        exists = os.path.exists(self._path) or os.path.exists(self._spare)
        if not (exists or self._old_content() or self._waiting()):
            return None
        try:
            return self._use(work)
        except FileError:
            if os.path.exists(self._path):
                raise
            return None

    def _unentered(self) -> list[GameFacts]:
        """What the logbook would hold if it could be made, as it cannot on a read-only disk."""
        games = (each for each in self._waiting().values() if isinstance(each, GameFacts))
        return [*self._read_old(self._old_content()), *games]

    def _sound(self, entries: list[T], garbled: int) -> list[T]:
        if garbled:
            notice = _("{file} has garbled entries, which are left out: {count}.")
            self._home.warn_once(notice.format(file=self._path, count=garbled))
        return entries

    def _use(self, work: Callable[[sqlite3.Connection], T], mends: int = 2) -> T:
        """A damaged logbook is set aside and its backup restored, which may be damaged too."""
        try:
            if os.path.exists(self._path) and not self._path.is_file():
                raise FileError(str(self._path), None, _("This is not a file."))
            if self._spare.is_file() and self._path.is_file() and not self._path.stat().st_size:
                raise sqlite3.DatabaseError(_("it is empty"))  # SQLite would take it for a new one
            if not os.path.exists(self._path) and self._spare.is_file():
                self._spare.replace(self._path)
                self._home.notices.append(_("The logbook has been restored from its backup."))
            with database.opened(self._path, self._home.backups) as db:
                self._take_in(db)
                if not os.path.exists(self._spare):
                    self._back_up(db)
                return work(db)
        except database.TooNew:
            cause = _("It comes from a newer Sandbar, so it is left as it is.")
        except (sqlite3.Error, OSError) as error:
            reason = error.strerror if isinstance(error, OSError) else str(error)
            # Its subclasses are for a locked, full or read-only file, which is not a damaged one.
            if (
                type(error) is sqlite3.DatabaseError
                and mends
                and self._home.set_aside(self._path, str(error))
            ):
                return self._use(work, mends - 1)
            cause = _("The logbook cannot be used: {reason}.").format(reason=reason)
        raise FileError(str(self._path), None, cause)

    def _back_up(self, db: sqlite3.Connection) -> None:
        with suppress(OSError, sqlite3.OperationalError):  # the results themselves are safe
            database.back_up(db, self._spare)

    def _take_in(self, db: sqlite3.Connection) -> None:
        """Enters the results that wait, and those of `logbook.json`, which is left untouched."""
        old, waiting = self._old_content(), self._waiting()
        digest = sha256(old).hexdigest()
        importing = bool(old) and not database.has_imported(db, digest)
        if not (importing or waiting):
            return
        with database.transaction(db):
            for game in self._read_old(old if importing else b""):
                database.insert(db, game)
            for entry in waiting.values():
                database.insert(db, entry)
            if importing:
                database.note_import(db, digest)
        self._back_up(db)
        for path in waiting:
            with suppress(OSError):
                path.unlink()

    def _old_content(self) -> bytes:
        path = self._home.old_logbook
        try:
            return document.read_bytes(path, MAX_BYTES) if os.path.exists(path) else b""
        except FileError as error:
            self._home.warn_once(str(error))
            return b""

    def _read_old(self, content: bytes) -> list[GameFacts]:
        games, problem = format1.read(content) if content else ([], "")
        if problem:
            notice = _("Not all of {file} can be read: {reason}. Games kept from it: {count}.")
            self._home.warn_once(
                notice.format(file=self._home.old_logbook, reason=problem, count=len(games))
            )
        return games

    def _waiting(self) -> dict[Path, Entry]:
        found = {}
        for path in sorted(self._home.waiting_results.glob("[!.]*.json")):
            try:
                found[path] = rows.entry(json.loads(document.read_bytes(path, MAX_BYTES)))
            except (ValueError, RecursionError):
                if os.path.exists(path):  # or another copy of the app has just entered it
                    self._home.warn_once(
                        _("The result in {file} cannot be read.").format(file=path)
                    )
        # Attempts are kept in the order of their entry, and their files' names say nothing of it.
        return dict(sorted(found.items(), key=lambda each: getattr(each[1], "made", "")))
