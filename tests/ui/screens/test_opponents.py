"""The opponents' faces, remarks and manners, and another try at a mistake."""

from dataclasses import replace

import pygame
import pytest

from game.core.levels import LEVELS
from game.match.characters import NAMES
from game.match.match import Match
from game.match.setup import Setup
from game.rules import GAMES
from game.ui.screens.playing.result import ResultScene
from game.ui.screens.playing.retry import RetryScreen
from game.ui.table.opponents import OPPONENTS
from tests.rules.flag_scripts import field
from tests.rules.pirates_scripts import at_sea
from tests.support import SHORT, play_on, setup_for
from tests.ui.screens.test_computers import run_until

SIZES = pytest.mark.parametrize("size", [(1280, 720), (640, 360)])


def facing(level, position):
    return Match(Setup.at(position, seed=1), levels={2: level})


def names(app):
    return [player.name for player in app.match.setup.players]


@SIZES
def test_the_line_up_introduces_all_nine_and_seats_one_in_two_clicks(drive, size):
    app = drive(size=size)
    for key in ("pirates", ("level", 1)):
        app.click(key)
    assert all(
        NAMES[each] in app.text and str(OPPONENTS[each].about) in app.text for each in LEVELS
    )
    for key in (("opponent", "gunner"), "add", ("level", 2), ("opponent", "gunner"), "start"):
        app.click(key)
    assert app.match.levels == {2: "gunner", 3: "gunner"}
    assert names(app) == ["Anne", "Cinder", "Cinder 2"]


def test_the_line_up_works_by_keyboard_and_gives_a_person_their_name_back(drive):
    app = drive()
    for key in ("flag", ("level", 1)):
        app.click(key)
    for _press in range(12):
        if app.app.controls.focus != ("opponent", "cook"):
            app.key(pygame.K_TAB)
    app.key(pygame.K_RETURN)
    assert "Dumpling" in app.text and "Level 3" in app.text
    for key in (("level", 1), ("opponent", ""), "start"):
        app.click(key)
    assert names(app) == ["Anne", "Ching"] and not app.match.levels


def test_a_name_follows_the_seat_until_a_person_has_played_in_it(drive):
    app = drive()
    for key in ("flag", ("level", 1), ("opponent", "cook"), "start"):
        app.click(key)
    app.act("move e3 e4")
    run_until(app, lambda: app.match.position.to_act == 1)
    for key in ("menu", "seats", ("seat", 2), ("opponent", "purser")):
        app.click(key)
    assert names(app) == ["Anne", "Tuppence"]
    for key in (("seat", 1), ("opponent", "mate"), ("seat", 2), ("opponent", "")):
        app.click(key)
    assert "Barnacle, for Anne" in app.text
    app.click("close")
    assert app.play.table.painter.setup.levels == {1: "mate"}
    later = drive()
    later.click("continue")
    assert names(later) == ["Anne", "Ching"] and later.match.levels == {1: "mate"}


def sink_the_gunner(drive):
    app = drive(facing("gunner", at_sea("sail", [12, (15, 4)], dice=(3, 1))))
    return app, str(OPPONENTS["gunner"].stung)


def test_an_opponent_remarks_on_a_big_event_for_a_moment(drive):
    app, words = sink_the_gunner(drive)
    app.act("sail +3")
    app.wait(0.1)
    assert words in app.text
    app.wait(3.3)
    assert words not in app.text


def test_the_opponents_can_be_hushed(drive):
    app, words = sink_the_gunner(drive)
    for key in ("menu", "opponents talk", "resume"):
        app.click(key)
    app.act("sail +3")
    app.wait(0.1)
    assert app.match.position.state.pirates[1].hold == 0 and words not in app.text


def test_a_computer_refuses_a_draw_when_ahead_and_agrees_when_level(drive):
    app = drive(facing("stowaway", field("Le1 Me2", "Le9 Me8 Sd8 Sf8")))
    for key in ("menu", "draw"):
        app.click(key)
    assert "Ching would rather play on" in app.text
    app.key(pygame.K_RETURN)
    assert app.screen is app.play and not app.match.position.over

    app = drive(facing("captain", field("Le1 Me2", "Le9 Me8")))
    for key in ("menu", "draw", "yes"):
        app.click(key)
    assert app.match.position.over and not app.match.position.winners


def offered(drive, **settings):
    app = drive(facing("mate", field("Le1 Me2 Sd1 Sf1 Mc1 Lg1", "Le9 Me8")), **settings)
    app.act("move d1 d2")
    run_until(app, lambda: app.screen is not app.play)
    assert "Ching offers to resign" in app.text
    return app


@SIZES
def test_a_lost_computer_offers_to_resign(drive, size):
    app = offered(drive, size=size)
    app.click("yes")
    run_until(app, lambda: isinstance(app.screen, ResultScene))
    assert app.match.position.winners == (1,) and str(OPPONENTS["mate"].lost) in app.text
    assert [seat.won for seat in app.host.logbook.games()[0].seats] == [True, False]


@pytest.mark.parametrize("key", [pygame.K_RETURN, pygame.K_ESCAPE])
def test_the_player_may_finish_instead_and_is_not_asked_again(drive, key):
    app = offered(drive)
    app.key(key)
    for action in ("move f1 f2", None):
        run_until(app, lambda: app.match.position.to_act == 1 or app.screen is not app.play)
        assert app.screen is app.play
        if action:
            app.act(action)


def missed_win(drive, **settings):
    """A finished game in which Anne could have taken the home at once, at its review."""
    match = facing("mate", field("Le1 Me7 Sa1", "Mi5 Si4 Sd7 Li2"))
    match.play("move a1 a2")
    match.play("move i4 i3")
    match.play("resign")
    app = drive(match, **settings)
    app.click("review")
    app.wait(0.1)
    return app


@SIZES
def test_a_mistake_is_tried_again_until_the_better_move_is_found(drive, size):
    app = missed_win(drive, size=size)
    review, end, saves = app.screen, app.match.now, sorted(app.save_path.parent.iterdir())
    assert "misses a chance to win" in app.text and "A big mistake." in app.text
    app.click("try again")
    retry = app.screen
    assert isinstance(retry, RetryScreen) and "Find a better move" in app.text

    def move(*spaces):
        for space in spaces:
            spot = end.state.board.grid.named[space]
            app.click_at(retry.table.interaction.rect_of(spot, retry.match.now).center)
        app.wait(0.1)

    move("a1", "b1")
    assert "Not yet" in app.text and "misses a chance to win" in app.text
    app.click("again")
    move("e7", "e9")
    assert "Well found!" in app.text
    app.key(pygame.K_RETURN)
    assert app.screen is review and app.match.now is end
    assert sorted(app.save_path.parent.iterdir()) == saves


@pytest.mark.parametrize("name", GAMES)
def test_the_better_move_can_be_shown_and_played_by_keyboard(drive, name):
    setup = setup_for(name, **SHORT[name])
    app = drive(play_on(Match(replace(setup, take_backs=False)), 9999))
    app.click("review")
    app.wait(0)
    app.click(("seat", max(app.screen.review, key=lambda each: each.cost).seat))
    for key in (("finding", 0), "try again"):
        app.click(key)
    retry = app.screen.retry
    app.key(pygame.K_h)
    for _press in range(3):  # to the frame, to play it, and perhaps to confirm
        if not retry.tried:
            app.key(pygame.K_RETURN)
    app.wait(0.1)
    assert "Well found!" in app.text
    app.key(pygame.K_ESCAPE)
    assert app.has("try again")


def test_a_mistake_that_leaves_no_line_in_the_log_is_named_by_its_button(drive):
    match = Match(setup_for("robinson", board="storming-party", seed=1))
    while not match.position.over:
        legal = match.position.legal()
        match.play("done" if "done" in legal else legal[0])
        match.resume()
    app = drive(match)
    app.click("review")
    app.wait(0.1)
    assert "Anne chooses “" in app.text and "pirates advance" not in app.text
