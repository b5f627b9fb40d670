"""A whole home, packed and merged into another."""

import errno
import json
import os
import random
import shutil
import sys
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

from game import cli
from game.core.document import FileError
from game.storage import archive, writer
from game.storage.archive import contents
from tests.play.evening import beat, flag, join, launch, listed, reopen, standing
from tests.support import DATA, failing

BOARD = DATA / "formats" / "board-1-flag.yaml"


def pack(host, path):
    host.close()
    list(archive.export(host.home, path))
    return path


def take(host, path):
    job = archive.Import(host.home, host.settings, path)
    list(job.run())
    return {kind: count for kind, count in vars(job.arrivals).items() if count}


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def move_in(sitting, choice=0):
    sitting.play(sitting.match.position.legal()[choice])
    assert sitting.keeper.secure()


@pytest.fixture
def packed(host, tmp_path):
    mum, dad = join(host, "Mum", "Dad")
    beat(host, mum, dad)
    host.crew.strike(beat(host, dad, mum), True)
    move_in(host.begin(flag()))
    (host.home.boards / "ours").mkdir(parents=True)
    shutil.copy(BOARD, host.home.boards / "ours" / "Fjärran.yaml")
    host.settings.update({"speed": "fast", "volume": 3, "window": [900, 600]})
    return pack(host, tmp_path / "all.sandbar-home")


@pytest.fixture
def other(tmp_path):
    yield (host := launch(tmp_path / "far" / "away"))
    host.close()


def altered(path, changes, method=ZIP_DEFLATED):
    """None removes a member, and a function changes it."""
    with ZipFile(path) as old:
        members = {name: old.read(name) for name in old.namelist()}
    with ZipFile(path, "w", method) as new:
        for name, content in (members | changes).items():
            if content is not None:
                new.writestr(name, content(members[name]) if callable(content) else content)
    return path


def test_everything_arrives_and_twice_changes_nothing(host, packed, other, tmp_path):
    other.settings.set("volume", 9)
    new = {"people": 2, "results": 2, "saves": 3, "boards": 1, "settings": 1, "amendments": 1}
    assert take(other, packed) == new
    assert standing(other, "Mum") == standing(host, "Mum") and other.crew.aboard == host.crew.aboard
    assert [each.summary for each in listed(other)] == [each.summary for each in listed(host)]
    assert (other.home.boards / "ours" / "Fjärran.yaml").read_bytes() == BOARD.read_bytes()
    assert other.settings.portable() == {"volume": 9, "speed": "fast"}
    before = files_in(tmp_path)
    assert take(other, packed) == take(host, packed) == {} and files_in(tmp_path) == before


def test_both_sides_keep_their_own_and_the_later_change_wins(host, packed, other, tmp_path):
    take(other, packed)
    other.crew.refresh()
    dad, mum = other.crew.aboard
    beat(other, mum, *join(other, "Gran"))
    other.crew.keep(mum._replace(name="Mother"))
    beat(host, mum, dad)
    host.crew.keep(dad._replace(name="Father"))
    there, here = pack(other, tmp_path / "b.sandbar-home"), pack(host, tmp_path / "a.sandbar-home")
    take(host, there), take(other, here), take(other, packed)
    for each in (host, other):
        assert standing(each, "Mother").won == 3
        assert [person.name for person in each.crew.aboard] == ["Father", "Gran", "Mother"]


@pytest.mark.parametrize(
    ("here", "there", "lengths"),
    [([0], [], [2]), ([], [0], [2]), ([0], [0, 0], [3]), ([0], [1], [2, 2])],
)
def test_a_game_played_on_at_either_end_loses_no_move(host, packed, other, here, there, lengths):
    take(other, packed)
    for each, choices in ((other, here), (host, there)):
        sitting = reopen(each, listed(each)[0].path)
        for choice in choices:
            move_in(sitting, choice)
    take(other, pack(host, packed))
    unfinished = [reopen(other, each.path) for each in listed(other) if not each.summary.finished]
    assert [each.match.now.played for each in unfinished] == lengths
    for sitting in unfinished:
        move_in(sitting)
    assert take(other, packed) == {}


def test_another_board_of_the_same_name_is_kept_beside_it(packed, other):
    (own := other.home.boards / "ours" / "Fjärran.yaml").parent.mkdir(parents=True)
    own.write_text("mine")
    assert take(other, packed)["boards"] == 1 and take(other, packed) == {}
    assert own.read_text() == "mine" and len(list(own.parent.iterdir())) == 2


def replacing(old, new):
    return lambda content: content.replace(old, new)


ESCAPES = [
    *("../out.sandbar", "games/../../out.sandbar", "/tmp/out.yaml", "boards//out.yaml"),
    *("boards/../../out.yaml", "boards/..\\..\\out.yaml", "boards/C:out.yaml", "boards/nul.yaml"),
    *("games/sub/a.sandbar", "games/run.py", "boards/.hidden.yaml", "logbook.sqlite"),
]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        *(({name: b"x"}, "has no place in a home") for name in ESCAPES),
        ({"boards/ours/Fjärran.yaml": None}, "some of its files are gone"),
        ({contents.MANIFEST: None}, "not a file that Sandbar has exported"),
        ({contents.MANIFEST: b'{"format": 99, "saves": 3}'}, "newer Sandbar"),
        ({contents.MANIFEST: b'{"format": 1, "saves": 99}'}, "newer Sandbar"),
        ({contents.MANIFEST: b"[]"}, "damaged"),
        ({contents.SETTINGS: b'{"format": 2}'}, "newer Sandbar"),
        ({contents.SETTINGS: b"{"}, "damaged"),
        ({contents.LOGBOOK: None}, "damaged"),
        ({contents.LOGBOOK: b"[" * 100_000}, "damaged"),
        ({contents.LOGBOOK: replacing(b'"won": true', b'"won": "yes"')}, "damaged"),
        ({contents.LOGBOOK: replacing(b'"curls"', b'"../x"')}, "damaged"),
        ({contents.LOGBOOK: replacing(b'"head_start": 0', b'"head_start": 4')}, "damaged"),
        ({"games/huge.sandbar": bytes(4_000_001)}, "larger than the limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else ascii(next(iter(value))),
)
def test_a_bad_file_is_refused_before_anything_is_written(packed, other, tmp_path, changes, cause):
    before = files_in(altered(packed, changes).parent)
    with pytest.raises(FileError, match=cause):
        take(other, packed)
    assert files_in(tmp_path) == before and not (tmp_path / "far").exists()


@pytest.mark.parametrize(
    ("limit", "value"), [("MOST_BYTES", 999), ("MOST_UNPACKED", 999), ("MOST_FILES", 6)]
)
def test_what_is_too_large_to_import_is_not_exported_either(
    host, packed, other, monkeypatch, limit, value
):
    monkeypatch.setattr(contents, limit, value)
    with pytest.raises(FileError, match="limit of"):
        take(other, packed)
    with pytest.raises(FileError, match="larger than can be imported"):
        pack(host, path := packed.with_stem("again"))
    assert not path.exists()


def test_a_name_that_is_wiped_from_the_index_is_refused(packed, other):
    packed.write_bytes(b"\0oards/".join(packed.read_bytes().rsplit(b"boards/", 1)))
    with pytest.raises(FileError, match="has no place in a home"):
        take(other, packed)


def test_packing_that_has_no_bound_is_refused(packed, other):
    with pytest.raises(FileError, match="damaged"):
        take(other, altered(packed, {}, ZIP_BZIP2))


def test_a_file_that_is_cut_or_spoilt_anywhere_is_taken_whole_or_not_at_all(packed, tmp_path):
    sound, rng, whole = (
        packed.read_bytes(),
        random.Random(1),
        take(launch(tmp_path / "all"), packed),
    )
    for number in range(120):
        at = rng.randrange(len(sound))
        rest = (
            b"" if number % 4 == 0 else bytes([sound[at] ^ rng.randrange(1, 256)]) + sound[at + 1 :]
        )
        packed.write_bytes(sound[:at] + rest)
        try:
            assert take(launch(folder := tmp_path / str(number)), packed) == whole
        except FileError:
            assert not folder.exists()


@pytest.mark.skipif(sys.platform == "win32", reason="it needs links, and names that Windows lacks")
def test_no_link_leads_a_write_out_of_the_home_and_any_name_can_travel(
    host, packed, other, tmp_path
):
    (host.home.boards / "what?.yaml").write_text("odd")
    (outside := tmp_path / "outside").mkdir()
    other.home.boards.mkdir(parents=True)
    other.home.games.mkdir()
    (other.home.boards / "ours").symlink_to(outside)
    (other.home.games / listed(host)[0].path.name).symlink_to(outside / "game")
    new = take(other, pack(host, packed))
    assert (new["boards"], new["saves"], list(outside.iterdir())) == (2, 3, [])


def test_an_import_that_fills_the_disk_is_finished_by_the_next(host, packed, other, monkeypatch):
    write, room = writer.write, iter([True, True])
    with monkeypatch.context() as patch:
        patch.setattr(
            writer, "write", lambda *a: (write if next(room, False) else failing(errno.ENOSPC))(*a)
        )
        with pytest.raises(OSError, match=os.strerror(errno.ENOSPC)):
            take(other, packed)
    assert take(other, packed)["saves"] == 1 and standing(other, "Mum") == standing(host, "Mum")


def test_the_command_line_does_both(packed, home, tmp_path, monkeypatch, capsys):
    assert cli.main(["export", str(tmp_path)]) == 0
    made = capsys.readouterr().out.strip()
    assert cli.main(["export", str(home / "settings.json")]) == cli.main(["check", made]) == 1
    assert json.loads((home / "settings.json").read_bytes())["speed"] == "fast"
    monkeypatch.setenv("SANDBAR_HOME", str(tmp_path / "new"))
    assert cli.main(["import", made]) == 0 and "results: 2" in capsys.readouterr().out
    assert cli.main(["import", str(BOARD)]) == 1 and "cut off or damaged" in capsys.readouterr().err


def test_format_1_opens_whole(other):
    new = take(other, DATA / "formats" / "export-1.sandbar-home")
    assert (new["people"], new["results"], new["saves"], new["boards"]) == (4, 5, 5, 1)
    assert standing(other, "Björn").won == 2 and other.nights.cups_of(other.crew.aboard[0].id) == 1
