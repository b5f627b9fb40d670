"""Work in the workshop that has not been saved as a board. Each piece is a file in `drafts`."""

import json
import os
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.core import document
from game.core.document import FileError, Unreadable
from game.core.language import _
from game.match.setup import new_id
from game.storage import files, writer
from game.storage.home import Home
from game.workshop import sketch
from game.workshop.sketch import Sketch

FORMAT = 1
MAX_BYTES = 2_000_000


class Origin(NamedTuple):
    """The board file that a draft began as."""

    path: Path
    text: str


class DraftFile:
    """It never raises for a disk's sake: work goes on, with a notice."""

    def __init__(self, home: Home, path: Path | None = None) -> None:
        self.path = path or home.drafts / f"{new_id()}.json"
        self._home, self._wanted, self._failing = home, b"", False

    def keep(self, text: str, origin: Origin | None) -> None:
        source = {"file": str(origin.path), "was": origin.text} if origin else {}
        self._want(json.dumps({"draft": FORMAT, "text": text, **source}, indent=2).encode())

    def drop(self) -> None:
        self._want(b"")

    def secure(self) -> bool:
        """Waits for the disk. Returns whether the draft is on it."""
        self._home.writer.wait()
        if self._failing:
            self._write(self._wanted)
        return not self._failing

    def _want(self, content: bytes) -> None:
        self._wanted = content
        self._home.writer.do(partial(self._write, content))

    def _write(self, content: bytes) -> None:
        if content is not self._wanted:
            return  # a later write has taken its place
        try:
            if content:
                writer.write(self.path, content)
            elif os.path.lexists(self.path):
                writer.patiently(self.path.unlink)
            self._failing = False
        except OSError as error:
            self._failing = bool(content)
            notice = _("Your draft cannot be kept in {folder}: {reason}.")
            self._home.warn_once(notice.format(folder=self._home.drafts, reason=error.strerror))


class KeptDraft(NamedTuple):
    file: DraftFile
    sketch: Sketch
    origin: Origin | None


def drafts_in(home: Home) -> list[KeptDraft]:
    """The latest first. One that is damaged is set aside, with a notice."""
    home.writer.wait()
    found: list[KeptDraft] = []
    for path in sorted(home.drafts.glob("*.json"), key=_age):
        if path.stem.endswith("-damaged") or path.name.startswith("."):
            continue
        try:
            found += filter(None, [_read(home, path)])
        except Unreadable as error:
            home.warn_once(str(error))
        except FileError as error:
            home.set_aside(path, error.cause.rstrip("."))
        except (ValueError, RecursionError):
            home.set_aside(path, _("it is not readable text"))
    return found


def _read(home: Home, path: Path) -> KeptDraft | None:
    match json.loads(document.read_bytes(path, MAX_BYTES)):
        case {"draft": int(version)} if version > FORMAT:
            notice = _("{file} comes from a newer Sandbar, so it is left as it is.")
            home.warn_once(notice.format(file=path))
            return None
        case {"draft": int(), "text": str(text), "file": str(file), "was": str(was)}:
            origin: Origin | None = Origin(Path(file), was)
        case {"draft": int(), "text": str(text)}:
            origin = None
        case _:
            raise FileError(str(path), None, _("it has no format number"))
    work = sketch.read(text, str(path), files.is_position(text))
    return KeptDraft(DraftFile(home, path), work, origin)


def _age(path: Path) -> float:
    with suppress(OSError):
        return -path.stat().st_mtime
    return 0
