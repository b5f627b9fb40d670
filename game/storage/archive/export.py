"""Packing a home."""

import json
import os
from collections.abc import Iterator
from datetime import date
from hashlib import sha256
from pathlib import Path

from game.core import document
from game.core.document import FileError
from game.core.language import _
from game.storage import record, settings, writer
from game.storage.archive import contents
from game.storage.home import Home, unused
from game.storage.library import Library
from game.storage.logbook import Logbook, rows
from game.storage.own_boards import board_files
from game.storage.settings import Settings


def new_path(home: Home) -> Path:
    return unused(home.exports / f"Sandbar {date.today()}{contents.SUFFIX}")


def export(home: Home, path: Path) -> Iterator[float]:
    """Yields the share that is done. Raises `FileError` or `OSError`, and then leaves no file."""
    from zipfile import ZIP_DEFLATED, ZipFile  # not on the way to the first frame

    if os.path.exists(path) and not (path.suffix.lower() == contents.SUFFIX and path.is_file()):
        raise FileError(str(path), None, _("There is something else of that name already."))
    logbook = Logbook(home)
    parts = {
        contents.LOGBOOK: {
            "games": [rows.plain(each) for each in logbook.games()],
            "attempts": [rows.plain(each) for each in logbook.attempts()],
            "amendments": [rows.plain_dated(each) for each in logbook.amendments()],
        },
        contents.SETTINGS: {"format": settings.FORMAT, **Settings(home).portable()},
    }
    files = [(contents.GAMES, home.games, each) for each in Library(home).paths()]
    files += [(contents.BOARDS, home.boards, each) for each in board_files(home)]
    with writer.replacing(path) as part:
        with ZipFile(part, "w", ZIP_DEFLATED) as archive:
            for name, data in parts.items():
                archive.writestr(name, json.dumps(data))
            for done, (kind, folder, file) in enumerate(files):
                try:
                    content = document.read_bytes(file, record.MAX_BYTES)
                except FileError as error:
                    home.warn_once(_("{problem} It is left out.").format(problem=error))
                else:
                    archive.writestr(_name(kind, file.relative_to(folder)), content)
                yield done / len(files)
            count = len(archive.infolist()) - len(parts)
            manifest = {"format": contents.FORMAT, "saves": record.FORMAT, "files": count}
            archive.writestr(contents.MANIFEST, json.dumps(manifest))
            sizes = {each.filename: each.file_size for each in archive.infolist()}
        if (
            part.stat().st_size > contents.MOST_BYTES
            or len(sizes) > contents.MOST_FILES
            or sum(sizes.values()) > contents.MOST_UNPACKED
            or sizes[contents.LOGBOOK] > contents.LARGEST_LOGBOOK
        ):
            cause = _("The home is larger than can be imported. Delete some saved games first.")
            raise FileError(str(path), None, cause)


def _name(kind: str, within: Path) -> str:
    """One that another system would refuse gives way to one that is made from it."""
    if contents.belongs(name := f"{kind}/{within.as_posix()}"):
        return name
    suffix = record.SUFFIX if kind == contents.GAMES else ".yaml"
    return f"{kind}/{sha256(os.fsencode(within)).hexdigest()[:12]}{suffix}"
