"""What a newcomer looks for between the shelf and a table, by mouse or by keys and speech."""

import pygame
import pytest

from game.match.match import Match
from game.ui.screens.books.book import RuleBook
from game.ui.screens.shelf.setup import SetupScreen
from game.ui.screens.shelf.shelf import Shelf
from tests.play.evening import finish, flag
from tests.support import setup_for
from tests.tour import ESCAPE, press
from tests.ui import workshop
from tests.ui.by_keys import listen, press_by_keys


def labels(app):
    controls = app.app.controls.on_screen.values()
    return [each.label or each.tip for each in controls if each.click]


def test_someone_alone_is_shown_the_way_to_the_computer(drive):
    app = drive()
    press(app, "flag", "opponent", "close", "opponent", ("opponent", "stowaway"))
    assert not app.has("opponent")
    press(app, "start")
    assert app.match.levels == {2: "stowaway"}


def test_the_set_up_opens_the_rule_book(drive):
    app = drive()
    press(app, "island", "rules")
    assert isinstance(app.screen, RuleBook)


@pytest.mark.parametrize(("holes", "name"), [((), "Two Flags"), (("e5",), "Two Flags II")])
def test_the_editor_leads_back_to_the_set_up_that_opened_it(drive, holes, name):
    app = drive()
    press(app, "flag", "edit")
    workshop.dab(app, "hole", *holes)
    press(app, "back")
    assert isinstance(app.screen, SetupScreen) and app.screen.draft.setup().board.name == name


@pytest.mark.parametrize("way", ["flag", "library", "voyage", "workshop"])
def test_one_escape_leads_back_to_the_same_place_on_the_shelf(drive, way):
    app = drive()
    press_by_keys(app, way)
    app.key(pygame.K_TAB)
    press(app, ESCAPE)
    assert isinstance(app.screen, Shelf) and app.app.controls.focus == way


@pytest.mark.parametrize("way", [(), ("pirates",), ("library",), ("settings",)])
def test_no_two_controls_are_spoken_alike(drive, way):
    for name in ("flag", "island"):
        drive(Match(setup_for(name)))
    app = drive()
    press(app, *way)
    assert all(labels(app)) and len(set(labels(app))) == len(labels(app))


def test_a_change_of_board_is_spoken(drive):
    app = drive()
    press(app, "pirates")
    heard = listen(app)
    press_by_keys(app, ("board", "right"))
    assert "The Long Voyage" in heard[-1]


def test_the_focus_interrupts_only_when_a_key_has_moved_it(drive):
    app, said = drive(), []
    listen(app)
    app.app.speech.voice.output = lambda text, interrupt: said.append((text, interrupt))
    press(app, "night")
    press_by_keys(app, "guest")
    assert ("A guest", True) in said
    assert said[-2][0].startswith("Who is the guest?") and said[-1] == ("Type a name", False)


def test_a_finished_game_is_listed_with_its_winner(drive, host):
    finish(host.begin(flag()))
    app = drive()
    press(app, "library")
    app.wait(0.1)
    assert "Anne wins!" in app.text


def test_a_guest_joins_a_game_night_once(drive):
    app = drive()
    press(app, "night")
    for name in ("Bob", "bob"):
        workshop.reword(app, "guest", name)
    assert [each.name for each in app.screen.plan.people] == ["Bob"]
