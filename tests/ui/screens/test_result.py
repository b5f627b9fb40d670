"""The scene at the end of a game."""

import pygame
import pytest

from game.match.match import Match
from game.rules import GAMES
from game.ui.screens.playing.replay import ReplayScreen
from game.ui.screens.playing.result import ResultScene
from tests.support import SHORT, play_on, setup_for


def finished(name):
    return play_on(Match(setup_for(name, **SHORT[name])), 9999)


@pytest.mark.parametrize("name", GAMES)
def test_the_best_moment_opens_the_replay(drive, name):
    app = drive(finished(name))
    best = app.screen.result.highlight.moment
    assert "The best moment" in app.text and best in app.match.now.since(None)
    app.click("highlight")
    replay = app.screen
    assert isinstance(replay, ReplayScreen) and replay.playing
    assert replay.stops[replay.index].number < best.number <= replay.stops[replay.index + 1].number
    app.key(pygame.K_ESCAPE)
    assert isinstance(app.screen, ResultScene)


@pytest.mark.parametrize("calm", [False, True])
def test_the_celebration_ends_and_reduced_motion_has_none(drive, calm):
    app = drive(finished("pirates"), size=(640, 360), speed="normal")
    app.click("look")
    app.app.settings.set("reduced motion", calm)
    app.click("result")
    assert app.screen.moving != calm
    app.wait(3)
    assert not app.app.frame(0.05) and app.pixels() == app.fresh_pixels()
