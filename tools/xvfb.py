"""A virtual X display, for tests and benchmarks that need a real window."""

import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any


@contextmanager
def running(command: Sequence[str | Path], **options: Any) -> Iterator["subprocess.Popen[bytes]"]:
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def display(size: tuple[int, int], *options: str) -> Iterator[dict[str, str]]:
    """Gives the environment variables that send a program's window there."""
    server = f"Xvfb -displayfd 1 -screen 0 {size[0]}x{size[1]}x24 -nolisten tcp -noreset".split()
    with running([*server, *options], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as xvfb:
        assert xvfb.stdout
        yield {
            "DISPLAY": f":{int(xvfb.stdout.readline())}",
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",
        }
