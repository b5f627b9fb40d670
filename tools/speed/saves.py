"""Opening a long saved game, and seeking in it."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import pygame

from game.storage.home import Home
from game.storage.savefile import SaveFile
from game.ui.screens.playing.replay import ReplayScreen
from tools.games import new_match, played
from tools.speed import FULL_HD
from tools.speed.visit import Visit, visit
from tools.speed.window import table_of


def saves() -> Iterator[str]:
    with TemporaryDirectory() as folder:
        save = SaveFile(Home.at(Path(folder)), played(new_match("island", 6, 3), 99_999))
        save.keep()
        assert save.wait() and save.path
        for occasion in ("an island never seen", "in the next run"):
            lines = visit(partial(_open_and_seek, save.path), FULL_HD, Path(folder))
            yield from (f"{occasion}: {line}" for line in lines)


def _open_and_seek(path: Path, seen: Visit) -> Iterator[str | None]:
    yield from seen.watch(1.5)
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
    longest, wait = yield from seen.opening()
    yield f"shown after {wait:.0f} ms; the longest frame {longest:.0f} ms"
    yield from seen.escape()
    table_of(seen).replay()
    yield from seen.opening()
    replay, times = seen.app.top, []
    assert isinstance(replay, ReplayScreen)
    for index in Random(1).choices(range(len(replay.stops)), k=100):
        seen.during_next_frame(partial(replay.step_to, index))
        yield None
        times.append(seen.took)
    yield f"seeking: median {median(times):.0f} ms, longest {max(times):.0f} ms"
