"""Writing the player's files so that no kill, power cut or virus scanner can spoil them."""

import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

T = TypeVar("T")
PATIENCE, PAUSE = 2, 0.05
"""In seconds: how long a refusal is tried again, and how often."""


class Writer:
    """Does jobs in order on another thread, so that no frame waits for the disk."""

    def __init__(self) -> None:
        self._thread: ThreadPoolExecutor | None = None
        self._jobs: list[Future[object]] = []

    @property
    def busy(self) -> bool:
        """An error that a job has let through is raised here, on the caller's thread."""
        while self._jobs and self._jobs[0].done():
            self._jobs.pop(0).result()
        return bool(self._jobs)

    def do(self, job: Callable[[], object]) -> None:
        from concurrent.futures import ThreadPoolExecutor  # not on the way to the first frame

        self._thread = self._thread or ThreadPoolExecutor(1)
        self._jobs.append(self._thread.submit(job))

    def wait(self) -> None:
        while self._jobs:
            self._jobs.pop(0).result()


def write(path: Path, data: bytes) -> None:
    with replacing(path) as part, part.open("wb") as file:
        file.write(data)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a hidden file to fill, which then takes the path's place: whole, or not at all."""
    path = Path(os.path.realpath(path))  # or a link would be replaced, not written through
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name[:40]}.", suffix=".part")
    part = Path(name)
    try:
        try:
            yield part
            os.fsync(handle)
        finally:
            os.close(handle)
        patiently(lambda: part.replace(path))
    except BaseException:
        with suppress(OSError):  # one that is held now is swept up later
            part.unlink()
        raise
    _flush_names(path.parent)


def patiently(attempt: Callable[[], T]) -> T:
    """Windows refuses a file while another program holds it, as scanners briefly do."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with suppress(PermissionError):
            return attempt()
        time.sleep(PAUSE)
    return attempt()


def _flush_names(folder: Path) -> None:
    """Until then a power cut can undo a rename. Windows and some file systems have no such call."""
    if sys.platform != "win32":
        with suppress(OSError):
            handle = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(handle)
            finally:
                os.close(handle)
