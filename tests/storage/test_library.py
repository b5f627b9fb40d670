"""The games folder, in good weather and bad."""

import errno
import os
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from game.core import boards
from game.match.match import Match
from game.rules import GAMES
from game.storage import record
from game.storage.home import Home
from game.storage.library import Library, SaveFile
from game.storage.own_boards import own_boards
from tests.support import DATA, play_on, setup_for

BOARD = DATA / "formats" / "board-1-pirates.yaml"


@pytest.fixture
def user():
    return Home.find()


@pytest.fixture
def save(user):
    return moved(SaveFile(user, Match(setup_for("pirates"))), 5)


def moved(save, moves=1):
    play_on(save.match, moves)
    save.keep()
    return save


def on_disk(save):
    return record.load(save.path).match.now.actions() == save.match.now.actions()


def failing(code):
    def fail(*args, **keywords):
        raise OSError(code, os.strerror(code))

    return fail


def test_games_are_listed_last_played_first(user, save):
    other = moved(SaveFile(user, Match(setup_for("pirates"))))
    os.utime(other.path, (1e9, 1e9))
    (user.games / "._finder.sandbar").write_bytes(b"\0\5")
    assert [entry.path for entry in Library(user).entries()] == [save.path, other.path]
    assert user.notices == []


@pytest.mark.parametrize(
    ("call", "code"),
    [("tempfile.mkstemp", errno.EROFS), ("pathlib.Path.replace", errno.ENOSPC)],
)
def test_a_full_or_read_only_disk_gives_one_notice(user, save, monkeypatch, call, code):
    before = save.path.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(call, failing(code))
        moved(moved(save))
    [notice] = user.notices
    assert save.failing and os.strerror(code) in notice
    assert save.path.read_bytes() == before and list(user.games.iterdir()) == [save.path]
    save.keep()
    assert on_disk(save) and not save.failing


@pytest.mark.parametrize("length", [0, 40, 200])
def test_an_empty_or_cut_off_save_is_set_aside_undeleted(user, save, length):
    content = save.path.read_bytes()[:length]
    save.path.write_bytes(content)
    assert list(Library(user).entries()) == []
    aside = save.path.with_suffix(".damaged")
    assert aside.read_bytes() == content and aside.name in user.notices[0]


def test_a_newer_save_stays_in_place_and_is_mentioned_once(user, save):
    save.path.write_text("sandbar: 2\n")
    library = Library(user)
    assert [*library.entries(), *library.entries()] == []
    [notice] = user.notices
    assert "newer Sandbar" in notice and save.path.read_text() == "sandbar: 2\n"


def test_a_save_that_is_locked_for_now_is_not_called_damaged(user, save, monkeypatch):
    library = Library(user)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", failing(errno.EACCES))
        assert list(library.entries()) == []
    assert [entry.path for entry in library.entries()] == [save.path]


@pytest.mark.parametrize("rubbish", [b"- sail +99\n", b"\xff\xfe\x00\x00", b"\0" * 500], ids=len)
def test_a_damaged_save_goes_on_in_a_copy(user, save, rubbish):
    content = save.path.read_bytes() + rubbish
    save.path.write_bytes(content)
    library = Library(user)
    assert len(list(library.entries())) == 1
    copy, fault = library.open(save.path)
    assert f"Action {len(save.match.now.actions()) + 1}," in str(fault)
    assert on_disk(moved(copy)) and save.path.read_bytes() == content


def test_a_save_from_elsewhere_is_never_written(user, save, tmp_path):
    gift = Path(shutil.move(save.path, tmp_path))
    content = gift.read_bytes()
    copy = moved(Library(user).open(gift)[0])
    assert copy.path.parent == user.games and gift.read_bytes() == content


def test_two_copies_of_the_app_keep_both_games(save):
    second = Home.find()
    theirs, _fault = Library(second).open(save.path)
    for _ in range(3):
        moved(save)
        moved(theirs, 2)
    assert save.path != theirs.path and on_disk(save) and on_disk(theirs)
    assert len(second.notices) == 1


def test_a_save_outlives_its_board_file(user, tmp_path):
    path = Path(shutil.copy(BOARD, tmp_path))
    board = boards.choose(GAMES["pirates"], path, None)
    save = moved(SaveFile(user, Match(replace(setup_for("pirates"), board=board))))
    path.write_text("edited")
    assert record.load(save.path).match.setup.board == board
    path.unlink()
    assert on_disk(save)


@pytest.mark.parametrize("title", ["李雷: a/b", "../{0}", "no", "x" * 200], ids=range(4))
def test_renaming_is_not_playing_and_any_title_exports(user, save, title):
    os.utime(save.path, (1e9, 1e9))
    library = Library(user)
    [before] = library.entries()
    library.rename(save.path, title)
    [after] = library.entries()
    assert (after.summary.title, after.played) == (title[:60], before.played)
    copies = {library.export(after), library.export(after)}
    assert len(copies) == 2 and set(user.exports.iterdir()) == copies
    assert {copy.read_bytes() for copy in copies} == {save.path.read_bytes()}


@pytest.mark.parametrize(
    ("title", "stem"),
    [
        ("किरण की बाज़ी", "Sandbar किरण की बाज़ी"),
        ("น้ำผึ้ง ❤️ e\u0301", "Sandbar น้ำผึ้ง ❤️ e\u0301"),
        ('a/b: "c"?.', "Sandbar a b c"),
        ("😀" * 49 + "e\u0301", "Sandbar " + "😀" * 49),
    ],
    ids=range(4),
)
def test_an_exports_name_loses_only_what_a_file_system_refuses(user, save, title, stem):
    library = Library(user)
    library.rename(save.path, title)
    assert library.export(next(library.entries())).stem == stem


def test_only_stale_leftovers_are_swept_up(user, save):
    stale = [user.games / ".a.sandbar.x.part", user.settings.with_name(".settings.json.x.part")]
    fresh, foreign = user.games / ".b.sandbar.x.part", user.settings.with_name(".film.part")
    for path in (*stale, fresh, foreign):
        path.touch()
    for path in (*stale, foreign, save.path):
        os.utime(path, (1e9, 1e9))
    Library(user)
    assert not any(path.exists() for path in stale)
    assert all(path.exists() for path in (fresh, foreign, save.path))


def test_one_broken_board_does_not_hide_the_others(user):
    user.boards.mkdir(parents=True)
    shutil.copy(BOARD, user.boards / "good.YML")
    (user.boards / "bad.yaml").write_bytes(BOARD.read_bytes().replace(b"bar:", b"barr:"))
    found = own_boards(user, GAMES["pirates"])
    [fault] = found.faults
    assert list(found.boards) == ["good.YML"] and "bad.yaml, line 5: “barr”" in fault
