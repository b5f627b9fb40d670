"""The crew at the set-up, the table and the result."""

import pygame
import pytest

from game.ui.motion.looks import face_of
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from tests.play.evening import beat, finish, join


def click(app, *keys):
    for key in keys:
        app.click(key)


def names(app):
    return [each.name for each in app.match.setup.players]


@pytest.fixture
def app(drive):
    app = drive()
    app.family = join(app.host, "Dad", "Mia", "Mum")
    return app


def test_a_portrait_seats_someone_and_last_nights_table_is_two_clicks_away(app, drive):
    click(app, "pirates", ("person", 2), ("person", 0), ("person", 1), ("person", 0), "start")
    later = drive()
    assert "New game" in later.text  # since that one is unfinished
    click(later, "pirates", "start")
    assert later.match.setup.players == app.match.setup.players and names(later) == ["Mum", "Mia"]


def test_a_guest_who_has_been_named_joins_the_crew_from_their_seat(drive):
    app = drive()
    click(app, "flag", ("name", 1))
    app.type("Mia")
    click(app, "new person", ("face", "puffs"), "yes", "start")
    assert names(app) == ["Anne", "Mia"] and face_of(app.match.setup, 2).name == "people/puffs"
    assert [each.name for each in app.host.crew.aboard] == ["Mia"]


def test_more_people_than_fit_are_reached_by_the_arrows(drive):
    app = drive()
    join(app.host, *"ABCDEFGHIJKLMN")
    app.click("robinson")
    assert not app.has(("person", 13)) and not app.has(("portraits", "left"))
    click(app, ("portraits", "right"), ("person", 13), "start")
    assert names(app) == ["N"]


def test_the_portrait_is_on_the_panel_the_hand_over_and_the_result(app, monkeypatch):
    drawn, picture = [], Canvas.picture
    monkeypatch.setattr(
        Canvas,
        "picture",
        lambda self, art, *rest, **more: drawn.append(art) or picture(self, art, *rest, **more),
    )
    face = Art("people/spectacles", "purple")
    click(app, "flag", ("person", 1), ("person", 0))
    app.host.settings.set("speed", "normal")
    drawn.clear()
    app.click("start")
    app.wait(0.5)
    assert app.play.director.hand_over.showing and face in drawn
    finish(app.sitting)
    app.play.director.rush()
    app.settle()
    drawn.clear()
    app.post(pygame.WINDOWEXPOSED)
    assert "Mia wins!" in app.text and drawn.count(face) >= 2


def test_one_click_takes_the_even_opponent_or_the_even_siege(app):
    dad, mia, _mum = app.family
    for _ in range(3):
        beat(app.host, dad, mia)
    click(app, "flag", ("person", 1))
    assert "Even game: Pip, level 1" in app.text
    app.click("even game")
    assert not app.has("even game")
    click(app, "back", "robinson", ("person", 1), "even game", "start")
    assert app.match.setup.board.name == "Storming Party"


def test_a_head_start_is_suggested_marked_as_ours_and_kept_for_the_rematch(app):
    dad, mia, _mum = app.family
    for _ in range(3):
        beat(app.host, dad, mia)
    click(app, "flag", ("person", 0), ("person", 1))
    assert "A head start for Mia" in app.text
    app.click("even start")
    assert "Head start for Mia: a rival has 7 pyramids fewer. That is our own addition." in app.text
    click(app, ("head start", 1), ("head start", 1), "start")
    assert app.match.setup.head_starts == {2: 1}
    finish(app.sitting)
    app.play.director.rush()
    app.wait(0.1)
    assert "Head start for Mia" in app.text and "Sporting chance Dad" in app.text
    app.click("rematch")
    assert app.match.position.state.sides[0].bit_count() == 12


def test_a_guest_is_called_a_guest_at_the_table_as_in_the_set_up(drive):
    app = drive()
    for key in ("flag", "start", "menu", "seats"):
        app.click(key)
    assert "Guest" in app.text
