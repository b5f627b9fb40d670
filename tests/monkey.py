"""Sends random input to the app. For a long run: `python -m tests.monkey EVENTS [SEED]`."""

import os
import random
import sys
import tempfile
from pathlib import Path
from unittest.mock import patch

import pygame

from game.match.match import Match
from game.rules import GAMES
from game.ui.paint.cache import PICTURES
from game.ui.screens.playing.play import PlayScreen
from tests.driver import Driver
from tests.support import SHORT, random_action, setup_for

KEYS = [
    *[pygame.K_TAB, pygame.K_RETURN, pygame.K_SPACE, pygame.K_ESCAPE] * 3,
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_END, pygame.K_PAGEUP),
    *(pygame.K_h, pygame.K_p, pygame.K_F1, pygame.K_3, pygame.K_BACKSPACE),
]
TEXTS = ["李", "{0}", " ", "❤️", "שר", "\u200d", "कि"]
SIZES = [(320, 180), (400, 250), (300, 300), (1, 1)]
BURST, SITTING = 100, 2000


class Monkey:
    def __init__(self, app, seed):
        self.app, self.rng = app, random.Random(seed)

    def point(self):
        """Mostly on something that does something."""
        app, rng = self.app, self.rng
        controls = list(app.app.controls.on_screen.values())
        if rng.random() < 0.9:  # or the log's many lines would keep it in the replay
            controls = [each for each in controls if not str(each.key).startswith("('line'")]
        spots = [each for each in controls if not each.pointable]
        if rng.random() < 0.15:
            return [rng.uniform(0, side) for side in app.app.canvas.rect.size]
        return rng.choice(spots if spots and rng.random() < 0.7 else controls).rect.center

    def act(self):
        app, rng = self.app, self.rng
        gestures = {
            lambda: app.click_at(self.point(), rng.choice([1, 1, 1, 0.1])): 50,
            lambda: app.press(self.point()): 8,
            lambda: app.release(self.point()): 8,
            lambda: app.hover(self.point()): 10,
            lambda: app.key(rng.choice(KEYS)): 20,
            lambda: app.key(rng.choice([pygame.K_z, pygame.K_y]), pygame.KMOD_CTRL): 5,
            lambda: app.type(rng.choice(TEXTS)): 1,
            lambda: app.post(pygame.TEXTEDITING, text=rng.choice(["", *TEXTS])): 1,
            lambda: app.key(rng.choice(KEYS), pygame.KMOD_SHIFT): 2,
            lambda: app.tap(self.point(), rng.choice([1, 0.1])): 5,
            lambda: app.mouse(pygame.MOUSEBUTTONDOWN, self.point(), button=3): 2,
            lambda: app.post(pygame.WINDOWFOCUSLOST): 1,
            lambda: app.post(pygame.MOUSEWHEEL, y=rng.randint(-3, 3)): 1,
            lambda: app.resize(rng.choice(SIZES), rng.choice([0, 1])): 0.4,
            self.load: 0.5,
        }
        rng.choices(list(gestures), list(gestures.values()))[0]()
        for _ in range(rng.choice([0, 0, 0, 1, 3, 12])):
            app.frame(0.05)

    def load(self):
        saves = self.app.host.library
        saves.refresh()
        saves.read_on()
        if saves.games:
            self.app.post(pygame.DROPFILE, file=str(self.rng.choice(saves.games).path))

    def check(self):
        """The settled picture is a fresh drawing of the position, and the game can be finished."""
        app, play = self.app.app, self.app.screen
        if not isinstance(play, PlayScreen) or play.match.position.phase == "camp":
            return False  # the camp is arranged on the table alone, until it is confirmed
        self.let_go(play)
        # Nobody moves while the animations run out, in frames that only they ask for.
        with patch.object(play.sitting, "advance"):
            app.frame(0.05)
            while app.moving and app.top is play:
                app.frame(0.05)
        if app.top is not play:
            return False
        play.sitting.opened_at, navigator = play.match.now, self.app.navigator
        settled, fresh = self.app.pixels(), PlayScreen(navigator.services, navigator, play.sitting)
        if self.rng.random() < 0.1:
            PICTURES.clear()
        fresh.breeze, fresh.director.facing = play.breeze, play.director.facing
        with patch.object(app.stack, "screens", [fresh]):
            assert self.app.fresh_pixels() == settled
        self.app.post(pygame.WINDOWEXPOSED)
        assert play.match.position.over or play.match.position.legal()
        return True

    def let_go(self, play):
        """Drops what belongs to the player rather than to the position."""
        controls = self.app.app.controls
        controls.focus = controls.pressed = controls.pointer = controls.tapped = None
        play.director.gestures.cancel()
        play.notes.refuse(None)
        play.sitting.stop_thinking()
        play.log.list.scroll(-len(play.log.lines))
        self.app.resize(self.app.window.size)

    def finish(self):
        position = self.app.match.position
        while not position.over:
            position = position.after(random_action(position, self.rng))


def soak(folder, events, seed):
    """Starts on a game's table, where the last seat may be a computer. Counts pictures checked."""
    name = list(GAMES)[seed % len(GAMES)]
    setup = setup_for(name, **SHORT[name], seed=seed)
    levels = {setup.seats[-1]: "deckhand"} if seed // len(GAMES) % 2 else {}
    app = Driver(folder, Match(setup, levels=levels), SIZES[0], "normal", flow=seed % 3 != 0)
    monkey, checked = Monkey(app, seed), 0
    try:
        for burst in range(BURST, events + 1, BURST):
            while app.inputs < burst:
                monkey.act()
            checked += monkey.check()
        if isinstance(app.play, PlayScreen):
            monkey.finish()
    finally:
        app.host.close()
        app.window.close()
    return checked


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    first, checked = int(sys.argv[2]) if sys.argv[2:] else 100, 0
    for seed in range(first, first + int(sys.argv[1]) // SITTING):
        print(f"seed {seed}; pictures checked so far: {checked}", flush=True)
        with tempfile.TemporaryDirectory() as folder:
            checked += soak(Path(folder), SITTING, seed)
