"""What a newcomer looks for between the shelf and a table, by mouse or by keys and speech."""

import pygame
import pytest

from game.match.match import Match
from game.ui.screens.books.book import RuleBook
from game.ui.screens.shelf.setup import SetupScreen
from game.ui.screens.shelf.shelf import Shelf
from tests.play.evening import finish, flag, join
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


def test_the_computer_is_offered_to_two_who_have_names(drive):
    app = drive()
    join(app.host, "Ada", "Bo")
    press(app, "flag", ("person", 0), ("person", 1), "opponent", ("opponent", "cook"), "start")
    assert (app.match.setup.player(1).name, app.match.levels) == ("Ada", {2: "cook"})


def test_a_game_for_one_does_not_break_up_the_company(drive):
    app = drive()
    join(app.host, "Ada", "Bo")
    press(app, "flag", ("person", 0), ("person", 1), "start", "menu", "leave")
    press(app, "robinson", "start", "menu", "leave", "island", "start")
    assert [each.name for each in app.match.setup.players] == ["Ada", "Bo"]


def test_the_shelf_tells_a_new_game_from_the_one_to_continue(drive):
    app = drive()
    press(app, "flag", "start", "menu", "leave")
    assert "New game" in app.text and "Play again" not in app.text
    assert "Continue. Capture the Flag: Anne and Ching" in labels(app)
    press(app, "continue", "menu", "resign", "yes", "leave")
    assert "Play again" in app.text and "New game" not in app.text


def test_the_set_up_says_that_an_edited_board_is_not_kept_yet(drive):
    app = drive()
    press(app, "flag", "edit")
    workshop.dab(app, "hole", "e5")
    press(app, "back")
    assert "To keep this board" in app.text
    press(app, "edit", "save", "back")
    assert "One of your own boards" in app.text


def test_enter_is_not_promised_for_the_start_while_it_would_open_a_card(drive):
    app = drive()
    heard = listen(app)
    press(app, "flag")
    assert heard[-1].endswith("Enter starts the game.")
    press_by_keys(app, "seed")
    heard.clear()
    press(app, ESCAPE)
    assert heard[-1] == "Any seed" and "Enter" not in " ".join(heard)


def test_the_gallery_keeps_the_focus_until_it_is_left_for_the_shelf(drive):
    app = drive()
    controls = app.app.controls
    press_by_keys(app, "workshop")
    press_by_keys(app, ("game", "flag"))
    assert controls.focus == ("game", "flag")
    press_by_keys(app, ("edit", 1))
    press(app, ESCAPE)
    assert controls.focus == ("edit", 1)
    press_by_keys(app, "back")
    assert controls.focus == "workshop"
    app.key(pygame.K_RETURN)
    assert controls.focus is None
