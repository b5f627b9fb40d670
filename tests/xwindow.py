"""The app in a real window on a virtual X display, worked with a real pointer."""

import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from io import BytesIO

import pygame

from tests.support import ROOT
from tools import xvfb

TOOLS = "Xvfb", "xdotool", "import", "openbox", "wmctrl", "setxkbmap", "xwininfo"
MISSING = [tool for tool in TOOLS if not shutil.which(tool)]


class XWindow:
    def __init__(self, process, environment):
        self.process, self._environment = process, environment
        self.id = self.xdotool("search", "--sync", "--onlyvisible", "--pid", process.pid).split()[0]
        self.xdotool("windowfocus", self.id)

    @property
    def rect(self):
        about = self.run("xwininfo", "-id", self.id).decode()
        sides = "Absolute upper-left X", "Absolute upper-left Y", "Width", "Height"
        return pygame.Rect([int(re.search(rf"{side}: +(\S+)", about)[1]) for side in sides])

    @property
    def size(self):
        return self.rect.size

    def xdotool(self, *words):
        return self.run("xdotool", *words).decode()

    def resize(self, width, height):
        self.xdotool("windowsize", "--sync", self.id, width, height)

    def hover(self, point):
        self.xdotool("mousemove", "--window", self.id, round(point[0]), round(point[1]))

    def click(self, point):
        self.hover(point)
        self.xdotool("click", 1)

    def drag(self, start, end):
        self.hover(start)
        self.xdotool("mousedown", 1)
        self.hover(end)
        self.xdotool("mouseup", 1)

    def picture(self):
        return pygame.image.load(
            BytesIO(self.run("import", "-silent", "-window", self.id, "bmp3:-"))
        )

    def comes_to_show(self, pixels, patience=20):
        deadline = time.monotonic() + patience
        while pygame.image.tobytes(self.picture(), "RGB") != pixels:
            if time.monotonic() > deadline:
                return False
            time.sleep(0.05)
        return True

    def run(self, *words):
        done = subprocess.run(
            list(map(str, words)),
            env=self._environment,
            check=True,
            capture_output=True,
            timeout=30,
        )
        return done.stdout


def until(true, patience=20):
    deadline = time.monotonic() + patience
    while not true():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@contextmanager
def app_on(environment, *arguments, cwd=None):
    """`SANDBAR_PROGRAM` can name a built app, to be run in place of the source."""
    built = os.environ.get("SANDBAR_PROGRAM")
    program = [built] if built else [sys.executable, ROOT / "main.py"]
    with xvfb.running([*program, *arguments], env=environment, cwd=cwd) as app:
        yield XWindow(app, environment)


@contextmanager
def real_window(*arguments, cwd=None):
    with (
        xvfb.display((1920, 1080)) as variables,
        app_on(os.environ | variables, *arguments, cwd=cwd) as window,
    ):
        window.xdotool("windowmove", window.id, 0, 0)
        yield window


@contextmanager
def managed_desktop(size):
    """Gives the environment of a display with a window manager."""
    with xvfb.display(size) as variables:
        environment = os.environ | variables
        quietly = {"env": environment, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with xvfb.running(["openbox"], **quietly):
            until(lambda: subprocess.call(["wmctrl", "-m"], **quietly) == 0)
            yield environment
