"""The command line."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from io import TextIOWrapper
from typing import TextIO


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    if isinstance(sys.stdout, TextIOWrapper):
        # Names need not suit the console. ASCII is only what a bare locale falls back on.
        encoding = "utf-8" if sys.stdout.encoding == "ascii" else None
        sys.stdout.reconfigure(encoding=encoding, errors="backslashreplace")
    try:
        _run(words)
    except ValueError as error:
        return _fail(str(error))
    except OSError as error:
        place = error.filename or "Input or output has failed"
        return _fail(f"{place}: {error.strerror or error}.")
    except KeyboardInterrupt:
        return 130
    return 0


def _run(words: list[str]) -> None:
    try:
        if words:
            from game.cli import commands

            commands.run(words)
        else:
            from game.ui.system.allocator import collector_resting

            with collector_resting():
                from game.cli.opening import open_window

                open_window(None)
    finally:
        _flush(sys.stdout)


def _fail(message: str) -> int:
    with suppress(OSError):
        print(f"sandbar: {message}", file=sys.stderr)
    with suppress(OSError):
        _flush(sys.stderr)
    return 1


def _flush(stream: TextIO | None) -> None:
    """Fails now, and not again as Python exits, which would print more and change the status."""
    if stream:
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
            raise
