import errno
import json
import shutil

import pytest

from game.rules import GAMES
from game.storage.home import Home
from game.storage.settings import Settings
from tests.play.evening import launch
from tests.support import DATA, failing


@pytest.fixture
def path(home):
    home.mkdir()
    return home / "settings.json"


def change(settings, key, value):
    settings.set(key, value)
    settings.secure()


def test_format_1_opens_whole(path):
    shutil.copy(DATA / "formats" / "settings-1.json", path)
    settings = Settings(Home.find())
    setup = launch().draft(GAMES["pirates"]).setup()
    assert (settings.get("speed", ""), settings.get("pirates.odds", False)) == ("fast", True)
    assert [each[:2] for each in setup.players] == [
        ("Björn", "green"),
        ("李雷", "red"),
        ("no", "black"),
    ]
    assert (setup.board.name, setup.options) == ("The Long Voyage", {"goal": 10, "typhoon": True})


@pytest.mark.parametrize(
    "content", [b"", b'{"format": 1, "spe', b"[]", b"\xff\xfe\xfd", b"[" * 9999], ids=range(5)
)
def test_a_damaged_file_is_set_aside_with_a_notice(path, content):
    for attempt in ("", "-2"):
        path.write_bytes(content)
        settings = Settings(Home.find())
        change(settings, "speed", "fast")
        assert f"settings-damaged{attempt}.json" in settings.notices[0]
        assert (path.parent / f"settings-damaged{attempt}.json").read_bytes() == content
    assert Settings(Home.find()).get("speed", "") == "fast"


def test_a_newer_file_is_left_alone(path):
    path.write_text('{"format": 2}')
    settings = Settings(Home.find())
    change(settings, "speed", "fast")
    assert "newer Sandbar" in settings.notices[0]
    assert (path.read_text(), settings.get("speed", "")) == ('{"format": 2}', "fast")


def test_when_nothing_can_be_written_choices_still_hold_and_it_says_so_once(home):
    settings = Settings(Home.find())
    home.write_text("a file where the folder should be")
    change(settings, "speed", "fast")
    change(settings, "speed", "relaxed")
    assert len(settings.notices) == 1 and settings.get("speed", "") == "relaxed"


@pytest.mark.parametrize(
    "stored",
    [
        7,
        {"players": 3, "board": [], "options": []},
        {"players": [{"name": 1, "colour": "red"}, {"name": "b", "colour": "pink"}]},
        {"players": [{"name": "a", "colour": "red"}] * 2, "board": "gone", "options": {"goal": 1}},
    ],
)
def test_nonsense_in_a_remembered_set_up_gives_the_defaults(path, stored):
    path.write_text(json.dumps({"format": 1, "pirates.set-up": stored}))
    setup = launch().draft(GAMES["pirates"]).setup()
    assert [each[:2] for each in setup.players] == [("Anne", "red"), ("Ching", "purple")]
    assert (setup.board.name, setup.options["goal"]) == ("The Four Seas", 25)


def test_two_copies_of_the_app_keep_each_others_choices():
    first, second = Settings(Home.find()), Settings(Home.find())
    change(first, "speed", "fast")
    change(second, "sound", False)
    change(first, "name", "李雷")
    third = Settings(Home.find())
    assert (third.get("speed", ""), third.get("sound", True)) == ("fast", False)
    assert third.get("name", "") == "李雷"


@pytest.mark.parametrize("call", ["pathlib.Path.replace", "pathlib.Path.open"])
def test_after_a_failure_the_next_change_tries_again_and_brings_the_first(monkeypatch, call):
    settings = Settings(Home.find())
    change(settings, "speed", "fast")
    with monkeypatch.context() as patch:
        patch.setattr(call, failing(errno.EIO))
        change(settings, "speed", "relaxed")
    change(settings, "volume", 3)
    later = Settings(Home.find())
    assert (later.get("speed", ""), later.get("volume", 0)) == ("relaxed", 3)
    assert len(settings.notices) == 1
