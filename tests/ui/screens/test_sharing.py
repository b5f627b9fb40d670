"""Copying codes and pasting them, through real input events."""

import errno

import pygame
import pytest

import game
from game.match.match import Match
from game.match.puzzle import Puzzle
from game.rules import GAMES
from game.storage import codes
from game.storage.files import GameBoard
from game.ui.screens.playing.puzzle import PuzzleScreen
from game.ui.screens.shelf.setup import SetupScreen
from game.ui.screens.workshop.editor import EditorScreen
from tests.support import SHORT, failing, play_on, setup_for
from tests.ui.by_keys import listen, press_by_keys
from tests.ui.proofs import visit
from tests.ui.workshop import begin, chord, paste, reword

REDOUBT = GameBoard(GAMES["robinson"], game.start("robinson").state.board)


def in_a_chat(code):
    return f"Try this!\r\n> “{code[:30]}\r\n> {code[30:]}”\r\nLove, Gran"


@pytest.mark.parametrize("name", GAMES)
def test_a_board_is_opened_from_its_code_in_a_fresh_home_and_kept_once(drive, tmp_path, name):
    app = drive()
    editor = begin(app, name, "bundled")
    reword(app, "name", "Björn’s 李")
    app.click("share")
    assert "its code has been copied" in app.text
    code, friend = pygame.scrap.get_text(), drive(folder=tmp_path / "friend")
    for _ in range(2):
        paste(friend, in_a_chat(code))
        assert isinstance(friend.screen, SetupScreen)
        assert friend.screen.draft.board == editor.sketch.board
    assert len([*(tmp_path / "friend" / "boards").iterdir()]) == 1


def test_a_table_shares_its_game_position_and_board_by_keyboard(drive, tmp_path):
    app = drive(match := play_on(Match(setup_for("pirates", 3)), 30))
    heard, copied = listen(app), {}
    for key in ("menu", "share"):
        press_by_keys(app, key)
    for kind in ("game", "position", "board"):
        press_by_keys(app, ("parcel", kind))
        copied[kind] = pygame.scrap.get_text()
    assert any("The board: its code has been copied" in each for each in heard)
    assert not app.has("picture")
    friend = drive(folder=tmp_path / "friend")
    paste(friend, copied["game"])
    assert friend.match.setup.players == match.setup.players
    assert friend.match.now.actions() == match.now.actions()
    friend.act(friend.match.position.legal()[0])
    assert friend.save_path.exists()
    paste(friend, copied["position"])
    assert friend.screen.draft.start == match.position
    paste(friend, copied["board"])
    assert friend.screen.draft.board_name == "four-seas" and not friend.screen.draft.start
    assert not (tmp_path / "friend" / "boards").exists()


@pytest.mark.parametrize("name", GAMES)
def test_a_finished_game_is_saved_as_a_picture_and_a_friend_does_not_count_it(
    drive, home, tmp_path, name
):
    app = drive(play_on(Match(setup_for(name, **SHORT[name])), 9999))
    app.wait(0.1)
    visit(app, "share", "picture")
    [path] = (home / "exports").iterdir()
    picture = pygame.image.load(path)
    assert path.name in app.text and picture.size == (1920, 1200)
    assert len({tuple(picture.get_at((x, 600))) for x in range(0, 1920, 10)}) > 40
    code, friend = pygame.scrap.get_text(), drive(folder=tmp_path / "friend", speed="normal")
    friend.wait(0.3)
    paste(friend, code)
    friend.wait(0.3)
    assert friend.has("rematch") and not friend.host.logbook.games()


def test_a_picture_that_cannot_be_written_says_why(drive, monkeypatch):
    app = drive(play_on(Match(setup_for("flag", **SHORT["flag"])), 9999))
    app.wait(0.1)
    app.click("share")
    monkeypatch.setattr("os.fsync", failing(errno.ENOSPC))
    app.click("picture")
    assert "The picture cannot be saved: No space" in app.text


def test_puzzles_are_sent_and_solved(drive, tmp_path):
    app = drive()
    for key in ("puzzles", ("solve", "flag"), "share"):
        app.click(key)
    puzzle, friend = app.play.solving.puzzle, drive(folder=tmp_path / "friend")
    friend.click("paste")
    assert isinstance(friend.screen, PuzzleScreen) and friend.screen.solving.puzzle == puzzle
    better, *_others = puzzle.answers
    slip = next(each for each in puzzle.position.legal() if each not in puzzle.answers)
    paste(friend, codes.pack(Puzzle("flag", puzzle.text, ((better,),), slip=slip)))
    assert "From a friend’s game" in friend.text
    friend.act(better)
    friend.wait(1)
    assert friend.screen.solving.solved and not friend.host.logbook.attempts()


def test_a_text_field_takes_words_and_leaves_codes_to_the_app(drive):
    app = drive()
    app.click("pirates")
    app.click("seed")
    app.wait(0)
    paste(app, "kraken")
    assert "kraken" in app.text
    paste(app, codes.pack(REDOUBT))
    assert app.screen.draft.board == REDOUBT.board


def test_in_the_workshop_a_code_opens_for_editing(drive):
    app = drive()
    app.click("workshop")
    pygame.scrap.put_text(codes.pack(game.puzzles("island")[0].position))
    app.click("paste")
    assert isinstance(app.screen, EditorScreen) and app.screen.sketch.is_position


@pytest.mark.parametrize(
    ("text", "words"),
    [("hello", "There is no code to paste"), (codes.pack(REDOUBT)[:-9], "This code is cut off")],
)
def test_a_refusal_leaves_the_game_as_it_was(drive, text, words):
    app = drive(match := Match(setup_for("flag")))
    paste(app, text)
    assert words in app.text
    app.click("close")
    assert app.screen.match is match


def test_a_desktop_without_a_clipboard_is_told_of(drive, monkeypatch):
    def refuse(*text):
        raise pygame.error

    app = drive(Match(setup_for("flag")))
    for name in ("put_text", "get_text"):
        monkeypatch.setattr(pygame.scrap, name, refuse)
    chord(app, pygame.K_c)
    assert "There is no clipboard" in app.text
    chord(app, pygame.K_v)
    assert "There is no code to paste" in app.text


@pytest.mark.parametrize("name", GAMES)
def test_a_pasted_position_names_its_board_once(drive, name):
    match, app = play_on(Match(setup_for(name)), 20), drive()
    paste(app, codes.pack(match.position))
    assert isinstance(app.screen, SetupScreen)
    heading = app.text.partition("Starting position")[2]
    assert heading.count(match.setup.board.name) == 1
