"""Getting ready for the end of a step changes nothing that is seen or played."""

from random import Random

import pytest

from game.match.match import Match
from game.rules import GAMES
from game.ui.paint import fonts
from game.ui.table import rehearsal
from game.ui.table.offers import Move, move
from tests.rules.pirates_scripts import at_sea, merchant
from tests.support import match_at, play_on, setup_for


def film(app, moves):
    """A digest of each frame, while random moves are played out."""
    rng, director, frames = Random(1), app.play.director, []
    app.settled_pixels()
    for _move in range(moves):
        director.play(Move() if app.match.waiting else move(rng.choice(app.match.position.legal())))
        app.app.draw()
        while director.timeline.busy:
            app.frame(0.05)
            frames.append(hash(app.pixels()))
    return frames


@pytest.mark.parametrize("name", GAMES)
def test_every_frame_is_as_it_would_be_without_a_rehearsal(drive, monkeypatch, name):
    monkeypatch.setattr("game.ui.app.PAINTING_SECONDS", 60)
    monkeypatch.setattr(rehearsal, "SECONDS", 60)
    rehearsed = film(drive(play_on(Match(setup_for(name)), 12), speed="normal"), 6)
    monkeypatch.setattr(rehearsal.Rehearsal, "advance", lambda self: None)
    assert film(drive(play_on(Match(setup_for(name)), 12), speed="normal"), 6) == rehearsed


def test_the_frame_that_ends_a_step_finds_its_words_already_wrapped(drive, monkeypatch):
    monkeypatch.setattr(rehearsal, "SECONDS", 60)
    position = at_sea("sail", [10, 1], [merchant(20, 4)], (2, 3))
    app = drive(match_at("pirates", position), speed="normal")
    fonts.wrapped.cache_clear()
    app.click_spot(12)
    before, timeline = app.text, app.play.director.timeline
    while timeline.busy:
        wrapped = fonts.wrapped.cache_info().misses
        app.wait(0)
    assert app.text != before and fonts.wrapped.cache_info().misses == wrapped
