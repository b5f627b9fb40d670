"""The app as the `sandbar` command starts it, in a real window, with a script at the controls."""

import os
from collections.abc import Callable, Generator, Hashable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic, perf_counter
from typing import Any, NamedTuple

import pygame

from game import cli
from game.storage.home import Home
from game.storage.settings import Settings
from game.ui import launch
from game.ui.navigator import Navigator
from tools import xvfb
from tools.speed import apart

Size = tuple[int, int]
Watching = Generator[None, None, list[float]]
"""Each `yield` lets the app's own loop run a frame. It returns their times, in milliseconds."""
Script = Callable[["Visit"], Iterator[str | None]]
"""The same, and it may also yield lines for the report."""


class Opening(NamedTuple):
    longest: float
    """The longest frame."""
    wait: float
    """From the click until the new screen is on the display."""


class Visit:
    def __init__(self, navigator: Navigator) -> None:
        self.navigator, self.app = navigator, navigator.app
        self.took = 0.0
        """The last frame's time, which includes handing its picture to the display."""
        self._deed: Callable[[], object] | None = None

    def during_next_frame(self, deed: Callable[[], object]) -> None:
        self._deed = deed

    def timed(self, frame: Callable[[float], bool], seconds: float) -> bool:
        began, deed, self._deed = perf_counter(), self._deed, None
        if deed:
            deed()
        shown = frame(seconds)
        self.took = (perf_counter() - began) * 1000
        return shown

    def watch(self, seconds: float) -> Watching:
        """And then until the picture is complete."""
        times, end = list[float](), monotonic() + seconds
        while not times or monotonic() < end or not self.app.sharp:
            yield
            times.append(self.took)
        return times

    def opening(self) -> Generator[None, None, Opening]:
        """Follows what the last click or key has begun, until any fade has ended."""
        began = perf_counter()
        times = yield from self.watch(0)
        wait = (perf_counter() - began) * 1000
        return Opening(max(times + (yield from self.watch(0.45))), wait)

    def click(self, key: Hashable) -> Generator[None, None, Opening]:
        centre, canvas = self.app.controls.on_screen[key].rect.center, self.app.canvas
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.Event(kind, pos=canvas.pixel(centre), button=1))
        return self.opening()

    def escape(self) -> Generator[None, None, Opening]:
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=pygame.K_ESCAPE, mod=0))
        return self.opening()


def visit(script: Script, size: Size, home: Path | None = None) -> list[str]:
    """In a process of its own, and by default with a new home."""
    desktop = size[0] + 100, size[1] + 100
    with xvfb.display(desktop) as variables, TemporaryDirectory() as folder:
        settings = Settings(Home.at(home or Path(folder)))
        settings.set("window", size)
        settings.secure()
        return apart(_run, script, variables | {"SANDBAR_HOME": str(home or folder)})


def _run(script: Script, variables: dict[str, str]) -> list[str]:
    os.environ.update(variables)
    lines: list[str] = []
    faults: list[Exception] = []

    def watched(*parts: Any) -> Navigator:
        seen = Visit(Navigator(*parts))
        steps, frame = script(seen), seen.app.frame

        def scripted(seconds: float) -> bool:
            try:
                shown = seen.timed(frame, seconds)
                while line := next(steps):
                    lines.append(line)
                return shown
            except Exception as end:  # or the app would recover from a fault, and carry on
                faults.extend([] if isinstance(end, StopIteration) else [end])
                seen.app.quit()
                return False

        vars(seen.app)["frame"] = scripted
        return seen.navigator

    vars(launch)["Navigator"] = watched
    cli.main([])
    if faults:
        raise faults[0]
    return lines
