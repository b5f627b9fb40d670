"""The app in a real window. A frame's time includes handing its picture to the display."""

import os
import re
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean, median, quantiles
from tempfile import TemporaryDirectory

import pygame

from game.match.match import Match
from game.play.host import Host
from game.rules.island.events import ChestOpened
from game.storage.home import Home
from game.storage.savefile import SaveFile
from game.ui import launch
from game.ui.app import App
from game.ui.navigator import Navigator
from game.ui.paint.disk_cache import DISK_CACHE
from game.ui.screens.playing.play import PlayScreen
from game.ui.screens.playing.replay import ReplayScreen
from game.ui.system.window import Window
from game.ui.table.offers import Move, move
from tools import xvfb
from tools.games import any_action, new_match, played
from tools.speed import FOUR_K, FULL_HD, apart, milliseconds

FRAME = 1 / 60
BUSIEST: dict[str, Callable[[], Match]] = {
    "pirates": lambda: played(
        new_match("pirates", 6, 11, None, {"typhoon": True, "goal": 99}), 140
    ),
    "robinson": lambda: played(new_match("robinson", 1, 8, "storming-party"), 6),
    "island": lambda: played(new_match("island", 6, 3), 170),
    "flag": lambda: played(new_match("flag", 3, 2), 10),
}
"""For each game, a crowded table."""


@contextmanager
def apps(
    size: tuple[int, int], kept: Home | None = None
) -> Iterator[Callable[[Match | None], Navigator]]:
    """Gives a way to open the app afresh, in one window and with one home, by default a new one."""
    with xvfb.display(size) as variables, TemporaryDirectory() as folder:
        os.environ.update(variables)
        home = kept or Home.at(Path(folder))
        launch.prepare(home)
        window = Window(size)
        try:
            yield lambda match: launch.build(window, Host(home), match)
        finally:
            home.writer.wait()
            window.close()
            pygame.display.quit()
            DISK_CACHE.close()


def table_of(app: App) -> PlayScreen:
    assert isinstance(app.stack.screens[0], PlayScreen)
    return app.stack.screens[0]


def random_move(match: Match, rng: Random) -> Move:
    return Move() if match.waiting else move(any_action(match, rng))


def frames() -> Iterator[str]:
    for size, count in ((FULL_HD, 3000), (FOUR_K, 1200)):
        with apps(size) as open_app:
            for name, match in BUSIEST.items():
                by_phase = _animate(open_app(None), match, count)
                long_enough = (phase for phase in by_phase if len(by_phase[phase]) >= count / 10)
                phase = max(long_enough, key=lambda phase: fmean(by_phase[phase]))
                times = by_phase[phase]
                yield (
                    f"{name} at {size[1]}p, {len(times)} frames of “{phase}”: "
                    f"median {median(times):.1f} ms, 99% under {quantiles(times, n=100)[-1]:.1f} ms"
                )


def _animate(
    navigator: Navigator, match: Callable[[], Match], count: int
) -> dict[str, list[float]]:
    """The times of frames in which something moves, by the phase being shown."""
    app, rng, times = navigator.app, Random(1), defaultdict(list)
    while count:
        navigator.begin(match())
        app.frame(0)
        play = table_of(app)
        while count and not play.match.position.over:
            play.director.play(random_move(play.match, rng))
            # Any input has the whole table drawn again, as the click for the move would.
            pygame.event.post(pygame.Event(pygame.MOUSEBUTTONUP, button=pygame.BUTTON_RIGHT))
            while count and play.director.timeline.busy:
                phase, count = play.director.timeline.shown.position.phase, count - 1
                times[phase].append(milliseconds(partial(app.frame, FRAME)))
    return times


def stalls() -> Iterator[str]:
    """Captains in every seat, in real time. Each move is saved, and each picture is new."""
    with apps(FULL_HD) as open_app:
        for name, crowded in BUSIEST.items():
            match = crowded()
            match.setup = replace(match.setup, levels=dict.fromkeys(match.setup.seats, "captain"))
            navigator = open_app(match)
            app = navigator.app
            opening = milliseconds(partial(app.frame, 0))
            began, times = match.now, _watch(app, 45)
            events = (event for moment in match.now.since(began) for event in moment.events)
            chests = sum(isinstance(event, ChestOpened) for event in events)
            yield (
                f"{name}: {max(times):.0f} ms in {len(times)} frames (chests opened: {chests}); "
                f"{opening:.0f} ms to open the table"
            )
            dragged = []
            for shrink in range(200, -1, -10):
                app.window.resize((FULL_HD[0] - 2 * shrink - 2, FULL_HD[1] - shrink))
                dragged += _watch(app, 0.02)
            yield (
                f"{name}: {max(dragged):.0f} ms while the window is resized, "
                f"{max(_watch(app, 2)):.0f} ms once it is let go"
            )
            assert app.sharp, "the new size is not yet painted"
            app.window.resize(FULL_HD)
            navigator.host.close()


def _watch(app: App, seconds: float) -> list[float]:
    times, end = [], time.monotonic() + seconds
    while time.monotonic() < end:
        times.append(milliseconds(partial(app.frame, FRAME)))
        time.sleep(max(0, FRAME - times[-1] / 1000))
    return times


def memory() -> Iterator[str]:
    """Fifty games in a row, each played to its end with a sample of its frames drawn."""
    with apps(FULL_HD) as open_app:
        navigator = open_app(None)
        app, rng, sizes = navigator.app, Random(1), []
        for number in range(50):
            name, players = (("pirates", 3), ("robinson", 1), ("island", 3), ("flag", 2))[
                number % 4
            ]
            navigator.begin(new_match(name, players, number))
            play = table_of(app)
            while not play.match.position.over:
                play.director.play(random_move(play.match, rng))
                for _frame in range(20 * (rng.random() < 0.05)):
                    app.frame(0.05)
            play.director.timeline.finish()
            _watch(app, 0.4)  # for the result to fade in
            sizes.append(_megabytes("VmRSS"))
        by_tens = ", ".join(f"{fmean(sizes[i : i + 10]):.0f}" for i in range(0, len(sizes), 10))
        yield f"{by_tens} MB over each ten games; {_megabytes('VmHWM'):.0f} MB at the peak"


def _megabytes(field: str) -> float:
    found = re.search(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())
    assert found
    return int(found[1]) / 1024


def saves() -> Iterator[str]:
    with TemporaryDirectory() as folder:
        save = SaveFile(Home.at(Path(folder)), played(new_match("island", 6, 3), 99_999))
        save.keep()
        assert save.wait() and save.path
        for occasion in ("an island never seen", "in the next run"):
            lines = apart(_open_and_seek, Path(folder), save.path)
            yield from (f"{occasion}: {line}" for line in lines)


def _open_and_seek(folder: Path, path: Path) -> list[str]:
    with apps(FULL_HD, Home.at(folder)) as open_app:
        app = open_app(None).app
        app.frame(0)
        reading = milliseconds(partial(app.on_drop, path))
        drawing = milliseconds(partial(app.frame, 0))
        app.stack.pop()
        table_of(app).replay()
        replay, rng, times = app.top, Random(1), []
        assert isinstance(replay, ReplayScreen)
        app.frame(1)
        for index in rng.choices(range(len(replay.stops)), k=100):
            seeking = milliseconds(partial(replay.step_to, index))
            times.append(seeking + milliseconds(partial(app.frame, FRAME)))
        return [
            f"{reading:.0f} ms to read, check and open, {drawing:.0f} ms to draw",
            f"seeking: median {median(times):.0f} ms, longest {max(times):.0f} ms",
        ]
