"""Plays the app through real input events, on a clock of its own."""

import sys
import time
from functools import cache
from math import inf

import pygame

from game.play.flow import auto_play, auto_throw
from game.play.host import Host
from game.rules import GAMES
from game.storage.home import Home
from game.ui import app as loop
from game.ui import launch
from game.ui.paint import art
from game.ui.system.window import Window
from game.ui.table.offers import plays
from tests.play.evening import InlineWorker

FRAME = 1 / 60
sys.modules["prism"] = None  # so that no test speaks through the machine's own screen reader
# So that the frame in which a screen appears does not depend on the machine's speed.
loop.PATIENCE = inf
# Decoding them again for every screen would take a fifth of the time.
art._texture_source, art._master = cache(art._texture_source), cache(art._master)


class Driver:
    def __init__(
        self,
        folder,
        match=None,
        size=(1280, 720),
        speed="instant",
        worker=None,
        newcomer=False,
        flow=False,
    ):
        """Without `flow` the table waits for every click, so that a script can make each move."""
        self.window, self.inputs = Window(size), 0
        pygame.event.clear()
        self.host = Host(Home.at(folder), worker or InlineWorker())
        if not newcomer:
            self.host.settings.update({f"{name}.lesson offered": True for name in GAMES})
        if not flow:
            keys = (key(rules) for key in (auto_throw, auto_play) for rules in GAMES.values())
            self.host.settings.update(dict.fromkeys(keys, False))
        if speed:
            self.host.settings.set("speed", speed)
        self.navigator = launch.build(self.window, self.host, match)
        self.app = self.navigator.app
        self.wait(0)

    # What is there

    @property
    def screen(self):
        return self.app.top

    @property
    def play(self):
        """The table's screen, under any dialogs."""
        return self.app.stack.screens[0]

    @property
    def match(self):
        return self.play.match

    @property
    def sitting(self):
        return self.play.sitting

    @property
    def save_path(self):
        return self.sitting.keeper.save.path

    @property
    def text(self):
        """All the words on the screen."""
        return " ".join(text for text, _ in self.app.canvas.written)

    def has(self, key):
        control = self.app.controls.on_screen.get(key)
        return bool(control and control.click)

    def pixels(self):
        return pygame.image.tobytes(self.window.surface, "RGB")

    def fresh_pixels(self):
        """What drawing and painting everything anew would show."""
        self.app.draw()
        drawn = self.app.canvas.draw_list.flattened(opaque=True)
        return pygame.image.tobytes(pygame.transform.scale(drawn, self.window.surface.size), "RGB")

    def settled_pixels(self):
        self.settle()
        while self.app.moving:
            self.wait(0)
        return self.pixels()

    def save(self, path):
        pygame.image.save(self.window.surface, path)

    def centre(self, spot):
        return self.play.table.interaction.rect_of(spot, self.match.now).center

    # Time

    def frame(self, seconds):
        """On the test's clock the disk takes no time, so that results repeat."""
        self.app.frame(seconds)
        self.host.home.writer.wait()

    def wait(self, seconds):
        for _ in range(max(1, round(seconds / FRAME))):
            self.frame(FRAME)

    def wait_for(self, words):
        """Until the screen shows what another thread has to say."""
        deadline = time.monotonic() + 60
        while words not in self.text:
            assert time.monotonic() < deadline, f"{words!r} never shows"
            time.sleep(0.01)
            self.wait(0)

    def settle(self):
        """Lets every animation run out, unseen. Returns how long the table was busy."""
        busy, director = 0, self.play.director
        self.wait(0)
        while director.moving and self.screen is self.play:
            busy += FRAME * director.timeline.busy
            self.screen.update(FRAME)
            self.host.home.writer.wait()
        self.post(pygame.WINDOWEXPOSED)
        return busy

    # Input

    def post(self, kind, **details):
        self.inputs += kind not in (pygame.WINDOWEXPOSED, pygame.KEYUP)
        pygame.event.post(pygame.Event(kind, **details))
        self.frame(0)

    def mouse(self, kind, point, **details):
        sides = zip(point, self.window.size, self.app.canvas.rect.size, strict=True)
        self.post(kind, pos=[round(at * window / units) for at, window, units in sides], **details)

    def hover(self, point):
        self.mouse(pygame.MOUSEMOTION, point)

    def press(self, point, pause=1):
        """`pause` is the time since the last click, which tells two clicks from a double one."""
        self.app.time += pause
        self.mouse(pygame.MOUSEBUTTONDOWN, point, button=1)

    def release(self, point):
        self.mouse(pygame.MOUSEBUTTONUP, point, button=1)

    def click_at(self, point, pause=1):
        self.press(point, pause)
        self.release(point)
        self.frame(0)

    def click(self, key, pause=1):
        self.click_at(self.app.controls.on_screen[key].rect.center, pause)

    def click_spot(self, spot):
        self.click_at(self.centre(spot))

    def drag(self, source, target):
        start, end = self.centre(source), self.centre(target)
        self.press(start)
        self.hover(end)
        self.release(end)
        self.frame(0)

    def tap(self, point, pause=1):
        """With a finger, which is off the window once it is lifted."""
        self.app.time += pause
        self.hover(point)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.mouse(kind, point, button=1, touch=True)
        self.post(pygame.WINDOWLEAVE)

    def key(self, key, mod=0, **details):
        self.post(pygame.KEYDOWN, key=key, mod=mod, **details)
        self.post(pygame.KEYUP, key=key, mod=mod)

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)

    def resize(self, size, pause=1):
        """`pause` is how long the window then keeps that size."""
        self.window.resize(size)
        self.post(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1])
        self.app.time += pause
        self.frame(0)

    def act(self, action, drag=False):
        """Plays an action as a person would: by a button if there is one, or else on the table."""
        play = self.play
        choices = play.table.narration.prompt(play.director.view(None, frozenset())).choices
        offers = play.table.interaction.offers(self.match.now)
        for each in [*choices, *offers]:
            if plays(each.command, action):
                break
        else:
            raise AssertionError(f"the table does not offer {action!r}")
        if each in choices:
            self.click(each.key)
        elif drag and each.source is not None:
            self.drag(each.source, each.target)
        else:
            if each.source is not None and play.director.gestures.picked != each.source:
                self.click_spot(each.source)
            self.click_spot(each.target)
        if each.command.question:
            self.click("yes")
