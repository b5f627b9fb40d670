"""Sends random input to the app. For a long run: `python -m tests.monkey EVENTS [SEED]`."""

import random
import sys
import tempfile
from pathlib import Path

import pygame

from game.match.match import Match
from game.rules import GAMES
from game.ui.screens.play import PlayScreen
from tests.driver import Driver
from tests.support import SHORT, setup_for

KEYS = [
    *[pygame.K_TAB, pygame.K_RETURN, pygame.K_SPACE, pygame.K_ESCAPE] * 3,
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_END, pygame.K_PAGEUP),
    *(pygame.K_h, pygame.K_p, pygame.K_F1, pygame.K_3, pygame.K_BACKSPACE),
]


class Monkey:
    def __init__(self, app, seed):
        self.app, self.rng = app, random.Random(seed)

    def point(self):
        """Mostly on something that does something."""
        app, rng = self.app, self.rng
        controls = list(app.app.controls.on_screen.values())
        spots = [each for each in controls if not each.pointable]
        if rng.random() < 0.15:
            return rng.uniform(0, 1280), rng.uniform(0, 720)
        return rng.choice(spots if spots and rng.random() < 0.7 else controls).rect.center

    def act(self):
        app, rng = self.app, self.rng
        saves = sorted(
            app.app.home.games.glob("*.sandbar"), key=lambda path: path.stat().st_mtime_ns
        )
        gestures = {
            lambda: app.click_at(self.point(), rng.choice([1, 1, 1, 0.1])): 50,
            lambda: app.press(self.point()): 8,
            lambda: app.release(self.point()): 8,
            lambda: app.hover(self.point()): 10,
            lambda: app.key(rng.choice(KEYS)): 20,
            lambda: app.key(rng.choice([pygame.K_z, pygame.K_y]), pygame.KMOD_CTRL): 5,
            lambda: app.type(rng.choice(["李", "{0}", " "])): 1,
            lambda: app.post(pygame.MOUSEWHEEL, y=rng.randint(-3, 3)): 1,
            lambda: app.resize(rng.choice([(320, 180), (400, 250), (300, 300), (1, 1)])): 0.5,
            lambda: saves and app.post(pygame.DROPFILE, file=str(rng.choice(saves))): 0.5,
        }
        rng.choices(list(gestures), list(gestures.values()))[0]()
        for _ in range(rng.choice([0, 0, 1, 3, 20])):
            app.screen.update(0.05)
        app.post(pygame.WINDOWEXPOSED)

    def check(self):
        """The settled scene is that of the position, and the game can go on."""
        play = self.app.screen
        if isinstance(play, PlayScreen):
            timeline = play.director.timeline
            while timeline.moving:
                timeline.advance(0.25)
            assert timeline.shown is play.match.now
            assert timeline.scene == play.table.scene(play.match.now)
            assert play.match.position.over or play.match.position.legal()


def soak(folder, events, seed):
    """Starts on the table of one of the games, at which the last seat may be a computer."""
    name = list(GAMES)[seed % len(GAMES)]
    setup = setup_for(name, **SHORT[name], seed=seed)
    levels = {setup.seats[-1]: "deckhand"} if seed // len(GAMES) % 2 else {}
    app = Driver(folder, Match(setup, levels=levels), (320, 180), "normal")
    monkey = Monkey(app, seed)
    try:
        for number in range(1, events + 1):
            monkey.act()
            if number % 10 == 0:
                monkey.check()
    finally:
        app.window.close()


if __name__ == "__main__":
    first = int(sys.argv[2]) if sys.argv[2:] else 100
    for seed in range(first, first + int(sys.argv[1]) // 500):
        print("seed", seed, flush=True)
        with tempfile.TemporaryDirectory() as folder:
            soak(Path(folder), 500, seed)
