"""Sends random input to the app. For a long run: `python -m tests.soak.monkey EVENTS [SEED]`."""

import gc
import os
import random
import sys
import tempfile
from collections import Counter
from contextlib import closing
from itertools import islice
from pathlib import Path
from unittest.mock import patch

import pygame

from game.core import language
from game.match.match import Match
from game.rules import GAMES
from game.ui.screens.books.book import Book
from game.ui.screens.playing.play import PlayScreen
from game.ui.screens.playing.replay import ReplayScreen
from tests import tour
from tests.driver import Driver
from tests.soak.checks import Purser, check_picture
from tests.support import SHORT, play_on, setup_for

KEYS = [
    *[pygame.K_TAB, pygame.K_RETURN, pygame.K_SPACE, pygame.K_ESCAPE] * 3,
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_END, pygame.K_PAGEUP),
    *(pygame.K_h, pygame.K_p, pygame.K_F1, pygame.K_3, pygame.K_BACKSPACE),
]
TEXTS = ["李", "{0}", " ", "❤️", "שר", "\u200d", "कि"]
SIZES = [(320, 180), (400, 250), (300, 300), (1, 1)]
BURST, SITTING, FARTHEST_STOP = 100, 1000, 22
KINDS = {kind: leg for leg, kinds in tour.SHOWS.items() for kind in kinds.split()}


class Monkey:
    def __init__(self, app, seed):
        self.app, self.rng = app, random.Random(seed)
        self.inputs = Counter()
        """By the kind of screen that got them."""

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
            lambda: app.key(rng.choice([pygame.K_c, pygame.K_v]), pygame.KMOD_CTRL): 0.5,
            self.load: 0.3,
            self.hasten: 0.5,
        }
        if isinstance(app.screen, Book | ReplayScreen):  # which have few ways out
            gestures[lambda: app.key(pygame.K_ESCAPE)] = 15
        kind, before = type(app.screen).__name__, app.inputs
        rng.choices(list(gestures), list(gestures.values()))[0]()
        self.inputs[kind] += app.inputs - before
        for _ in range(rng.choice([0, 0, 0, 1, 3, 12])):
            app.frame(0.05)

    def load(self):
        saves = self.app.host.library
        saves.refresh()
        saves.read_on()
        if saves.games:
            self.app.post(pygame.DROPFILE, file=str(self.rng.choice(saves.games).path))

    def hasten(self):
        """Random clicks seldom end a game."""
        play = self.app.screen
        if type(play) is PlayScreen and not play.match.over:
            while not play.match.over:
                play_on(play.match, 1, self.rng.random())
            play.sitting.stop_thinking()
            play.sitting.keeper.keep()
            play.director.catch_up()
            self.app.post(pygame.WINDOWEXPOSED)


def _at_a_table(folder, rng):
    """The last seat may be a computer's."""
    name = rng.choice(list(GAMES))
    setup = setup_for(name, **SHORT[name], seed=rng.randrange(10**6))
    levels = rng.choice([{}, {setup.seats[-1]: "deckhand"}])
    return Driver(folder, Match(setup, levels=levels), SIZES[0], "normal", flow=rng.random() < 0.7)


def _on_the_tour(folder, rng):
    app, leg = Driver(folder, size=SIZES[0]), rng.choice([*tour.LEGS.values()])
    for _stop in islice(leg(app), rng.randint(1, FARTHEST_STOP)):
        pass
    app.host.settings.set("speed", "normal")
    return app


def _on_a_screen(folder, kind):
    """Some are too far from the shelf for random input to find."""
    app = Driver(folder, size=SIZES[0])
    next(_ for _ in tour.LEGS[KINDS[kind]](app) if type(app.screen).__name__ == kind)
    app.host.settings.set("speed", "normal")
    return app


def _begin(folder, seed):
    if seed % 3 == 2:
        return _on_a_screen(folder, [*KINDS][seed // 3 % len(KINDS)])
    return (_on_the_tour if seed % 3 else _at_a_table)(folder, random.Random(seed))


def soak(folder, events, seed):
    """One sitting. Counts the inputs that each kind of screen has had, and what was checked."""
    language.use(language.ENGLISH)
    with (
        patch("game.ui.screens.workshop.trial.Trial", tour.short_trial),
        patch("game.match.setup._SEEDS", random.Random(seed)),
        patch("game.match.setup.urandom", random.Random(seed).randbytes),
    ):
        app = _begin(folder, seed)
        pygame.scrap.put_text("No code")  # in place of the last sitting's
        with closing(app.window), closing(app.host):
            monkey, purser, checked = Monkey(app, seed), Purser(app.host), Counter()
            while (so_far := monkey.inputs.total()) < events:
                while monkey.inputs.total() < so_far + BURST:
                    monkey.act()
                checked["pictures"] += check_picture(app, forget=monkey.rng.random() < 0.1)
                purser.check()
    return monkey.inputs, checked + Counter(results=purser.entered)


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    gc.set_threshold(50_000)
    inputs, checked, seed = Counter(), Counter(), int(sys.argv[2]) if sys.argv[2:] else 100
    while inputs.total() < int(sys.argv[1]):
        print(f"seed {seed}, after {inputs.total()} events; checked: {dict(checked)}", flush=True)
        with tempfile.TemporaryDirectory() as folder:
            more = soak(Path(folder), SITTING, seed)
        inputs, checked, seed = inputs + more[0], checked + more[1], seed + 1
    print(f"{inputs.total()} events; checked: {dict(checked)}")
    for kind in sorted(KINDS, key=inputs.__getitem__):
        print(f"{inputs[kind]:8} {kind}")
