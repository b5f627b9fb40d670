"""A real window must show, pixel for pixel, what the same input gives a copy without one."""

import time

import pygame
import pytest

from game.match.match import Match
from game.storage import record
from game.ui.system.window import STEADY_SECONDS
from game.ui.widgets.controls import DOUBLE_CLICK_SECONDS
from tests.support import setup_for
from tests.xwindow import MISSING, app_on, managed_desktop, real_window, until

pytestmark = pytest.mark.skipif(MISSING, reason=f"a real window needs {', '.join(MISSING)}")


def click_both(window, twin, point):
    time.sleep(DOUBLE_CLICK_SECONDS)
    window.click(point)
    twin.click_at(point)
    for each in (window, twin):
        each.hover((5, 5))
    assert window.comes_to_show(twin.settled_pixels())


def test_a_round_of_pirates(drive, tmp_path):
    twin = drive(Match(setup_for("pirates", seed=3)), speed="fast")
    twin.app.settings.set("reduced motion", True)  # or the water would never be the same in both
    twin.app.settings.secure()
    with real_window("play", "pirates", "--seed", "3", cwd=tmp_path) as window:
        window.resize(1280, 720)
        while twin.match.position.state.round < 2:
            twin.hover((5, 5))
            window.hover((5, 5))
            assert window.comes_to_show(twin.settled_pixels())
            offer = next(twin.play.table.interaction.offers(twin.match.now))
            click_both(window, twin, twin.centre(offer.target))
        twin.resize((1024, 640))
        window.resize(1024, 640)
        twin.hover((5, 5))
        window.hover((5, 5))
        assert window.comes_to_show(twin.settled_pixels())


def test_typing_a_name(drive):
    twin = drive()
    with real_window() as window:
        window.resize(1280, 720)
        twin.hover((5, 5))
        window.hover((5, 5))
        assert window.comes_to_show(twin.pixels())
        for key in ("pirates", ("name", 0)):
            point = twin.app.controls.on_screen[key].rect.center
            window.click(point)
            twin.click_at(point)
            assert window.comes_to_show(twin.pixels())
        window.xdotool("type", "Long John")
        twin.type("Long John")
        twin.wait(0)
        assert "Long John" in twin.text and window.comes_to_show(twin.pixels())


def test_the_captain_answers_from_its_own_process(drive, home):
    twin = drive(Match(setup_for("flag", board="quick-raid"), levels={2: "captain"}))
    offer = next(twin.play.table.interaction.offers(twin.match.now))
    with real_window(str(twin.save_path)) as window:
        window.resize(1280, 720)
        for each in (window, twin):
            each.hover((5, 5))
        assert window.comes_to_show(twin.settled_pixels())
        window.drag(twin.centre(offer.source), twin.centre(offer.target))
        deadline = time.monotonic() + 30
        while not _has_answered(match := record.load(twin.save_path).match):
            assert time.monotonic() < deadline
            time.sleep(0.1)
        # A worker that had failed would have left a notice on the table.
        window.hover((5, 5))
        assert window.comes_to_show(drive(match).settled_pixels())


def test_a_russian_layout_has_the_same_shortcuts(drive):
    save = drive(Match(setup_for("flag", board="quick-raid"))).save_path
    with real_window(str(save)) as window:
        window.xdotool("key", "shift")  # or the first key would bring its own layout
        window.run("setxkbmap", "ru")
        where_h_is, where_z_is, control = 43, 52, 37
        until(lambda: window.xdotool("key", where_h_is) or record.load(save).match.help.hints)
        until(lambda: window.xdotool("key", "Return") or record.load(save).match.now.actions())
        window.xdotool("keydown", control, "key", where_z_is, "keyup", control)
        until(lambda: not record.load(save).match.now.actions())


def test_the_window_fits_a_laptop_and_stays_maximised_once_it_is():
    def maximise(verb):
        window.run("wmctrl", "-ir", window.id, "-b", f"{verb},maximized_vert,maximized_horz")

    with managed_desktop((1366, 768)) as desktop:
        with app_on(desktop) as window:
            assert "sandbar.sandbar" in window.run("wmctrl", "-lx").decode()
            assert pygame.Rect(0, 0, 1366, 768).contains(window.rect)
            window.resize(900, 500)
            time.sleep(3 * STEADY_SECONDS)
            maximise("add")
            until(lambda: window.size[0] == 1366)
            maximised = window.size
            for size in ((1366, 768), maximised):
                window.xdotool("key", "F11")
                until(lambda size=size: window.size == size)
            window.run("wmctrl", "-ic", window.id)
            assert window.process.wait(20) == 0
        with app_on(desktop) as window:
            until(lambda: window.size == maximised)
            maximise("remove")
            until(lambda: window.size == (900, 500))


def _has_answered(match):
    return match.last_mover == 2 and match.position.to_act == 1
