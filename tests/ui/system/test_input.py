"""Any keyboard's shortcuts, drags that are broken off, and fingers."""

import re
import sys
from dataclasses import replace

import pygame
import pytest
from pygame import KMOD_ALT, KMOD_CTRL, KMOD_GUI, KMOD_MODE, KMOD_SHIFT

from game.match.match import Match
from game.rules import GAMES
from game.ui.screens.books.book import RuleBook
from game.ui.screens.playing.menu import Menu
from game.ui.screens.playing.result import ResultScene
from game.ui.screens.settings.keys import KeysCard
from game.ui.system import keys
from tests.rules.pirates_scripts import at_sea, merchant
from tests.stretched import stretch
from tests.support import ROOT, SHORT, match_at, play_on, setup_for


@pytest.fixture
def sailing(drive):
    return drive(match_at("pirates", at_sea("sail", [10, 1], [merchant(12, 4)], (2, 3))))


def ship(app):
    return app.match.position.state.mover.point


def test_only_one_file_knows_a_key_code():
    knowing = re.compile(r"\bK_\w|\bKMOD_|\bKSCAN_")
    files = [path for path in ROOT.glob("game/**/*.py") if knowing.search(path.read_text("utf-8"))]
    assert files == [ROOT / "game" / "ui" / "system" / "keys.py"]


def test_the_list_and_the_manual_name_the_same_keys(drive):
    app, manual = drive(), (ROOT / "docs" / "playing.md").read_text("utf-8")
    app.click("keys")
    for chords, does in keys.listing().items():
        assert f"{chords} {does}" in app.text
        assert f"| {chords.replace('Cmd', 'Ctrl')} |" in manual


@pytest.mark.parametrize(
    ("z", "h"),
    [
        ((ord("я"), pygame.KSCAN_Z), (ord("р"), pygame.KSCAN_H)),  # noqa: RUF001
        ((0, pygame.KSCAN_Z), (0, pygame.KSCAN_H)),
        ((pygame.K_z, pygame.KSCAN_Y), (pygame.K_h, pygame.KSCAN_H)),
        ((pygame.K_z, pygame.KSCAN_SLASH), (pygame.K_h, pygame.KSCAN_J)),
    ],
    ids=["Russian", "unnamed", "German", "Dvorak"],
)
def test_shortcuts_work_on_any_layout(sailing, z, h):
    sailing.click_spot(12)
    sailing.key(z[0], KMOD_CTRL | pygame.KMOD_CAPS | pygame.KMOD_NUM, scancode=z[1])
    assert ship(sailing) == 10
    sailing.key(h[0], scancode=h[1])
    assert sum(sailing.match.help.hints.values()) == 1


@pytest.mark.parametrize("mod", [KMOD_ALT, KMOD_CTRL, KMOD_GUI, KMOD_MODE, KMOD_CTRL | KMOD_ALT])
def test_a_chord_that_is_not_ours_plays_nothing(sailing, mod):
    sailing.key(pygame.K_TAB)
    before = sailing.pixels()
    for key in (pygame.K_SPACE, pygame.K_h, pygame.K_TAB, pygame.K_LEFT, pygame.K_ESCAPE):
        sailing.key(key, mod)
    assert (ship(sailing), sum(sailing.match.help.hints.values())) == (
        10,
        0,
    ) and sailing.pixels() == before


@pytest.mark.parametrize(("system", "point"), [("darwin", 10), ("win32", 12), ("linux", 12)])
def test_command_z_undoes_only_on_a_mac(sailing, monkeypatch, system, point):
    sailing.click_spot(12)
    monkeypatch.setattr(keys, "sys", type(sys)("sys"))
    keys.sys.platform = system
    sailing.key(pygame.K_z, KMOD_GUI)
    assert ship(sailing) == point


def test_alt_enter_is_full_screen_and_plays_nothing(sailing):
    sailing.key(pygame.K_TAB)
    for expected in (True, False):
        sailing.key(pygame.K_RETURN, KMOD_ALT)
        assert (sailing.window.full_screen, ship(sailing)) == (expected, 10)


@pytest.mark.parametrize(
    ("key", "mod", "details", "entered"),
    [
        (pygame.K_KP_4, 0, {}, ["die 4"]),
        (ord("'"), 0, {"scancode": pygame.KSCAN_4, "unicode": "'"}, ["die 4"]),
        (ord("'"), KMOD_SHIFT, {"scancode": pygame.KSCAN_4, "unicode": "4"}, ["die 4"]),
        (pygame.K_4, KMOD_ALT, {"scancode": pygame.KSCAN_4}, []),
    ],
    ids=["keypad", "French", "French with Shift", "a chord"],
)
def test_a_real_die_is_entered_once_by_its_number_key(drive, key, mod, details, entered):
    app = drive(Match(replace(setup_for("pirates"), real_dice="all")))
    for _held in range(3):
        app.post(pygame.KEYDOWN, key=key, mod=mod, **details)
        app.wait(0)
    assert app.match.now.actions() == entered


@pytest.mark.parametrize("over", [["menu"], ["menu", "settings"], ["menu", "replay"]], ids=str)
def test_f1_opens_the_rules_over_whatever_lies_on_the_table(sailing, over):
    for key in over:
        sailing.click(key)
    before = sailing.screen
    sailing.key(pygame.K_F1)
    assert isinstance(sailing.screen, RuleBook)
    sailing.key(pygame.K_F1)
    assert sailing.screen is before


def test_f1_helps_before_there_is_a_table(drive):
    app = drive()
    app.key(pygame.K_F1)
    assert isinstance(app.screen, KeysCard)
    app.key(pygame.K_ESCAPE)
    app.click("flag")
    app.key(pygame.K_F1)
    assert "The rules of Capture the Flag" in app.text


BREAKS = {
    "right click": lambda app: app.mouse(pygame.MOUSEBUTTONDOWN, app.centre(12), button=3),
    "minimise": lambda app: [
        app.post(each) for each in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED)
    ],
    "switch away": lambda app: app.post(pygame.WINDOWFOCUSLOST),
    "rule book": lambda app: [app.key(pygame.K_F1) for _ in range(2)],
    "escape": lambda app: app.key(pygame.K_ESCAPE),
}


@pytest.mark.parametrize("how", BREAKS)
def test_a_drag_that_is_broken_off_puts_the_piece_back(sailing, how):
    before = sailing.settled_pixels()
    sailing.press(sailing.centre(10))
    sailing.hover(sailing.centre(12))
    BREAKS[how](sailing)
    sailing.post(pygame.WINDOWLEAVE)
    assert sailing.settled_pixels() == before
    sailing.release(sailing.centre(12))
    assert ship(sailing) == 10
    sailing.drag(10, 12)
    assert ship(sailing) == 12


def test_a_right_click_calls_off_a_press_on_a_button(sailing):
    menu = sailing.app.controls.on_screen["menu"].rect.center
    sailing.press(menu)
    sailing.mouse(pygame.MOUSEBUTTONDOWN, menu, button=3)
    sailing.release(menu)
    assert sailing.screen is sailing.play


@pytest.mark.parametrize("pause", [0.1, 1])
def test_the_first_tap_shows_the_preview_and_the_second_plays(sailing, pause):
    [preview] = [each.preview() for each in sailing.play._view().offers if each.target == 12]
    for spot in (13, 12):
        sailing.tap(sailing.centre(spot))
        assert ship(sailing) == 10
    assert preview in sailing.text and "Tap again" in sailing.text
    sailing.tap(sailing.centre(12), pause)
    assert ship(sailing) == 12 and "Tap again" not in sailing.text


def test_one_tap_is_enough_for_a_button_and_one_click_for_a_target(sailing):
    sailing.tap(sailing.centre(13))
    sailing.click_spot(12)
    sailing.tap(sailing.app.controls.on_screen["menu"].rect.center)
    assert ship(sailing) == 12 and isinstance(sailing.screen, Menu)


@pytest.mark.parametrize("name", GAMES)
def test_with_reduced_motion_the_result_card_is_in_place_at_once(drive, name):
    finished = play_on(Match(setup_for(name, **SHORT[name])), 9999)
    *_earlier, last = (each for each in finished.now.since(None) if each.position.to_act)
    app = drive(Match(finished.setup, last), size=(640, 360), speed="normal")
    app.app.settings.set("reduced motion", True)
    app.settle()
    app.act(finished.now.actions()[len(last.actions())])
    while not isinstance(app.screen, ResultScene):
        app.click("go on") if app.has("go on") else app.app.frame(0.05)
    first = app.pixels()
    app.wait(0.5)
    assert app.pixels() == first


def test_keys_are_named_in_the_language_in_use(speak):
    speak()
    assert stretch("Tab") + ", " + stretch("Shift") + "+" + stretch("Tab") in keys.listing()
    assert "F11, " + stretch("Alt") + "+" + stretch("Enter") in keys.listing()
