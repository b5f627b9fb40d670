"""Another program holds a file, so that it cannot be replaced for a while."""

import errno
import sys
import threading
from pathlib import Path

import pytest

from game.match.match import Match
from game.storage import writer
from game.storage.home import Home
from game.storage.savefile import SaveFile
from game.storage.settings import Settings
from tests.play.evening import flag, launch
from tests.storage.test_library import moved, on_disk
from tests.support import play_on, setup_for


@pytest.fixture
def user():
    return Home.find()


@pytest.fixture
def held(monkeypatch):
    """Every rename is refused while this is set."""
    holding, replace = threading.Event(), Path.replace

    def refuse(part, path):
        if holding.is_set():
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(part, path)

    monkeypatch.setattr(Path, "replace", refuse)
    monkeypatch.setattr(writer, "PATIENCE", 60)
    yield holding
    holding.clear()


def hurried(save):
    """A move that does not wait for the disk."""
    play_on(save.match, 1)
    save.keep()
    return save


def test_play_goes_on_and_the_latest_move_is_saved_once_the_file_is_free(user, held):
    save = moved(SaveFile(user, Match(setup_for("pirates"))))
    held.set()
    hurried(hurried(hurried(save)))
    assert not on_disk(save) and not save.failing
    held.clear()
    user.writer.wait()
    assert on_disk(save) and on_disk(moved(save))
    assert user.notices == [] and list(user.games.iterdir()) == [save.path]


def test_a_file_that_stays_held_gives_one_notice_and_is_saved_later(user, held, monkeypatch):
    monkeypatch.setattr(writer, "PATIENCE", 0.1)
    save = moved(SaveFile(user, Match(setup_for("pirates"))))
    held.set()
    assert not moved(save).wait() and not moved(save).wait()
    [notice] = user.notices
    assert "Access is denied" in notice and list(user.games.iterdir()) == [save.path]
    held.clear()
    assert moved(save, 0).wait() and on_disk(save)


def test_settings_and_results_that_wait_are_not_forgotten(host, held):
    settings, user = host.settings, host.home
    settings.set("speed", "fast")
    held.set()
    settings.set("speed", "relaxed")
    settings.set("volume", 3)
    for _ in range(2):
        host.begin(flag()).play("resign")
    held.clear()
    user.writer.wait()
    later = Settings(Home.find())
    assert (later.get("speed", ""), later.get("volume", 0)) == ("relaxed", 3)
    assert len(launch().logbook.games()) == 2 and user.notices == []


def test_a_notice_from_the_other_thread_is_shown(drive, held, monkeypatch):
    monkeypatch.setattr(writer, "PATIENCE", 0.1)
    app = drive(Match(setup_for("pirates")))
    held.set()
    app.act(app.match.position.legal()[0])
    app.wait_for("cannot be saved")


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows refuses")
def test_a_file_that_is_really_open(user, monkeypatch):
    monkeypatch.setattr(writer, "PATIENCE", 60)
    save = moved(SaveFile(user, Match(setup_for("pirates"))))
    with save.path.open("rb"):
        assert not on_disk(hurried(save))
    assert save.wait() and on_disk(save) and user.notices == []
