"""The shelf and the set-up screen."""

import pygame
import pytest

from game.rules import GAMES
from game.ui.screens.shelf.shelf import Shelf


@pytest.fixture
def app(drive):
    app = drive()
    app.click("pirates")
    return app


def rename(app, index, name):
    app.click(("name", index))
    app.type(name)


def test_the_shelf_shows_every_game(drive):
    app = drive()
    assert all(str(rules.title) in app.text and app.has(name) for name, rules in GAMES.items())
    assert "2–6 players" in app.text


def test_choices_reach_the_table_and_are_remembered(app, drive):
    names = ["Björn", "Александр", "李雷", "a/b", "no", "{0}"]
    for _ in range(4):
        app.click("add")
    assert not app.has("add")
    for index, name in enumerate(names):
        rename(app, index, name)
    app.click((("colour", 0), "black"))
    app.click(("board", "right"))
    app.click(("typhoon", True))
    for _ in range(3):
        app.click(("goal", "minus"), pause=0.05)
    app.click("start")

    later = drive()
    later.click("pirates")
    later.click("start")
    for each in (app, later):
        setup = each.match.setup
        assert [player.name for player in setup.players] == names
        assert (setup.player(1).colour, setup.player(6).colour) == ("black", "red")
        assert (setup.board.name, setup.options) == (
            "The Long Voyage",
            {"goal": 22, "typhoon": True},
        )
    assert all(name in later.text for name in names)


def test_a_player_can_be_removed_but_not_below_the_fewest(app):
    app.click("add")
    app.click(("remove", 0))
    assert not app.has(("remove", 0))
    app.click("start")
    assert [player.name for player in app.match.setup.players] == ["Ching", "Sinbad"]


def test_a_name_is_edited_like_any_text(app):
    rename(app, 0, "Mry Red")
    app.key(pygame.K_HOME)
    app.key(pygame.K_RIGHT)
    app.type("a")
    app.key(pygame.K_END)
    app.key(pygame.K_LEFT, pygame.KMOD_SHIFT)
    app.key(pygame.K_SPACE)
    app.type("adx\0")
    app.key(pygame.K_BACKSPACE)
    app.post(pygame.TEXTEDITING, text="li", start=0, length=0)
    assert "Mary Readli" in app.text
    app.type("李")
    rename(app, 1, "x" * 99)
    app.click("start")
    assert [player.name for player in app.match.setup.players] == ["Mary Read李", "x" * 24]


def test_an_empty_name_becomes_a_free_one(app):
    rename(app, 0, "Ching")
    rename(app, 1, "  ")
    app.click("start")
    assert [player.name for player in app.match.setup.players] == ["Ching", "Anne"]


def test_tab_and_enter_work_the_controls_and_escape_goes_back(drive):
    app = drive()
    app.key(pygame.K_TAB)
    app.key(pygame.K_RETURN)
    assert app.has("start")
    app.key(pygame.K_ESCAPE)
    assert isinstance(app.screen, Shelf)


def test_damaged_settings_are_reported_until_dismissed(home, drive):
    home.mkdir()
    (home / "settings.json").write_text("{")
    app = drive()
    assert "settings-damaged.json" in app.text
    app.click("dismiss")
    assert "damaged" not in app.text
