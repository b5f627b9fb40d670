"""After a change of language, a screen is as if it had been opened in that language."""

import pygame
import pytest

from game.match.match import Match
from game.match.voyage import stops
from game.rules import GAMES
from tests import stretched
from tests.play.evening import join
from tests.support import play_on, setup_for
from tests.ui.workshop import begin, dab


def shelf(app):
    pass


def hinted(name):
    def open_screen(app):
        match = play_on(Match(setup_for(name)), 20)
        while not (match.position.to_act and match.position.legal()[1:]):
            play_on(match, 1)
        app.navigator.begin(match)
        app.settle()
        app.key(pygame.K_h)
        app.key(pygame.K_h)
        assert app.sitting.hints.advice

    return open_screen


def finished_lesson(app):
    app.click(("learn", "flag"))
    for step in app.match.lesson.steps:
        app.match.play(*step.play)
    app.play.director.catch_up()
    app.settle()
    if app.has("read"):
        app.click("read")
    assert app.has("finish")


def stop(app):
    [maya] = join(app.host, "Maya")
    app.navigator.begin(Match(stops()["warehouse"].setup(maya.player, seed=1)))


def board_being_tried(app):
    begin(app, "flag", "bundled")
    app.click("try")


def choose_language(app, code):
    for key in ["menu"] * app.has("menu") + ["settings", ("language", code), "close"]:
        app.click(key)


def picture_of(app):
    app.post(pygame.WINDOWLEAVE)
    app.wait(0.1)
    return app.text, app.fresh_pixels()


SCREENS = {name: hinted(name) for name in GAMES} | {
    each.__name__: each for each in (shelf, finished_lesson, stop, board_being_tried)
}


@pytest.mark.parametrize("screen", SCREENS)
def test_a_screen_under_the_settings_follows_the_language(drive, speak, tmp_path, screen):
    changed = drive()
    SCREENS[screen](changed)
    english = picture_of(changed)
    choose_language(changed, stretched.CODE)
    words, pixels = picture_of(changed)
    speak()
    opened = drive(folder=tmp_path / "another home")
    SCREENS[screen](opened)
    expected = picture_of(opened)
    assert english[0] != words == expected[0]
    assert pixels == expected[1], "the pictures differ"


@pytest.mark.usefixtures("speak")
def test_an_undone_mistake_in_the_workshop_comes_back_in_the_new_language(drive):
    app = drive()
    editor = begin(app, "flag", "bundled")
    dab(app, "hole", "e1")
    app.click("undo")
    app.click("try")
    choose_language(app, stretched.CODE)
    app.click("workshop")
    app.click("redo")
    assert editor.sketch.complaints[0].cause == stretched.stretch(
        "“{space}” is removed, so it cannot be a home."
    ).format(space="e1")


def test_a_copy_of_a_bundled_board_is_english_in_its_file_and_not_on_the_screen(drive, speak):
    speak()
    app = drive()
    board = begin(app, "flag", "bundled", "Quick Raid").sketch.board
    assert (board.name, board.about) == ("Quick Raid II", "Based on Quick Raid.")
    title = stretched.stretch("Quick Raid")
    assert f"{title} II" in app.text
    assert stretched.stretch("Based on {board}.").format(board=title) in app.text
