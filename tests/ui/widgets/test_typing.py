"""The text field: whole letters, input methods, and what must not disturb it."""

import pygame
import pytest

from game.match.match import Match
from game.storage import record
from game.ui.screens.shelf.setup import SetupScreen
from tests.support import play_on, setup_for
from tests.ui.paint.test_text import FAMILY


@pytest.fixture
def app(drive):
    app = drive()
    app.click("pirates")
    app.click(("name", 0))
    return app


def name_played(app):
    app.click("start")
    return app.match.setup.player(1).name


def compose(app, text):
    app.post(pygame.TEXTEDITING, text=text, start=len(text), length=0)


@pytest.mark.parametrize("letter", ["❤️", FAMILY, "🇬🇧", "कि", "क्षि", "น้ำ", "e\u0301"], ids=ascii)
def test_the_caret_and_erasing_move_by_whole_letters(app, letter):
    app.type(f"a{letter}{letter}b{letter}")
    app.key(pygame.K_BACKSPACE)
    for key in (pygame.K_LEFT, pygame.K_LEFT, pygame.K_LEFT, pygame.K_DELETE, pygame.K_RIGHT):
        app.key(key)
    app.type("-")
    assert name_played(app) == f"a{letter}-b"


def test_the_limit_falls_between_letters(app):
    app.type("x" * 21 + FAMILY)
    assert name_played(app) == "x" * 21


def test_arrows_follow_the_eye_in_a_right_to_left_name(app):
    app.type("שה")
    app.key(pygame.K_RIGHT)
    app.type("ר")
    assert name_played(app) == "שרה"


def test_a_click_puts_the_caret_where_the_letters_are(app):
    app.type("רה")
    field = app.app.controls.on_screen["name", 0].rect
    app.click_at((field.right - 5, field.centery))
    app.type("ש")
    assert name_played(app) == "שרה"


def test_what_a_save_cannot_hold_is_not_typed(app):
    app.type("a\uffff\x85b\u200d\u202e")
    assert name_played(app) == "a b\u200d\u202e"
    assert record.load(app.save_path).match.setup.players == app.match.setup.players


def test_keys_that_are_shortcuts_elsewhere_only_type(app):
    for key, text in ((pygame.K_h, "h"), (pygame.K_SPACE, " "), (pygame.K_SLASH, "?")):
        app.key(key, unicode=text)
        app.type(text)
    assert name_played(app) == "h ?"


def test_resizing_keeps_a_name_that_is_being_typed(app):
    app.type("Long")
    app.resize((1000, 700))
    assert app.app.sharp
    app.type(" John")
    assert name_played(app) == "Long John"


def test_unfinished_text_shows_in_place_of_the_selection_and_outlasts_a_resize(app):
    compose(app, "さく")
    app.resize((1000, 700))
    assert "さく" in app.text and "Anne" not in app.text
    compose(app, "")
    assert "さく" not in app.text and name_played(app) == "Anne"


def test_unfinished_text_is_kept_when_the_field_is_left(app):
    compose(app, "민")
    assert name_played(app) == "민"


@pytest.mark.parametrize("order", ["enter text", "text enter", "clear text enter", "clear text"])
def test_an_input_methods_enter_confirms_only_its_text(drive, order):
    drive(play_on(Match(setup_for("pirates")), 3))
    app = drive()
    for key in ("library", ("rename", 0)):
        app.click(key)
    compose(app, "さくら")
    steps = {
        "enter": lambda: app.key(pygame.K_RETURN),
        "clear": lambda: compose(app, ""),
        "text": lambda: app.type("桜"),
    }
    for step in order.split():
        steps[step]()
    assert "Name this game" in app.text and "桜" in app.text and "さくら" not in app.text
    app.wait(0.1)
    app.key(pygame.K_RETURN)
    assert "Name this game" not in app.text and "桜" in app.text


def test_escape_and_backspace_belong_to_the_input_method(app):
    app.type("Li")
    compose(app, "lei")
    for key in (pygame.K_BACKSPACE, pygame.K_ESCAPE, pygame.K_ESCAPE):
        app.key(key)
    compose(app, "")
    assert isinstance(app.screen, SetupScreen) and name_played(app) == "Li"


def test_an_input_method_is_switched_off_until_there_is_a_field(drive, monkeypatch):
    calls = []
    for verb in ("start", "stop"):
        monkeypatch.setattr(pygame.key, f"{verb}_text_input", lambda verb=verb: calls.append(verb))
    app = drive()
    compose(app, "h")
    app.key(pygame.K_TAB)
    app.key(pygame.K_RETURN)
    app.click(("name", 0))
    assert calls == ["stop", "start"]
