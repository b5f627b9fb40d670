"""Opening a packed home, and checking all of it before any is used."""

import json
import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from game.core.document import FileError, excerpt
from game.core.language import _
from game.storage import record, settings
from game.storage.archive import contents
from game.storage.logbook import rows
from game.storage.logbook.rows import Dated, Entry


class Archive:
    """Each method raises `FileError` with the cause."""

    def __init__(self, path: Path, zipped: ZipFile) -> None:
        self._path, self._zipped = path, zipped
        # `is_dir` raises for a name that damage has left empty.
        entries = [each for each in zipped.infolist() if not each.filename.endswith("/")]
        self._entries = {each.filename: each for each in entries}
        if contents.MANIFEST not in self._entries:
            raise self._error(_("This is not a file that Sandbar has exported."))
        with self._reading(contents.MANIFEST):
            manifest = self._json(contents.MANIFEST)
            newer = manifest["format"] > contents.FORMAT or manifest["saves"] > record.FORMAT
        if newer:
            raise self._error(_("It comes from a newer Sandbar. Install that here first."))
        if len(entries) > contents.MOST_FILES:
            cause = _("It holds more than the limit of {limit} files.")
            raise self._error(cause.format(limit=contents.MOST_FILES))
        if sum(each.file_size for each in entries) > contents.MOST_UNPACKED:
            cause = _("Unpacked, it would be larger than the limit of {limit} bytes.")
            raise self._error(cause.format(limit=contents.MOST_UNPACKED))
        fixed = contents.MANIFEST, contents.LOGBOOK, contents.SETTINGS
        self.files = [name for name in self._entries if name not in fixed]
        """The saves and the boards."""
        for name in self.files:
            if not contents.belongs(name):
                cause = _("It holds “{name}”, which has no place in a home.")
                raise self._error(cause.format(name=excerpt(name)))
        # A ZIP file's index has no checksum, and damage to it can hide members without a sign.
        with self._reading(contents.MANIFEST):
            if len(self.files) < manifest["files"]:
                raise self._error(_("It is damaged: some of its files are gone. Export it again."))

    def logbook(self) -> tuple[list[Entry], list[Dated]]:
        with self._reading(contents.LOGBOOK):
            data = self._json(contents.LOGBOOK)
            games = map(rows.facts, data["games"])
            attempts = map(rows.attempt, data.get("attempts", ()))  # format 1 has none
            return [*games, *attempts], [*map(rows.dated, data["amendments"])]

    def settings(self) -> dict[str, Any]:
        with self._reading(contents.SETTINGS):
            values = settings.parse(self.read(contents.SETTINGS))
        if values["format"] > settings.FORMAT:
            raise self._error(_("It comes from a newer Sandbar. Install that here first."))
        return {key: each for key, each in values.items() if key not in settings.OF_THIS_COMPUTER}

    def read(self, name: str) -> bytes:
        with self._reading(name):
            entry, limit = self._entries[name], contents.limit_for(name)
            if entry.file_size > limit:
                cause = _("“{name}” in it is larger than the limit of {limit} bytes.")
                raise self._error(cause.format(name=excerpt(name), limit=limit))
            if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise BadZipFile  # the others are unpacked without a bound
            with self._zipped.open(entry) as file:
                return file.read(entry.file_size + 1)

    def _json(self, name: str) -> Any:
        return json.loads(self.read(name))

    @contextmanager
    def _reading(self, name: str) -> Iterator[None]:
        try:
            yield
        except FileError:
            raise
        except (*_SPOILT, KeyError, TypeError):
            cause = _("It is damaged: “{name}” in it cannot be read. Export it again.")
            raise self._error(cause.format(name=excerpt(name))) from None

    def _error(self, cause: str) -> FileError:
        return FileError(str(self._path), None, cause)


_SPOILT = BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError, OverflowError


@contextmanager
def opened(path: Path) -> Iterator[Archive]:
    if not os.path.isfile(path):
        raise FileError(str(path), None, _("There is no such file."))
    if path.stat().st_size > contents.MOST_BYTES:
        cause = _("The file is larger than the limit of {limit} bytes.")
        raise FileError(str(path), None, cause.format(limit=contents.MOST_BYTES))
    with path.open("rb") as file:
        try:
            zipped = ZipFile(file)
        except _SPOILT:
            cause = _("It is cut off or damaged, or is not a file that Sandbar has exported.")
            raise FileError(str(path), None, cause) from None
        yield Archive(path, zipped)
