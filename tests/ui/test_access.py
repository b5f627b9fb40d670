"""Playing by keyboard alone, speech, and the settings for seeing."""

import queue
import random
import sys
import threading
from types import SimpleNamespace

import pygame
import pytest

from game.core.grid import square_named as sq
from game.match.match import Match
from game.rules import GAMES
from game.ui import launch
from game.ui.paint.cache import PICTURES
from game.ui.paint.fonts import plain
from game.ui.screens.playing.result import ResultScene
from game.ui.system import speech
from tests.rules.pirates_scripts import at_sea, merchant
from tests.rules.robinson_scripts import siege
from tests.support import SHORT, match_at, play_on, setup_for
from tests.ui.by_keys import listen, press_by_keys, take_a_turn_by_keys


@pytest.mark.parametrize("name", GAMES)
def test_a_whole_game_by_keys_alone_with_every_throw_and_move_spoken(drive, name):
    app, rng = drive(Match(setup_for(name, **SHORT[name])), size=(640, 360)), random.Random(2)
    heard, history = listen(app), len(app.play.log.lines)
    while not app.match.position.over:
        take_a_turn_by_keys(app, rng)
    app.wait(0.1)
    assert isinstance(app.screen, ResultScene)
    lines, spoken = app.play.log.lines[history:], iter(heard)
    assert len(lines) > 5 and all(plain(line.text) in spoken for line in lines)
    assert any(app.screen.result.title in text for text in heard)


def test_from_the_shelf_to_a_table_by_keys(drive):
    app = drive()
    for key in ("flag", "add", ("promotion", "optional"), "start"):
        press_by_keys(app, key)
    assert (len(app.match.setup.players), app.match.setup.options) == (3, {"promotion": "optional"})


def test_arrows_move_over_the_board_and_speak_the_focus_and_refusals(drive):
    app = drive(
        match_at(
            "robinson", siege("move", {"father": "d2", "mother": "h1"}, ["d5"], {"rifle-shot": 1})
        )
    )
    heard = listen(app)
    app.key(pygame.K_UP)
    assert app.play.cursor.spot == sq("d2") and "Father" in heard[-1]
    app.key(pygame.K_RETURN)
    assert app.play.cursor.spot == sq("c3")
    app.key(pygame.K_RIGHT)
    assert heard[-1].startswith("d3. Rifle Shot reaches d5.")
    app.key(pygame.K_UP)
    app.key(pygame.K_RETURN)
    assert "Father moves one square, in any direction." in heard
    app.key(pygame.K_DOWN)
    app.key(pygame.K_SPACE)
    assert app.match.position.snapshot()["family"]["father"] == "d3"


@pytest.mark.parametrize("name", GAMES)
def test_arrows_reach_spots_that_all_have_names_and_p_reads_the_position(drive, name):
    app, rng = drive(play_on(Match(setup_for(name, seed=8)), 12), size=(640, 360)), random.Random(1)
    heard, seen = listen(app), set()
    for key in rng.choices([pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN], k=12):
        for _ in range(4):
            app.key(key)
            seen.add(app.play.cursor.spot)
    assert len(seen) > 8 and None not in seen and len(set(heard)) > 8
    app.key(pygame.K_p)
    assert ("Father" if name == "robinson" else "Anne") in heard[-1] and len(heard[-1]) > 60


def test_the_focus_is_visible_and_question_mark_lists_the_keys(drive):
    app = drive(match_at("pirates", at_sea("sail", [10, 1], dice=(2, 3))))
    before = app.pixels()
    app.key(pygame.K_TAB)
    assert app.pixels() != before
    app.post(pygame.KEYDOWN, key=pygame.K_SLASH, mod=pygame.KMOD_SHIFT, unicode="?")
    assert "Reads out the position, if speech is on." in app.text


def test_the_speech_setting_says_what_is_missing(drive, monkeypatch):
    class Prism:
        def Context(self):
            raise ValueError("no back end")

    app = drive()
    app.click("settings")
    for library, words in ((None, "Speech needs an extra."), (Prism(), "No screen reader")):
        monkeypatch.setitem(sys.modules, "prism", library)
        app.click("speech")
        app.wait_for(words)
        app.click("speech")
        assert words not in app.text


def test_a_speech_service_that_is_slow_to_start_holds_nothing_up(drive, monkeypatch):
    released, heard = threading.Event(), queue.Queue()

    def start():
        released.wait(60)
        return SimpleNamespace(output=lambda text, interrupt: heard.put(text))

    context = SimpleNamespace(create_best=start)
    monkeypatch.setitem(sys.modules, "prism", SimpleNamespace(Context=lambda: context))
    monkeypatch.setattr(speech, "PATIENCE", 0)
    app = drive()
    app.click("settings")
    app.click("speech")
    app.wait_for("stopped answering")
    app.key(pygame.K_F2)
    released.set()
    assert "Settings" in heard.get(timeout=60)
    app.wait(0)
    assert "stopped answering" not in app.text


def test_a_speech_service_that_hangs_does_not_hang_the_game(drive, monkeypatch):
    spoken_to, released = threading.Event(), threading.Event()

    def output(text, interrupt):
        spoken_to.set()
        released.wait(30)

    context = SimpleNamespace(create_best=lambda: SimpleNamespace(output=output))
    monkeypatch.setitem(sys.modules, "prism", SimpleNamespace(Context=lambda: context))
    app = drive(match_at("pirates", at_sea("sail", [10, 1], dice=(2, 3))))
    app.app.settings.set("speech", True)
    app.click_spot(12)
    assert spoken_to.wait(30) and app.match.position.state.mover.point == 12
    for _ in range(speech.LONGEST_BACKLOG):
        app.app.speech.say("Are you there?")
    assert "stopped answering" in app.app.speech.missing
    released.set()


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("key", [("text size", 150), "high contrast"])
def test_a_setting_for_seeing_applies_at_once_and_persists(drive, key, name):
    app = drive(play_on(Match(setup_for(name)), 8), size=(640, 360))
    before = app.pixels()
    for each in ("menu", "settings", key, "close"):
        app.click(each)
    app.post(pygame.WINDOWLEAVE)
    PICTURES.clear()
    assert before != app.pixels() == drive(app.match, size=(640, 360)).pixels()


def test_with_reduced_motion_nothing_travels(drive):
    app = drive(
        match_at("pirates", at_sea("sail", [10, 1], [merchant(12, 4)], (2, 3))), speed="normal"
    )
    app.app.settings.set("reduced motion", True)
    app.settle()
    app.click_spot(12)
    timeline, places = app.play.director.timeline, set()

    def places_of(sprites):
        return {(round(sprite.at[0], 3), round(sprite.at[1], 3)) for sprite in sprites}

    resting = places_of(timeline.scene.values())
    while timeline.busy:
        places |= places_of(timeline.sprites({}))
        app.wait(0)
    assert places and places <= resting | places_of(timeline.scene.values())


def test_the_windows_size_is_remembered(monkeypatch):
    sizes = []

    def run(app):
        sizes.append(app.window.size)
        app.window.resize((900, 500))
        app.quit()

    monkeypatch.setattr(launch.App, "run", run)
    launch.run(None)
    launch.run(None)
    assert sizes[0] != sizes[1] == (900, 500)
