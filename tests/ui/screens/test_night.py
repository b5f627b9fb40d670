"""A family of four has a game night, and the app is restarted half way."""

import random
from collections import Counter

import pygame
import pytest

from game.ui.screens.playing.result import ResultScene
from tests.play.evening import join, play_out
from tests.ui.by_keys import listen, press_by_keys

FAMILY = "Dad", "Gran", "Mia", "Mum"


def by_mouse(app, key):
    app.click(key)


def play_the_next(app, press, seed):
    """Other tests play each table by mouse and by keys. Returns the winners' names."""
    press(app, "play")
    match = play_out(app.sitting, seed).match
    app.play.director.rush()
    app.wait(0.1)
    assert isinstance(app.screen, ResultScene) and not app.has("rematch")
    press(app, "night")
    return [match.setup.player(seat).name for seat in match.position.winners]


@pytest.mark.parametrize("press", [by_mouse, press_by_keys])
def test_the_right_results_are_on_the_wall(drive, press):
    app, seeds = drive(size=(640, 360)), iter(random.Random(1).sample(range(99), 4))
    press(app, "night")
    for name in FAMILY:
        assert not app.has("begin") or name in FAMILY[2:]
        press(app, "new person")
        app.type(name)
        press(app, "yes")
    for key in (
        ("remove", 0),
        ("remove", 0),
        ("add", "flag"),
        ("board", 0),
        ("board", 0),
        ("board", 1),
        ("board", 1),
        "begin",
    ):
        press(app, key)
    winners = [name for _ in range(2) for name in play_the_next(app, press, next(seeds))]
    app.host.close()

    app = drive(size=(640, 360))
    heard = listen(app)
    press(app, "tonight")
    assert "Game 2 of 2" in app.text and f"{winners[0]} has 3 points." in " ".join(heard)
    winners += [name for _ in range(2) for name in play_the_next(app, press, next(seeds))]
    wins = Counter(winners)
    assert wins.total() == 4
    champions = [name for name in FAMILY if wins[name] == max(wins.values())]
    [verdict] = [text for text in heard if text.endswith("the cup!")]
    assert [name for name in FAMILY if name in verdict.rpartition("points.")[2]] == champions

    press(app, "wall")
    controls = app.app.controls.on_screen
    assert [name for name in FAMILY if name in controls["exhibit", 0].tip] == champions
    assert [controls["recent", n].label.split()[0] for n in range(4)] == winners[::-1]
    press(app, ("exhibit", 0))
    assert "the cup!" in app.text
    for _ in range(2):
        app.key(pygame.K_ESCAPE)
    assert app.has("library") and not app.has("tonight")


def test_a_guest_can_come_and_a_game_in_hand_is_continued_and_never_restarted(drive):
    app = drive()
    join(app.host, "Mum")
    for key in ("night", "guest"):
        app.click(key)
    app.type("Cousin")
    for key in ("yes", "begin", "play"):
        app.click(key)
    app.act("roll")
    app.click("menu")
    actions = app.match.now.actions()
    assert not app.has("restart")
    app.click("night")
    assert "Continue" in app.text and "Cousin" in app.text
    app.key(pygame.K_RETURN)
    assert app.match.now.actions() == actions and len(app.host.crew.aboard) == 1
