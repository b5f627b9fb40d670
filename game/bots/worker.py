"""Thinking in another process, so that the window never waits for it."""

import os
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Concatenate, Generic, ParamSpec, TypeVar

from game.bots.engine import THINKING_SECONDS
from game.bots.tasks import Effort
from game.core import language

if TYPE_CHECKING:
    from multiprocessing.process import BaseProcess

P = ParamSpec("P")
T = TypeVar("T")
PATIENCE = 20
"""Seconds of silence after which a worker is taken to have hung."""
FULL_EFFORT = Effort(1, THINKING_SECONDS)


@dataclass
class Job(Generic[T]):
    """Filled in as results arrive. Whoever no longer wants them just lets go of it."""

    results: list[T] = field(default_factory=list)
    done: bool = False
    failed: bool = False


class Worker:
    """Does one job at a time. The process starts on first use, and again after a cancel."""

    def __init__(self, effort: Effort = FULL_EFFORT) -> None:
        self.effort = effort
        self.process: BaseProcess | None = None
        self._pipe: Any = None
        self._job: Job[Any] | None = None

    def ask(
        self, task: Callable[Concatenate[Effort, P], Iterator[T]], *args: P.args, **kwargs: P.kwargs
    ) -> Job[T]:
        self.cancel()
        job = self._job = Job[T]()
        try:
            if not (self.process and self.process.is_alive()):
                self._start()
        except OSError:
            job.failed = job.done = True
            return job
        message = language.language(), task, (self.effort, *args), kwargs
        # Each has a thread, since either can block, and one must notice if the process dies.
        for work, subject in ((_send, message), (_receive, self.process)):
            threading.Thread(target=work, args=(self._pipe, subject, job), daemon=True).start()
        return job

    def cancel(self) -> None:
        """A search cannot be interrupted, and the process holds nothing, so it is simply ended."""
        if self._job and (self._job.failed or not self._job.done):
            self.close()

    def close(self) -> None:
        if self.process:
            self.process.kill()
            self.process.join()
        self.process = self._job = None

    def _start(self) -> None:
        import multiprocessing

        # Spawned on every platform, because forking a process that has a window is not safe.
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(theirs,), daemon=True)
        process.start()
        self.process = process
        theirs.close()


def _send(pipe: Any, message: object, job: Job[Any]) -> None:
    try:
        pipe.send(message)
    except Exception:  # whatever it was, the table must hear of it
        job.failed = job.done = True


def _receive(pipe: Any, process: "BaseProcess", job: Job[Any]) -> None:
    """On Windows the pipe stays open if the process dies before it has taken its end."""
    from multiprocessing.connection import wait

    try:
        while pipe in wait([pipe, process.sentinel], PATIENCE):
            if not (results := pipe.recv()):
                break
            job.results += results
        else:
            job.failed = True
    except Exception:
        job.failed = True
    job.done = True


def _serve(pipe: Any) -> None:
    """Ends when the app does, however that ends, because the pipe then closes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    with suppress(EOFError, ConnectionError):
        while True:
            code, task, args, kwargs = pipe.recv()
            language.use(code)
            for result in task(*args, **kwargs):
                pipe.send([result])
            pipe.send([])
