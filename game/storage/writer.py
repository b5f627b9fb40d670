"""Writing the player's files so that neither a kill nor a virus scanner can spoil them."""

import os
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Condition, Thread
from typing import NamedTuple

PATIENCE, PAUSE = 2, 0.05
"""In seconds: how long a refused rename is tried again, and how often."""
Report = Callable[[OSError | None], object]


class _Replacement(NamedTuple):
    part: Path
    report: Report
    deadline: float


class Writer:
    """Writes a hidden part and renames it, which leaves either the old file or the new one.

    Windows refuses the rename while another program holds either of them, as scanners and sync
    clients briefly do. It is then tried again on a thread, so that no frame waits for it.
    """

    def __init__(self) -> None:
        self._waiting: dict[Path, _Replacement] = {}
        self._changed = Condition()

    def write(self, path: Path, text: str, report: Report) -> os.stat_result | None:
        """Returns the new file's status, if it has come that far.

        `report` is told how it ended, unless a later write takes its place. That is at once, or
        after a refusal from the other thread.
        """
        try:
            part, status = _write_part(path, text)
        except OSError as error:
            report(error)
            return None
        with self._changed:
            if older := self._waiting.get(path):
                _discard(older.part)
            deadline = older.deadline if older else time.monotonic() + PATIENCE
            self._waiting[path] = _Replacement(part, report, deadline)
            self._attempt(path)
            if path in self._waiting and not older:
                Thread(target=self._persist, args=(path,)).start()
        return status

    def read(self, path: Path) -> bytes:
        """What was last written, even if it is not in its place yet."""
        with self._changed:
            return (self._waiting[path].part if path in self._waiting else path).read_bytes()

    def wait(self) -> None:
        """Until every write has succeeded or failed."""
        with self._changed:
            self._changed.wait_for(lambda: not self._waiting)

    def _persist(self, path: Path) -> None:
        with self._changed:
            while not self._changed.wait_for(lambda: path not in self._waiting, PAUSE):
                self._attempt(path)

    def _attempt(self, path: Path) -> None:
        (part, report, deadline), failure = self._waiting[path], None
        try:
            part.replace(path)
        except OSError as error:
            if isinstance(error, PermissionError) and time.monotonic() < deadline:
                return
            _discard(part)
            failure = error
        del self._waiting[path]
        self._changed.notify_all()
        report(failure)


def _write_part(path: Path, text: str) -> tuple[Path, os.stat_result]:
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name[:40]}.", suffix=".part")
    part = Path(name)
    try:
        with os.fdopen(handle, "w", encoding="utf-8") as file:
            file.write(text)
        return part, part.stat()
    except BaseException:
        _discard(part)
        raise


def _discard(part: Path) -> None:
    with suppress(OSError):  # one that is held now is swept up at a later start
        part.unlink()
