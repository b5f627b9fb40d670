"""The games folder, in good weather and bad."""

import errno
import os
import re
import shutil
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from game.core import boards
from game.core.document import FileError
from game.match.match import Match
from game.rules import GAMES
from game.storage import record
from game.storage.home import Home
from game.storage.library import Library
from game.storage.own_boards import own_boards
from game.storage.savefile import SaveFile
from tests.support import DATA, failing, play_on, saved, setup_for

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
    save.wait()
    return save


def entries(library):
    library.refresh()
    library.read_on()
    return library.games


def on_disk(save):
    return record.load(save.path).match.now.actions() == save.match.now.actions()


def test_games_are_listed_last_played_first(user, save):
    other = moved(SaveFile(user, Match(setup_for("pirates"))))
    moved(save)
    (user.games / "._finder.sandbar").write_bytes(b"\0\5")
    assert [entry.path for entry in entries(Library(user))] == [save.path, other.path]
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
    assert on_disk(moved(save, 0)) and not save.failing


@pytest.mark.parametrize("length", [0, 40, 200])
def test_an_empty_or_cut_off_save_is_set_aside_undeleted(user, save, length):
    content = save.path.read_bytes()[:length]
    save.path.write_bytes(content)
    assert list(entries(Library(user))) == []
    aside = save.path.with_suffix(".damaged")
    assert aside.read_bytes() == content and aside.name in user.notices[0]


def test_a_newer_save_stays_in_place_and_is_mentioned_once(user, save):
    save.path.write_text("sandbar: 99\n")
    library = Library(user)
    assert [*entries(library), *entries(library)] == []
    [notice] = user.notices
    assert "newer Sandbar" in notice and save.path.read_text() == "sandbar: 99\n"


def test_a_save_that_is_locked_for_now_is_not_called_damaged(user, save, monkeypatch):
    library = Library(user)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", failing(errno.EACCES))
        assert list(entries(library)) == []
    assert [entry.path for entry in entries(library)] == [save.path]


@pytest.mark.parametrize("rubbish", [b"- sail +99\n", b"\xff\xfe\x00\x00", b"\0" * 500], ids=len)
def test_a_damaged_save_goes_on_in_a_copy(user, save, rubbish):
    content = save.path.read_bytes() + rubbish
    save.path.write_bytes(content)
    library = Library(user)
    assert len(list(entries(library))) == 1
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
    library = Library(user)
    [before] = entries(library)
    library.rename(save.path, title)
    [after] = entries(library)
    assert (after.summary.title, after.summary.played) == (title[:60], before.summary.played)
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
    assert library.export(entries(library)[0]).stem == stem


def test_only_stale_leftovers_are_swept_up(user, save):
    stale = [user.games / ".a.sandbar.x.part", user.settings.with_name(".settings.json.x.part")]
    fresh, foreign = user.games / ".b.sandbar.x.part", user.settings.with_name(".film.part")
    for path in (*stale, fresh, foreign):
        path.touch()
    for path in (*stale, foreign, save.path):
        os.utime(path, (1e9, 1e9))
    user.sweep()
    assert not any(path.exists() for path in stale)
    assert all(path.exists() for path in (fresh, foreign, save.path))


def test_one_broken_board_does_not_hide_the_others(user):
    user.boards.mkdir(parents=True)
    shutil.copy(BOARD, user.boards / "good.YML")
    (user.boards / "bad.yaml").write_bytes(BOARD.read_bytes().replace(b"bar:", b"barr:"))
    found = own_boards(user, GAMES["pirates"])
    [fault] = found.faults
    assert list(found.boards) == ["good.YML"] and "bad.yaml, line 5: “barr”" in fault


def test_renaming_a_damaged_or_vanished_save_changes_nothing(user, save):
    library, content = Library(user), save.path.read_bytes() + b"- sail +99\n"
    save.path.write_bytes(content)
    with pytest.raises(FileError, match="“sail \\+99”, is not legal"):
        library.rename(save.path, "Ours")
    assert list(user.games.iterdir()) == [save.path] and save.path.read_bytes() == content
    save.path.unlink()
    with pytest.raises(FileError, match="cannot be read"):
        library.rename(save.path, "Ours")
    assert list(user.games.iterdir()) == []


def test_a_file_that_a_sync_client_has_replaced_and_redated_is_still_ours(user, save):
    twin = shutil.copyfile(save.path, user.games / "twin")
    os.utime(twin, (1e9, 1e9))
    path = twin.replace(save.path)
    assert on_disk(moved(save)) and list(user.games.iterdir()) == [path] and user.notices == []


def test_a_change_is_noticed_even_if_the_time_and_the_size_are_the_same(user, save):
    path, before = save.path, save.path.stat()
    path.write_bytes(theirs := path.read_bytes().replace(b"Anne", b"Anna"))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert on_disk(moved(save)) and save.path != path and path.read_bytes() == theirs


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")
@pytest.mark.parametrize("opened", ["link", "target"])
def test_a_link_is_written_through_and_listed_once(user, save, tmp_path, opened):
    link, target = save.path, save.path.rename(tmp_path / "synced.sandbar")
    for each in (link, user.games / "again.sandbar"):
        each.symlink_to(target)
    library = Library(user)
    later = moved(library.open({"link": link, "target": target}[opened])[0])
    library.rename(link, "Ours")
    match, label, _fault = record.load(target)
    assert (match.position, label.title) == (later.match.position, "Ours") and link.is_symlink()
    assert len(entries(library)) == 1 and len(list(user.games.iterdir())) == 2


def test_dates_come_from_the_files_and_not_from_their_times(user):
    user.games.mkdir(parents=True)
    old = (DATA / "formats" / "save-1-flag.sandbar").read_text("utf-8")
    new = saved(Match(setup_for("flag")))
    texts = [
        re.sub("played: .*", "played: 2027-03-01 10:00:00", new),
        re.sub("started: .*", "started: 2027-02-15 10:00:00", old),
        new,
    ]
    for number, text in enumerate(texts):
        (path := user.games / f"{number}.sandbar").write_text(text, "utf-8")
        os.utime(path, (1e9 + number, 1e9 + number))
    library = Library(user)
    assert [each.path.stem for each in entries(library)] == ["0", "1", "2"]
    assert library.latest_unfinished.path.stem == "0"


@pytest.mark.parametrize("name", ["Ours.SANDBAR", "ours.sandbar.txt", "Ours.Sandbar.TXT"])
def test_a_save_with_a_changed_ending_is_listed_and_written_in_place(user, save, name):
    path, library = save.path.rename(user.games / name), Library(user)
    assert [each.path for each in entries(library)] == [path]
    assert on_disk(moved(library.open(path)[0])) and list(user.games.iterdir()) == [path]


def test_each_write_is_flushed_before_it_takes_the_old_files_place(user, save, slow_disk):
    before = save.path.read_bytes()
    play_on(save.match, 1)
    save.keep()
    assert save.behind and save.path.read_bytes() == before
    slow_disk.set()
    assert save.wait() and on_disk(save)
