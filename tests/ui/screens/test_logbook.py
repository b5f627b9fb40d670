import shutil
from itertools import combinations

import pygame
import pytest

from tests.play.evening import finish, flag
from tests.storage.test_logbook import SAMPLE


@pytest.fixture
def app(drive, home):
    driver = drive(size=(1024, 640))
    shutil.copy(SAMPLE, home / "logbook.json")
    return driver


def show(driver):
    driver.click("logbook")


def test_an_empty_logbook_says_how_to_fill_it_and_escape_leaves(drive):
    driver = drive()
    show(driver)
    for key in (pygame.K_DOWN, pygame.K_RIGHT, pygame.K_PAGEDOWN):
        driver.key(key)
    assert "Finish a game" in driver.text
    driver.key(pygame.K_ESCAPE)
    assert driver.has("library")


def test_arrows_reach_each_person_and_game(app):
    show(app)
    assert "Against Barnacle, level 6 Won 1 of 1 –" in app.text and "Sinbad" not in app.text
    app.key(pygame.K_RIGHT)
    assert "All games – Won 1 of 1" in app.text and "Wet Powder" in app.text
    app.key(pygame.K_RIGHT)
    assert "Björn has yet to finish a game of Treasure Island." in app.text
    app.key(pygame.K_DOWN)
    assert app.screen.game == "pirates" and "Against other people Won none of 1" in app.text


def test_tab_and_enter_choose_a_person(app):
    show(app)
    for key in (pygame.K_TAB, pygame.K_TAB, pygame.K_TAB, pygame.K_RETURN):
        app.key(key)
    assert app.screen.person == 1


def test_a_siege_of_ones_own_is_on_the_next_part(app, home):
    path = home / "logbook.json"
    path.write_bytes(path.read_bytes().replace(b"The Redoubt", b"Our Garden"))
    show(app)
    app.key(pygame.K_RIGHT)
    assert "Our Garden" not in app.text
    app.key(pygame.K_PAGEDOWN)
    assert "Our Garden" in app.text


def test_many_long_names_fit_in_the_largest_text(app):
    app.app.settings.set("text size", 150)
    for n in range(7):
        finish(app.host.begin(flag((f"{n}" + "W" * 23, f"{n}" + "M" * 23))))
    show(app)
    for person in range(16):
        assert app.has(("contents", person))
        lines = app.app.canvas.written
        assert all(app.app.canvas.rect.contains(rect) for _text, rect in lines)
        assert not [(a, b) for (a, r), (b, s) in combinations(lines, 2) if r.colliderect(s)]
        app.key(pygame.K_DOWN)
