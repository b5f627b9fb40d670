"""Where the window opens, and what must not stop it opening."""

import ctypes
import json
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from pygame import Rect

from game.cli import windowed
from game.match.match import Match
from game.rules import GAMES
from game.storage import record
from game.storage.home import Home
from game.storage.settings import Settings
from game.ui import launch
from game.ui.screens.shelf import shelf
from game.ui.screens.shelf.setup import SetupScreen
from game.ui.system import desktop, speech, window
from game.ui.system.held_loop import TICKER
from tests.support import DATA, ROOT, play_on, setup_for

LAPTOP, SECOND = Rect(0, 0, 1366, 728), Rect(-1920, -200, 1920, 1040)


@pytest.mark.parametrize("scaling", [1, 1.25, 1.5, 1.75, 2, 3])
@pytest.mark.parametrize("screen", [(1366, 768), (1920, 1080), (3840, 2160), (1080, 1920)], ids=str)
@pytest.mark.parametrize("remembered", [None, (900, 500), (3000, 1700)], ids=str)
def test_the_window_and_its_frame_fit_the_usable_area(screen, scaling, remembered):
    usable = Rect(0, 25, screen[0] / scaling, screen[1] / scaling - 73)
    inside = desktop.fitted([usable], remembered, None)
    assert usable.contains(inside.x - 8, inside.y - 32, inside.width + 16, inside.height + 40)
    assert remembered or max(inside.width / usable.width, inside.height / usable.height) > 0.8


def test_the_window_returns_to_its_monitor_or_else_to_the_main_one():
    left = desktop.fitted([LAPTOP, SECOND], (1800, 950), SECOND.center)
    assert SECOND.contains(left) and left.size == (1800, 950)
    assert LAPTOP.contains(desktop.fitted([LAPTOP], left.size, left.center))


def test_the_table_is_drawn_while_the_system_holds_the_events(drive, monkeypatch):
    app, pictures = drive(Match(setup_for("pirates"))), []

    def held(tick):
        app.window.resize((900, 600))
        for _ in range(3):
            app.app.time += 1
            tick()
        pictures.append(app.pixels())
        return []

    monkeypatch.setattr(app.window, "events", held)
    app.app.frame(0)
    assert app.app.sharp and pictures == [app.fresh_pixels()]


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows holds the event loop")
def test_windows_runs_the_timer_and_an_error_in_it_comes_out():
    user32, message = ctypes.WinDLL("user32"), ctypes.create_string_buffer(64)
    deadline, ticks = time.monotonic() + 60, []
    with pytest.raises(ZeroDivisionError), TICKER.calling(lambda: ticks.append(1) or 1 / 0):
        while not ticks and time.monotonic() < deadline:
            # As Windows' own loop does. SDL's dummy driver reads no messages.
            if user32.PeekMessageW(message, None, 0, 0, 1):
                user32.DispatchMessageW(message)


@pytest.fixture
def started(monkeypatch):
    """Starts the app as the command does, and gives it as it is after its first frame."""
    apps = []

    def run(app):
        app.frame(0)
        apps.append(app)
        app.quit()

    monkeypatch.setattr(launch.App, "run", run)
    monkeypatch.setattr(launch.DISK_CACHE, "keep_in", lambda folder: None)
    return lambda: launch.run(None) or apps[-1]


def words(app):
    return " ".join(text for text, _rect in app.canvas.written)


@pytest.mark.parametrize(
    ("module", "name"), [(record, "peek"), (shelf, "listed")], ids=["read", "drawn"]
)
def test_a_save_that_breaks_the_shelf_does_not_stop_the_start(
    drive, started, home, monkeypatch, module, name
):
    save = drive(play_on(Match(setup_for("pirates")), 3)).save_path
    monkeypatch.setattr(module, name, lambda *arguments: 1 / 0)
    app = started()
    assert "Something went wrong" in words(app) and save.exists()
    assert "ZeroDivisionError" in next((home / "reports").iterdir()).read_text("utf-8")
    app.stack.pop()
    app.draw()
    app.controls.on_screen["flag"].click()
    assert isinstance(app.stack.screens[0], SetupScreen)


def test_speech_that_crashed_as_it_began_is_off_at_the_next_start(drive, started):
    crashed = drive()  # it is never closed
    for key in ("settings", "speech"):
        crashed.click(key)
    app = started()
    assert not app.settings.get("speech", True) and "Speech is switched off" in words(app)


def test_speech_stays_on_after_a_quick_close_or_a_late_crash(drive, started, monkeypatch):
    settings = Settings(Home.find())
    settings.set("speech", True)
    settings.secure()
    started()
    monkeypatch.setattr(speech, "PATIENCE", -1)
    drive().wait(0)
    assert started().settings.get("speech", False)


@pytest.mark.parametrize("seconds", [0, 2**33])
def test_a_save_of_any_date_is_offered(drive, started, seconds):
    os.utime(drive(play_on(Match(setup_for("pirates")), 3)).save_path, (seconds, seconds))
    assert "continue" in started().controls.on_screen


@pytest.mark.parametrize(
    "make", [Path.mkdir, getattr(os, "mkfifo", Path.mkdir)], ids=["folder", "pipe"]
)
def test_what_is_no_file_is_reported_and_left(started, home, make):
    (home / "games").mkdir(parents=True)
    for name in ("settings.json", "games/odd.sandbar"):
        make(home / name)
    notices = " ".join(started().notices)
    assert "settings.json" in notices and "odd.sandbar" in notices


SETTINGS = [
    *("window", "window centre", "maximised", "full screen", "text size", "speed", "volume"),
    *("muted", "high contrast", "reduced motion", *(f"{name}.set-up" for name in GAMES)),
]
PLAIN = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5)
PAIRS = st.lists(st.integers(-(2**40), 2**40) | st.integers(0, 700), min_size=2, max_size=2)


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.fixed_dictionaries(dict.fromkeys(SETTINGS, PAIRS | PLAIN | st.lists(PLAIN, max_size=3))))
def test_no_settings_stop_the_start(started, home, values):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text(json.dumps(values | {"format": 1}))
    assert "Pirates Backgammon" in words(started()) and not (home / "reports").exists()


@pytest.fixture
def double_click(monkeypatch):
    """Runs the built app as Windows does, with no streams. Gives its status and its boxes."""

    def run(*arguments):
        boxes = []
        with monkeypatch.context() as patch:
            patch.setattr(window, "show_message", lambda *box: boxes.append(box))
            for name, value in {
                "argv": ["Sandbar", *arguments],
                "stdout": None,
                "stderr": None,
            }.items():
                patch.setattr(sys, name, value)
            patch.setattr(windowed, "WINDOWS", True)
            return windowed.main(), boxes

    return run


def test_without_a_console_a_failure_or_an_answer_is_shown_in_a_box(double_click):
    status, [(text, failed)] = double_click("gone.sandbar")
    assert (status, failed) == (1, True) and text.startswith("gone.sandbar: The file cannot be")
    status, [(text, failed)] = double_click("--nonsense")
    assert (status, failed) == (2, True) and "unrecognized" in text
    status, [(text, failed)] = double_click("check", str(DATA / "formats" / "board-1-flag.yaml"))
    assert (status, failed) == (0, False) and "Board for Capture the Flag" in text


def test_without_a_console_an_unexpected_error_is_shown_too(double_click, monkeypatch):
    monkeypatch.setattr(launch, "Host", lambda home: 1 / 0)
    assert double_click() == (
        1,
        [("Sandbar cannot start. ZeroDivisionError: division by zero", True)],
    )


def test_without_a_console_a_window_that_closes_says_nothing_more(double_click, started):
    assert double_click() == (0, [])


def test_a_window_that_cannot_go_on_says_where_its_report_is(double_click, home, monkeypatch):
    monkeypatch.setattr(launch.App, "_paint", lambda app: 1 / 0)
    status, [(text, _failed)] = double_click()
    assert status == 1 and "has had to close" in text and "A report is in" in text
    assert list((home / "reports").iterdir())


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_with_neither_a_terminal_nor_a_display_a_failure_is_still_one_line(monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR"):
        monkeypatch.delenv(name, raising=False)
    script = "from game.cli import windowed; raise SystemExit(windowed.main())"
    command = [sys.executable, "-c", script, "gone.sandbar"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1 and done.stderr.startswith("sandbar: gone.sandbar: The file")
