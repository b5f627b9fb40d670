"""Continuing, the library, dropped files and recovering from errors."""

import os
import re

import pygame
import pytest

import game
from game.match.match import Match
from game.rules import GAMES
from game.storage import record
from game.storage.home import Home
from game.storage.logbook import Logbook
from game.ui import launch
from game.ui.screens.shelf.setup import SetupScreen
from game.ui.screens.shelf.shelf import Shelf
from tests.rules.pirates_scripts import at_sea
from tests.support import DATA, match_at, play_on, saved, setup_for


def saves(home):
    return sorted((home / "games").glob("*.sandbar"))


def step(app):
    app.click("go on") if app.match.waiting else app.act(app.match.position.legal()[0])


@pytest.mark.parametrize("name", GAMES)
def test_continue_returns_to_the_same_decision_with_the_same_dice_to_come(drive, name):
    first = drive(play_on(Match(setup_for(name, seed=8)), 8))
    for _ in range(3):
        step(first)
    second = drive()
    second.click("continue")
    assert second.match.position == first.match.position
    assert play_on(second.match, 9).now.actions() == play_on(first.match, 9).now.actions()


def test_a_game_that_waits_for_its_next_round_still_waits(drive):
    first = drive(Match(setup_for("pirates")))
    while not first.match.held:
        step(first)
    second = drive()
    second.click("continue")
    assert second.has("go on") and second.has("undo")


def test_closing_the_window_asks_only_if_the_game_could_not_be_saved(drive, monkeypatch):
    def full(part, path):
        raise OSError(28, "No space left on device")

    app = drive(Match(setup_for("pirates")))
    with monkeypatch.context() as patch:
        patch.setattr("pathlib.Path.replace", full)
        step(app)
        assert "No space left on device" in app.text
        app.post(pygame.QUIT)
        assert app.app.running and "it will be lost" in app.text
        app.click("no")
    app.post(pygame.QUIT)
    assert not app.app.running
    assert record.load(app.save_path).match.position == app.match.position


def test_the_library_opens_renames_exports_and_deletes(drive, home):
    drive(play_on(Match(setup_for("flag", board="quick-raid")), 999))
    match = drive(play_on(Match(setup_for("pirates")), 5)).match
    app = drive()
    app.click("library")
    app.wait(0.1)
    assert "Pirates Backgammon" in app.text and "Capture the Flag" not in app.text
    app.click(("rename", 0))
    app.type("a/b: {0}")
    app.key(pygame.K_RETURN)
    assert "a/b: {0}" in app.text

    app.click(("export", 0))
    [copy] = (home / "exports").iterdir()
    assert record.load(copy).label.title == "a/b: {0}" and "A copy of the game is in" in app.text
    app.click("close")

    app.click(("tab", True))
    for answer, left in (("no", 2), ("yes", 1)):
        app.click(("delete", 0))
        app.click(answer)
        assert len(saves(home)) == left
    app.click(("tab", False))
    app.click(("open", 0))
    assert app.match.position == match.position


@pytest.mark.parametrize("how", ["keys", "wheel", "bar"])
def test_any_number_of_games_are_reached_by_scrolling(drive, how):
    app = drive(Match(setup_for("flag", board="quick-raid")))
    first = app.save_path
    for key in [*["menu", "restart"] * 6, "menu", "leave", "library"]:
        app.click(key)
    assert "Games 1 to 6 of 7" in app.text
    if how == "keys":
        app.key(pygame.K_PAGEDOWN)
    elif how == "wheel":
        app.hover((640, 360))
        app.post(pygame.MOUSEWHEEL, y=-1)
    else:
        app.click_at(app.app.controls.on_screen["games bar"].rect.move(0, -5).midbottom)
    assert "Games 3 to 7 of 7" in app.text
    app.click(("open", 4))
    assert app.save_path == first


def test_a_large_library_is_read_after_the_first_frame(drive, home, monkeypatch):
    (home / "games").mkdir(parents=True)
    for number in range(200):
        text = saved(Match(setup_for("flag")), f"Game {number}")
        text = text.replace("played: 2027", f"played: {2100 + number}")
        (path := home / "games" / f"{number}.sandbar").write_text(text, "utf-8")
        os.utime(path, (1e9 - number, 1e9 - number))  # as a copy may leave them
    peeked, peek = [], record.peek
    monkeypatch.setattr(record, "peek", lambda path: peeked.append(path) or peek(path))
    monkeypatch.setattr("game.ui.screens.shelf.shelf.READING_SECONDS", 0)
    app = drive(size=(320, 180))
    assert app.has("continue") and len(peeked) < 10
    app.wait_for("Game 199:")


def test_renaming_a_game_that_has_vanished_gives_a_message(drive, home):
    path = drive(Match(setup_for("flag"))).save_path
    app = drive()
    app.click("library")
    app.click(("rename", 0))
    path.unlink()
    app.key(pygame.K_RETURN)
    assert "cannot be read" in app.text and not app.has(("open", 0)) and saves(home) == []


def test_closing_the_window_during_the_winning_move_keeps_the_result(drive):
    app = drive(match_at("pirates", at_sea("sail", [(1, 25, 0), 9], dice=(2,))), speed="normal")
    app.click_spot(0)
    assert app.play.director.timeline.busy and app.screen is app.play
    app.post(pygame.QUIT)
    [result] = Logbook(Home.find()).games()
    assert not app.app.running and [seat.won for seat in result.seats] == [True, False]


def test_the_result_says_when_a_game_is_practice_and_whose_the_hints_were(drive):
    app = drive(Match(setup_for("flag")))
    for key in ("hint", "menu", "resign", "yes"):
        app.click(key)
    assert "Played with 1 hint (Anne)." in app.text and "practice" not in app.text
    for key in ("replay", "play on"):
        app.click(key)
    assert "PRACTICE · TURN 1" in app.text
    for key in ("menu", "resign", "yes"):
        app.click(key)
    assert "This was practice" in app.text and len(app.host.logbook.games()) == 1
    for key in ("leave", "library"):
        app.click(key)
    app.wait(0.1)
    assert app.text.count("Practice") == 1


@pytest.mark.parametrize("name", GAMES)
def test_a_dropped_position_opens_its_set_up_and_play_starts_there(drive, name):
    path = DATA / "formats" / f"position-1-{name}.yaml"
    app = drive(size=(1024, 640))
    app.post(pygame.DROPFILE, file=str(path))
    assert "Starting position" in app.text and re.search("is to play|is due", app.text)
    assert not any(map(app.has, ["add", ("remove", 0), ("board", "left"), "new board"]))
    app.key(pygame.K_RETURN)
    position = game.position(path.read_text("utf-8"))
    assert record.load(app.save_path).match.setup.start == app.match.stops()[0].position == position


def test_a_dropped_save_is_played_on_in_a_copy(drive, home, tmp_path):
    outside = tmp_path / "sent.sandbar"
    outside.write_text(text := saved(play_on(Match(setup_for("pirates")), 5)), "utf-8")
    app = drive()
    app.post(pygame.DROPFILE, file=str(outside))
    step(app)
    assert outside.read_text("utf-8") == text and len(saves(home)) == 1


def test_a_damaged_save_is_offered_up_to_its_first_bad_action(drive, home):
    match = drive(play_on(Match(setup_for("pirates")), 9)).match
    [path] = saves(home)
    head, _roll, tail = path.read_text("utf-8").rpartition("- roll\n")
    path.write_text(damaged := f"{head}- rolf\n{tail}", "utf-8")
    app = drive()
    app.click("continue")
    assert "“rolf”, is not legal" in app.text
    app.click("yes")
    assert app.match.position.phase == "roll"
    assert match.now.actions()[: len(app.match.now.actions())] == app.match.now.actions()
    step(app)
    assert path.read_text("utf-8") == damaged and len(saves(home)) == 2


def test_a_dropped_board_opens_its_set_up_and_a_bad_file_says_why(drive, tmp_path):
    app = drive(Match(setup_for("pirates")))
    (tmp_path / "bad.yaml").write_text("format: 1\ngame: flog\n")
    app.post(pygame.DROPFILE, file=str(tmp_path / "bad.yaml"))
    assert "line 2" in app.text and "Did you mean “flag”?" in app.text
    app.post(pygame.DROPFILE, file=str(DATA / "conformance" / "crowded.yaml"))
    assert isinstance(app.screen, SetupScreen)
    app.click("start")
    assert (app.match.setup.board.name, len(app.match.setup.players)) == ("Crowded", 3)


@pytest.mark.parametrize("name", GAMES)
def test_own_boards_appear_in_the_set_up_beside_a_broken_one(drive, home, name):
    (home / "boards").mkdir(parents=True)
    sample = (DATA / "formats" / f"board-1-{name}.yaml").read_text("utf-8")
    (home / "boards" / "mine.yaml").write_text(sample.replace("\nname: ", "\nname: My "), "utf-8")
    (home / "boards" / "broken.yaml").write_text(f"format: 1\ngame: {name}\nnmae: Oops\n")
    app = drive()
    app.click(name)
    app.click("own boards")
    assert "line 3" in app.text and "Did you mean “name”?" in app.text
    app.click("close")
    app.click(("board", "left"))
    app.click("start")
    assert app.match.setup.board.name.startswith("My ")


def test_an_unexpected_error_saves_reports_and_goes_on(drive, home, monkeypatch, capsys):
    app = drive(Match(setup_for("pirates")))
    match = app.match

    def fail():
        match.play("roll")
        monkeypatch.setattr(app.app, "run", app.app.quit)
        raise RuntimeError("scripted")

    monkeypatch.setattr(app.app, "run", fail)
    monkeypatch.setattr(launch, "App", lambda *arguments: app.app)
    monkeypatch.setattr(launch, "Host", lambda *arguments: app.host)
    monkeypatch.setattr(launch, "_begin", lambda *arguments: None)
    launch.run(None)
    [report], [save] = (home / "reports").iterdir(), saves(home)
    assert "RuntimeError: scripted" in report.read_text("utf-8")
    assert record.load(save).match.position == match.position
    assert all(str(path).replace(" ", "") in app.text.replace(" ", "") for path in (report, save))
    assert isinstance(app.play, Shelf) and "Traceback" not in capsys.readouterr().err
