"""The logbook's files: old, new, damaged, locked and missing."""

import json
import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from game.core.document import FileError
from game.storage.logbook import database
from tests.play.evening import finish, flag, launch, standing
from tests.support import DATA

SAMPLE = DATA / "formats" / "logbook-1.json"


@pytest.fixture
def old(host, home):
    home.mkdir(exist_ok=True)
    return host.home.old_logbook


def won(host, count=1):
    for _ in range(count):
        finish(host.begin(flag()))
    return len(launch().logbook.games())


def sql(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def test_format_1_is_imported_whole_once_and_left_untouched(host, old):
    shutil.copy(SAMPLE, old)
    stamp = old.stat().st_mtime_ns
    games = host.logbook.games()
    bjorn, li = (standing(host, name, "pirates") for name in ("Björn", "李雷"))
    assert (bjorn.against["mate"], bjorn.assisted, li.played, li.won) == ([1, 0], 0, 1, 0)
    assert standing(host, "Björn", "robinson").assisted_stars == {"The Redoubt": 2}
    assert [each.name for each in host.crew.aboard] == ["Björn", "李雷"]
    assert won(host) == 3 and host.logbook.games()[:2] == games
    assert (old.read_bytes(), old.stat().st_mtime_ns) == (SAMPLE.read_bytes(), stamp)
    old.unlink()
    assert host.logbook.games()[:2] == games and host.home.notices == []


def within(new, old):
    """The part of plain data that an older format had."""
    if isinstance(old, list):
        return [within(*pair) for pair in zip(new, old, strict=False)]
    return new


@pytest.mark.parametrize("version", [2, 3, 4])
def test_every_format_opens_whole(host, home, version):
    home.mkdir(exist_ok=True)
    shutil.copy(sample := DATA / "formats" / f"logbook-{version}.sqlite", host.home.logbook)
    expected = json.loads(sample.with_suffix(".json").read_bytes())
    games = json.loads(json.dumps(host.logbook.games()))
    assert within(games, expected) == expected and len(games) == len(expected)
    assert standing(host, "Björn", games[0][1]).played and host.home.notices == []


def test_format_3_keeps_its_people_merges_strikes_and_nights(host, home):
    home.mkdir(exist_ok=True)
    shutil.copy(DATA / "formats" / "logbook-3.sqlite", host.home.logbook)
    assert standing(host, "Björn").won == 2
    bjorn, *others = host.crew.aboard
    assert (bjorn.face, [each.name for each in others]) == ("curls", ["李雷"])
    assert len(host.crew.amendments.struck) == host.nights.cups_of(bjorn.id) == 1


def test_games_that_an_earlier_release_adds_later_are_imported_too(host, old):
    first, _second = json.loads(SAMPLE.read_bytes())["games"].items()
    old.write_text(json.dumps({"format": 1, "games": dict([first])}))
    assert won(host) == 2
    shutil.copy(SAMPLE, old)
    assert len(host.logbook.games()) == 3


def test_imported_games_keep_the_order_in_which_they_ended(host, old):
    old.write_bytes(SAMPLE.read_bytes().replace(b"2026-12-21", b"2026-12-01"))
    assert [game.game for game in host.logbook.games()] == ["pirates", "robinson"]


@pytest.mark.parametrize(
    ("content", "kept"),
    [
        (SAMPLE.read_bytes()[:200], []),
        (SAMPLE.read_bytes()[:-60], ["pirates"]),
        (b"\xff\xfe\xfd", []),
        (b'{"format": 1}', []),
        (b'{"format": 2}', []),
        (b'{"format": 1, "games": []}', []),
        (b'{"format": 1, "games": {"a": 7}}', []),
        (SAMPLE.read_bytes().replace(b'"stars": 2', b'"stars": "two"'), ["pirates"]),
        (SAMPLE.read_bytes().replace(b'"stars": 2', b'"stars": ' + b"9" * 30), ["pirates"]),
        (SAMPLE.read_bytes().replace(b'"Sinbad"', b"null"), ["robinson"]),
        (SAMPLE.read_bytes().replace(b'"Sinbad"', b'"\\ud800"'), ["robinson"]),
        (SAMPLE.read_bytes().replace(b'"Sinbad"', b'"Sinbad'), ["robinson"]),
    ],
    ids=range(12),
)
def test_a_bad_old_entry_costs_only_itself_with_one_notice(host, old, content, kept):
    old.write_bytes(content)
    assert [game.game for game in host.logbook.games()] == kept
    assert won(host) == len(kept) + 1 and old.read_bytes() == content
    [notice] = host.home.notices
    assert "logbook.json" in notice and launch().home.notices == []


@pytest.mark.parametrize(
    "spoil",
    [
        "UPDATE games SET options = '{' WHERE rowid = 2",
        "UPDATE games SET stars = 'two' WHERE rowid = 2",
        "UPDATE seats SET holders = '[]' WHERE rowid = 3",
        "UPDATE seats SET name = x'ff' WHERE rowid = 3",
        "DELETE FROM seats WHERE rowid IN (3, 4)",
    ],
    ids=range(5),
)
def test_a_bad_row_costs_only_its_own_game(host, spoil):
    won(host, 3)
    first, _second, third = host.logbook.games()
    sql(host.home.logbook, spoil)
    assert host.logbook.games() == [first, third] and "left out: 1" in host.home.notices[0]


@pytest.mark.parametrize(
    "spoil",
    [lambda data: b"", lambda data: data[:5000], lambda data: b"x" * 100 + data[100:]],
    ids=["empty", "cut off", "overwritten"],
)
def test_a_damaged_logbook_is_set_aside_and_restored_from_its_backup(host, spoil):
    path = host.home.logbook
    won(host, 2)
    path.write_bytes(content := spoil(path.read_bytes()))
    assert won(host) == 3
    assert path.with_name("logbook-damaged.sqlite").read_bytes() == content
    assert "logbook-damaged.sqlite" in host.home.notices[0]


def test_a_missing_logbook_is_restored_from_its_backup(host):
    for entered in (2, 4):
        assert won(host, 2) == entered
        host.home.logbook.unlink()
    assert len(host.logbook.games()) == 4 and "restored" in host.home.notices[0]


def test_if_the_backup_is_damaged_too_a_new_logbook_is_begun(host):
    won(host)
    for path in (host.home.logbook, *host.home.backups.iterdir()):
        path.write_bytes(b"rubbish" * 100)
    assert won(host) == 1 and len(list(host.home.logbook.parent.glob("*damaged*"))) == 2


def test_a_newer_logbook_is_left_alone_and_results_wait_for_it(host):
    path = host.home.logbook
    won(host)
    sql(path, "PRAGMA user_version = 99")
    content = path.read_bytes()
    for _ in range(2):
        finish(host.begin(flag()))
    with pytest.raises(FileError, match="newer Sandbar"):
        host.logbook.games()
    [notice] = host.home.notices
    assert "newer Sandbar" in notice and path.read_bytes() == content
    sql(path, f"PRAGMA user_version = {len(database.MIGRATIONS)}")
    assert len(host.logbook.games()) == 3 and not list(host.home.waiting_results.iterdir())


def test_a_result_outlasts_a_locked_logbook_and_a_restart(host, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE", 0.01)
    won(host)
    with closing(sqlite3.connect(host.home.logbook, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        finish(host.begin(flag()))
    assert "The result is safe" in host.home.notices[0] and len(launch().logbook.games()) == 2


def test_each_migration_follows_a_backup_and_one_that_fails_changes_nothing(host, monkeypatch):
    won(host)
    games, released = host.logbook.games(), database.MIGRATIONS
    later = ["CREATE TABLE people (name TEXT)", "DELETE FROM games; NO SUCH STATEMENT"]
    monkeypatch.setattr(database, "MIGRATIONS", [*released, *later])
    with pytest.raises(FileError):
        host.logbook.games()
    monkeypatch.setattr(database, "MIGRATIONS", [*released, later[0]])
    assert host.logbook.games() == games
    for version in (len(released), len(released) + 1):
        with closing(
            sqlite3.connect(host.home.backups / f"logbook-version-{version}.backup")
        ) as db:
            assert db.execute("PRAGMA user_version").fetchone() == (version,)
            assert database.select(db) == (games, 0)


def test_an_old_logbook_is_shown_even_if_no_new_one_can_be_made(host, old, monkeypatch):
    def refuse(*arguments, **keywords):
        raise sqlite3.OperationalError("unable to open database file")

    shutil.copy(SAMPLE, old)
    monkeypatch.setattr(sqlite3, "connect", refuse)
    assert len(host.logbook.games()) == 2


def test_a_folder_that_cannot_be_written_gives_a_notice(host, home):
    home.write_text("a file where the folder should be")
    sitting = host.begin(flag())
    sitting.play("resign")
    assert not sitting.keeper.secure() and "cannot be saved" in host.home.notices[0]


def test_looking_at_no_logbook_makes_no_file_and_one_at_rest_is_one_file(host, home):
    assert host.logbook.games() == [] and not home.exists()
    won(host)
    assert [path.name for path in home.glob("logbook*")] == ["logbook.sqlite"]


def test_what_a_killed_write_left_is_swept_up(host, old):
    host.home.backups.mkdir()
    parts = old.with_name(".logbook.json.abc.part"), host.home.backups / ".logbook.abc.part"
    for part in parts:
        part.touch()
        os.utime(part, (0, 0))
    launch().close()
    assert not any(part.exists() for part in parts)
