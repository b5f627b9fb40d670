"""Choosing an island, and its size."""

import pygame
import pytest

from game.play.host import Host
from game.rules.island import RULES
from game.storage.home import Home
from tests.play.evening import InlineWorker


@pytest.fixture
def app(drive):
    app = drive()
    app.click("island")
    return app


def shown(app):
    board = app.screen.draft.board
    return board.grid.files, "made from seed" in board.about


def test_a_first_game_is_on_the_quick_island_however_many_play(app):
    while app.has("add"):
        app.click("add")
    app.click("start")
    assert (app.match.setup.board.name, len(app.match.setup.players)) == ("Parrot Key", 6)


def test_the_size_chooses_a_bundled_island_until_a_new_one_is_asked_for(app):
    for key, expected in [
        (("size", "large"), (14, False)),
        ("new board", (14, True)),
        (("size", "quick"), (9, True)),
        (("size", "small"), (12, True)),
        (("board", "right"), (9, False)),
        ("new board", (9, True)),
    ]:
        app.click(key)
        assert shown(app) == expected


def test_the_size_is_chosen_by_keyboard_too_and_remembered(app):
    app.click("new board")
    for _ in range(60):
        app.key(pygame.K_TAB)
        if app.app.controls.focus == ("size", "large"):
            break
    app.key(pygame.K_RETURN)
    app.click("back")
    app.click("island")
    assert shown(app) == (14, True)


@pytest.mark.parametrize(
    "stored", [{"board": None}, {"board": "*new*"}, {"board": "*new*", "size": ["vast"]}]
)
def test_a_set_up_remembered_without_a_size_keeps_the_standard_one(tmp_path, stored):
    host = Host(Home.at(tmp_path), InlineWorker())
    host.settings.set("island.set-up", stored)
    assert host.draft(RULES).board.grid.files == 12
    host.close()
