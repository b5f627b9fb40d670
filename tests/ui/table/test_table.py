"""What the table does for every game."""

import random
import threading
from dataclasses import replace
from math import inf

import pygame
import pytest

from game.match.match import Match
from game.rules import GAMES
from game.ui.paint.cache import PICTURES
from game.ui.screens.books.book import Credits
from game.ui.screens.shelf.shelf import Shelf
from game.ui.table.offers import Move
from tests.play.evening import listed
from tests.rules.pirates_scripts import at_sea, merchant
from tests.support import match_at, play_on, setup_for


def mid_turn():
    return match_at("pirates", at_sea("sail", [10, 1], [merchant(12, 4)], (2, 3)))


def assert_settles_to_a_fresh_drawing(app, drive):
    app.settle()
    app.post(pygame.WINDOWLEAVE)
    app.post(pygame.WINDOWFOCUSLOST)  # so that the water keeps still
    app.wait(7)
    settled = app.pixels()
    PICTURES.clear()
    fresh = drive(app.match, size=app.window.surface.size, speed=None)
    fresh.post(pygame.WINDOWFOCUSLOST)
    assert fresh.settled_pixels() == settled


@pytest.mark.parametrize("interruption", ["undo", "redo", "resize", "click", "key", "menu"])
@pytest.mark.parametrize("delay", [0, 0.2, 0.6])
def test_an_interrupted_animation_leaves_the_true_picture(drive, interruption, delay):
    app = drive(mid_turn(), speed="normal")
    app.click_spot(12)
    app.wait(delay)
    assert app.play.director.timeline.busy
    {
        "undo": lambda: app.click("undo"),
        "redo": lambda: (app.click("undo"), app.click("redo")),
        "resize": lambda: app.resize((1100, 700)),
        "click": lambda: app.click_spot(15),
        "key": lambda: app.key(pygame.K_SPACE),
        "menu": lambda: (app.click("menu"), app.click("resume")),
    }[interruption]()
    assert app.match.position.state.mover.point == (10 if interruption == "undo" else 12)
    assert_settles_to_a_fresh_drawing(app, drive)


@pytest.mark.parametrize("interruption", ["undo", "resize", "escape"])
def test_an_interrupted_drag_leaves_the_true_picture(drive, interruption):
    app = drive(mid_turn(), speed="normal")
    app.click_spot(12)
    app.settle()
    app.press(app.centre(12))
    app.hover((400, 390))
    {
        "undo": lambda: app.key(pygame.K_z, pygame.KMOD_CTRL),
        "resize": lambda: app.resize((1100, 700)),
        "escape": lambda: app.key(pygame.K_ESCAPE),
    }[interruption]()
    app.release((400, 390))
    assert_settles_to_a_fresh_drawing(app, drive)


@pytest.mark.parametrize("speed", ["instant", "normal"])
def test_double_and_triple_clicks_act_once(drive, speed):
    match = match_at("pirates", at_sea("roll", [0, 0, 0]), 3)
    app = drive(match, speed=speed)
    button = app.app.controls.on_screen["roll"].rect.center
    for pause in (1, 0.15, 0.15):
        app.click_at(button, pause)
    assert (match.position.to_act, match.position.phase) == (2, "roll")


def test_a_held_key_does_not_take_the_next_turn(drive):
    app = drive(match_at("pirates", at_sea("roll", [0, 0, 0]), 3))
    for _ in range(4):
        app.post(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0)
    assert app.match.position.to_act == 2


def test_the_panels_and_the_log_do_not_spoil_a_roll(drive):
    app = drive(match_at("pirates", at_sea("roll", [10, 1])), speed="normal")
    app.click("roll")
    app.wait(0.3)
    assert "Anne throws" not in app.text
    app.settle()
    assert "Anne throws" in app.text


def test_undo_and_redo_carry_the_log_along(drive):
    app = drive(mid_turn())
    assert not app.has("undo")
    app.click_spot(12)
    app.key(pygame.K_z, pygame.KMOD_CTRL)
    assert "captures" not in app.text
    app.key(pygame.K_y, pygame.KMOD_CTRL)
    assert "Anne captures 4 gold." in app.text


def test_the_log_scrolls_back_to_the_start(drive):
    app = drive(play_on(Match(setup_for("pirates")), 30))
    assert "Anne starts on point" not in app.text
    app.hover(app.play.table.layout.log.center)
    app.post(pygame.MOUSEWHEEL, y=500)
    assert "Anne starts on point" in app.text


def test_speeds_scale_the_animation(drive):
    seconds = []
    for speed in ("relaxed", "normal", "fast", "instant"):
        app = drive(mid_turn())
        for key in ("menu", ("speed", speed), "resume"):
            app.click(key)
        app.click_spot(12)
        seconds.append(app.settle())
    assert seconds[0] > seconds[1] > seconds[2] > seconds[3] == 0


def test_restart_and_leave_keep_the_game(drive):
    match = play_on(Match(setup_for("pirates", 3)), 9)
    app = drive(match)
    for key in ("menu", "restart"):
        app.click(key)
    assert app.match.position.state.round == 1 and app.match.setup.players == match.setup.players
    for key in ("menu", "leave"):
        app.click(key)
    assert isinstance(app.screen, Shelf) and len(listed(app.host)) == 2


def test_it_draws_only_on_change_and_not_when_minimised(drive):
    app = drive(mid_turn(), speed="normal")
    app.app.settings.set("reduced motion", True)
    app.hover((300, 390))
    app.settle()
    pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=(302, 391)))
    assert not any(app.app.frame(0.02) for _ in range(20))
    app.click_spot(12)
    assert app.app.frame(0.02)
    app.post(pygame.WINDOWMINIMIZED)
    assert not app.app.frame(0.02)


def test_many_resizes_keep_the_cache_bounded_and_end_right(drive):
    app, rng = drive(mid_turn()), random.Random(1)
    for _ in range(200):
        app.resize(rng.choice([(1, 1), (2, 300), (rng.randint(3, 200), rng.randint(3, 120))]))
        assert PICTURES.bytes <= PICTURES.budget
    app.resize((1280, 720))
    assert_settles_to_a_fresh_drawing(app, drive)


def test_a_window_being_resized_is_stretched_and_can_be_clicked_and_then_is_sharp(drive):
    app = drive(mid_turn())
    app.resize((1000, 700), pause=0)
    assert app.app.canvas.draw_list.size == (1280, 720)
    drawn = app.app.canvas.draw_list.flattened(opaque=True)
    assert app.window.surface.get_at((900, 400)) == drawn.get_at((1152, 411))
    app.click_at(app.centre(12), pause=0)
    assert app.match.position.state.mover.point == 12
    app.wait(0.2)
    assert app.app.canvas.draw_list.size == (1000, 700)


@pytest.fixture
def slow_painting(monkeypatch):
    """Gives a way to hold up a screen's drawing, until the event that it returns is set."""
    free = threading.Event()

    def hold(kind):
        draw = kind.draw
        monkeypatch.setattr(kind, "draw", lambda *args: free.wait(60) and draw(*args))
        monkeypatch.setattr("game.ui.app.PATIENCE", 0)
        return free

    yield hold
    free.set()


def test_the_old_picture_stays_while_a_new_size_is_painted(drive, slow_painting, monkeypatch):
    app = drive(mid_turn(), size=(640, 360))
    app.resize((500, 400), pause=0)
    stretched, free = app.pixels(), slow_painting(type(app.play))
    app.wait(0.5)
    assert not app.app.sharp and app.pixels() == stretched
    free.set()
    monkeypatch.setattr("game.ui.app.PATIENCE", inf)
    app.wait(0)
    assert app.app.sharp
    assert_settles_to_a_fresh_drawing(app, drive)


def test_a_slow_screen_dims_the_last_and_keeps_the_keys_pressed_meanwhile(
    drive, slow_painting, monkeypatch
):
    app = drive(size=(640, 360), speed="normal")
    shelf, bright = app.screen, sum(app.pixels())
    free = slow_painting(Credits)
    app.click("credits")
    app.key(pygame.K_ESCAPE)
    assert isinstance(app.screen, Credits) and 0.5 * bright < sum(app.pixels()) < 0.9 * bright
    free.set()
    monkeypatch.setattr("game.ui.app.PATIENCE", inf)
    app.wait(0.1)
    assert app.screen is shelf


@pytest.mark.parametrize("name", GAMES)
def test_a_frame_that_redraws_only_the_pieces_equals_a_whole_drawing(drive, monkeypatch, name):
    monkeypatch.setattr("game.ui.app.PAINTING_SECONDS", inf)
    app = drive(play_on(Match(setup_for(name)), 8), size=(640, 360), speed="normal")
    for _move in range(4):
        app.play.director.play(Move(() if app.match.waiting else (app.match.position.legal()[0],)))
        app.post(pygame.WINDOWEXPOSED)
        assert app.play.moving
        while app.play.moving:
            app.wait(0.1)
            assert app.pixels() == app.fresh_pixels()


@pytest.mark.parametrize("density", [1, 1.5, 2])
def test_a_click_hits_what_was_drawn_on_a_dense_screen(drive, monkeypatch, density):
    app = drive(mid_turn(), size=(1280, 720))
    dense = pygame.Surface((1280 * density, 720 * density))
    monkeypatch.setattr(type(app.window), "surface", dense)
    app.wait(0.2)
    assert app.app.canvas.scale == density
    app.post(pygame.MOUSEBUTTONDOWN, pos=app.centre(12), button=1)
    assert app.match.position.state.mover.point == 12


@pytest.mark.parametrize("name", GAMES)
def test_a_table_shows_nothing_of_those_who_last_had_its_colours(drive, name):
    setup = setup_for(name)
    others = tuple(each._replace(name=f"{each.name}s", face="pearls") for each in setup.players)
    app = drive(play_on(Match(replace(setup, players=others)), 4), size=(640, 360))
    app.navigator.begin(play_on(Match(setup), 4))
    shown = app.settled_pixels()
    PICTURES.clear()
    assert app.fresh_pixels() == shown
