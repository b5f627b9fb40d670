"""Slow work on another thread, so that the loop can keep the window alive meanwhile."""

from collections.abc import Callable
from threading import TIMEOUT_MAX, Thread


class Backstage:
    """Does one thing at a time. The loop must touch nothing that it uses until it is done."""

    def __init__(self) -> None:
        self._thread: Thread | None = None
        self._error: Exception | None = None

    @property
    def busy(self) -> bool:
        return self._thread is not None

    def begin(self, work: Callable[[], object]) -> None:
        def run() -> None:
            try:
                work()
            except Exception as error:
                self._error = error

        self._thread = Thread(target=run)
        self._thread.start()

    def wait(self, seconds: float) -> bool:
        """Returns whether the work is done, or raises what it raised."""
        assert self._thread
        self._thread.join(min(seconds, TIMEOUT_MAX))
        if self._thread.is_alive():
            return False
        error, self._error, self._thread = self._error, None, None
        if error:
            raise error
        return True
