"""How the app offers help, and answers the pointer."""

from dataclasses import replace
from datetime import datetime
from itertools import combinations

import pygame
import pytest

from game.core import dates
from game.match.match import Match
from game.match.setup import Player
from game.rules import GAMES
from game.ui.motion.looks import emblem
from game.ui.paint import art, theme
from game.ui.screens.books.book import RuleBook
from game.ui.screens.playing.lesson import LessonScreen
from game.ui.screens.shelf.setup import SetupScreen
from game.ui.system.viewport import FADE_SECONDS
from tests.rules.pirates_scripts import at_sea
from tests.support import match_at, play_on, setup_for


@pytest.fixture
def sailing(drive):
    return drive(match_at("pirates", at_sea("sail", [10, 1], dice=(2, 3))))


@pytest.mark.parametrize(("answer", "screen"), [("yes", LessonScreen), ("no", SetupScreen)])
def test_the_lesson_is_offered_on_first_play_only(drive, answer, screen):
    app = drive(newcomer=True)
    app.click("flag")
    assert "New to this game?" in app.text
    app.click(answer)
    assert isinstance(app.screen, screen)
    again = drive(newcomer=True)
    again.click("flag")
    assert isinstance(again.screen, SetupScreen)


def test_the_mark_on_the_prompt_and_f1_open_the_rule_book_at_the_phase(sailing):
    for ask in (lambda: sailing.click("rule book"), lambda: sailing.key(pygame.K_F1)):
        ask()
        book = sailing.screen
        assert isinstance(book, RuleBook) and "sail" in book.sections[book.section].phases
        sailing.key(pygame.K_ESCAPE)


def test_a_tooltip_waits_for_the_pointer_to_rest(sailing):
    sailing.hover(sailing.app.controls.on_screen["hint"].rect.center)
    sailing.wait(0.2)
    assert "what to notice" not in sailing.text
    sailing.wait(0.5)
    assert "what to notice" in sailing.text
    sailing.post(pygame.WINDOWLEAVE)
    assert "what to notice" not in sailing.text


def test_the_pointer_is_a_hand_over_what_can_be_clicked(sailing):
    buttons = {key: sailing.app.controls.on_screen[key].rect.center for key in ("menu", "redo")}
    for point, shape in (
        (sailing.centre(12), pygame.SYSTEM_CURSOR_HAND),
        (sailing.centre(20), pygame.SYSTEM_CURSOR_ARROW),
        (buttons["menu"], pygame.SYSTEM_CURSOR_HAND),
        (buttons["redo"], pygame.SYSTEM_CURSOR_ARROW),
    ):
        sailing.hover(point)
        assert sailing.window.pointer == shape


@pytest.mark.parametrize("calm", [False, True])
def test_a_screen_fades_in_unless_motion_is_reduced(drive, calm):
    app = drive(speed="normal")
    app.app.settings.set("reduced motion", calm)
    app.click("settings")
    first = app.pixels()
    app.wait(0.3)
    assert (app.pixels() == first) == calm and not app.app.frame(0.02)


def test_half_way_through_a_fade_all_of_the_window_is_a_quarter_the_old_picture(drive):
    app = drive(speed="normal", size=(320, 187))
    app.press(point := app.app.controls.on_screen["voyage"].rect.center)
    old = app.pixels()
    app.release(point)
    for _frame in range(4):
        app.frame(FADE_SECONDS / 8)
    between = app.pixels()
    app.wait(0.3)
    misses = (abs(b - (o + 3 * n) / 4) for o, b, n in zip(old, between, app.pixels(), strict=True))
    assert max(misses) < 6 and app.pixels() == app.fresh_pixels()


@pytest.mark.parametrize(
    ("day", "words"),
    [(9, "today at 23:05"), (8, "yesterday at 23:05"), (7, "on 7 March 2027")],
)
def test_a_saved_games_date_is_in_words(day, words):
    assert dates.when(datetime(2027, 3, day, 23, 5), datetime(2027, 3, 9, 23, 30)) == words


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("typed", ["Björn", "Александр", "李雷", "a/b", "no", "{0}"])
def test_a_name_is_shown_as_typed(drive, name, typed):
    setup = setup_for(name)
    players = tuple(Player(typed, each.colour) for each in setup.players)
    app = drive(play_on(Match(replace(setup, players=players)), 8), size=(640, 360))
    assert typed in [text for text, _rect in app.app.canvas.written]
    assert f"{typed}," in app.text


def test_the_six_seats_differ_without_colour():
    def shape(colour):
        return pygame.mask.from_surface(art.sprite(emblem(colour), (24, 24)))

    def grey(colour):
        return pygame.Color(theme.LIVERIES[colour].mid).grayscale().r

    for one, other in combinations(theme.LIVERIES, 2):
        a, b = shape(one), shape(other)
        assert a.count() + b.count() - 2 * a.overlap_area(b, (0, 0)) > 60, (one, other)
        assert abs(grey(one) - grey(other)) >= 12, (one, other)


def test_no_tooltip_follows_a_click_until_the_pointer_moves(drive):
    app = drive()
    app.click("pirates")
    app.click("start")
    app.wait(2)
    assert app.app.controls.under_pointer().tip and "The story so far" not in app.text
    x, y = app.app.controls.pointer
    app.hover((x - 20, y))
    app.wait(0.6)
    assert "The story so far" in app.text


def test_arrows_and_enter_work_the_shelf_and_its_cards(drive):
    app = drive(newcomer=True)
    for key, focus in (
        (pygame.K_RIGHT, "pirates"),
        (pygame.K_RIGHT, ("learn", "pirates")),
        (pygame.K_RIGHT, "robinson"),
    ):
        app.key(key)
        assert app.app.controls.focus == focus
    app.key(pygame.K_RETURN)
    app.key(pygame.K_RETURN)
    assert isinstance(app.screen, LessonScreen)


def test_a_hint_for_the_only_legal_move_is_not_counted(drive):
    app = drive(Match(setup_for("pirates")))
    app.click("hint")
    assert "Click “Throw”." in app.text and sum(app.match.help.hints.values()) == 0
