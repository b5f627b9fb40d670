"""Plays the installed app with a real pointer. A twin without a window says where things are."""

import os
import time
from collections.abc import Callable, Hashable
from io import BytesIO
from pathlib import Path
from typing import TypeVar

import pygame

import game
from game.match.match import Match
from game.play.host import Host
from game.storage import record
from game.storage.home import Home
from game.ui import launch
from game.ui.app import App
from game.ui.paint.geometry import Point
from game.ui.screens.playing.play import PlayScreen
from game.ui.system.window import Window
from game.ui.table.offers import plays
from game.ui.widgets.controls import DOUBLE_CLICK_SECONDS
from tools.release.wine.machine import Machine

T = TypeVar("T")
PATIENCE, LONGEST_GAME = 60, 1200


def until(found: Callable[[], T | None], what: str, patience: float = PATIENCE) -> T:
    deadline = time.monotonic() + patience
    while not (result := found()):
        if time.monotonic() > deadline:
            raise SystemExit(f"Failed: waiting for {what}.")
        time.sleep(0.2)
    return result


def screenshot(machine: Machine) -> pygame.Surface:
    return pygame.image.load(
        BytesIO(machine.host("import", "-silent", "-window", "root", "bmp3:-"))
    )


def likeness(a: pygame.Surface, b: pygame.Surface) -> float:
    """The share of pixels that are nearly the same."""
    a, b = a.convert(32), b.convert(32)
    return pygame.mask.from_threshold(a, "black", (24, 24, 24, 255), b).count() / (
        a.width * a.height
    )


class Player:
    def __init__(self, machine: Machine, scratch: Path, language: str) -> None:
        """The app is open on its shelf."""
        os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
        os.environ["LANGUAGE"] = language
        self._machine = machine
        self.inside = pygame.Rect(until(lambda: machine.windows()["app"], "the window")["inside"])
        self._window = Window(self.inside.size)
        self._navigator = launch.build(self._window, Host(Home.at(scratch)))
        self._twin = self._navigator.app
        self.gestures = 0

    def close(self) -> None:
        self._navigator.host.close()
        self._window.close()

    def await_twins_picture(self, what: str) -> None:
        """A notice, such as that the computer could not think, would spoil the likeness."""
        self._point_at((2, 2))
        self._twin.draw()
        picture = self._twin.canvas.draw_list.flattened(opaque=True)
        until(
            lambda: likeness(screenshot(self._machine).subsurface(self.inside), picture) > 0.98,
            what,
        )

    def click(self, *keys: Hashable) -> None:
        for key in keys:
            self._twin.draw()
            control = self._twin.controls.on_screen[key]
            self._drag(control.rect.center, control.rect.center)
            assert control.click
            control.click()

    def play_out(self, save: Path, midway: Callable[[], object]) -> Match:
        """The mate chooses the person's moves. A gesture that skips an animation is repeated."""
        chooser, deadline = game.bot("mate", seed=1), time.monotonic() + LONGEST_GAME
        while not (match := record.load(save).match).position.over:
            if time.monotonic() > deadline:
                raise SystemExit("Failed: the game has not ended.")
            table = self._sit_at(match)
            if table.sitting.computers.level or table.sitting.flow.due is not None:
                time.sleep(0.3)
                continue
            if self.gestures == 20:
                midway()
            self._drag(*_gesture(self._twin, table, chooser.choose(match.position)))
        self._sit_at(match).update(0)
        return match

    def _sit_at(self, match: Match) -> PlayScreen:
        self._navigator.begin(match)
        table = self._twin.top
        assert isinstance(table, PlayScreen)
        table.hurry()
        self._twin.draw()
        return table

    def _drag(self, start: Point, end: Point) -> None:
        self.gestures += 1
        for point, act in ((start, "mousedown"), (end, "mouseup")):
            self._point_at(point)
            self._machine.host("xdotool", "sleep", 0.05, act, 1)
        time.sleep(DOUBLE_CLICK_SECONDS + 0.3)

    def _point_at(self, point: Point) -> None:
        x, y = self._twin.canvas.pixel(point)
        self._machine.host("xdotool", "mousemove", self.inside.x + x, self.inside.y + y)


def _gesture(twin: App, screen: PlayScreen, action: str) -> tuple[Point, Point]:
    """Where to press and where to let go."""
    table, now = screen.table, screen.match.now
    for choice in table.narration.prompt(screen.director.view(None, frozenset())).choices:
        if plays(choice.command, action):
            centre = twin.controls.on_screen[choice.key].rect.center
            return centre, centre
    spots = table.interaction.spots_of(now, action)
    return table.interaction.rect_of(spots[0], now).center, table.interaction.rect_of(
        spots[-1], now
    ).center
