import gc
import os
import threading
from random import Random

import pytest
from hypothesis import settings

from game.core import boards, language
from tests import stretched
from tests.play.evening import launch

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LANGUAGE"] = "en"
gc.set_threshold(50_000)  # the collector would keep walking through thousands of tests

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real user's files. The name checks that paths need not be ASCII."""
    folder = tmp_path / "hjemmemappe-ø"
    monkeypatch.setenv("SANDBAR_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def seeds(monkeypatch):
    """A game that a test starts without a seed has the same dice in every run."""
    monkeypatch.setattr("game.match.setup._SEEDS", Random(1))


@pytest.fixture(autouse=True)
def allocator_as_it_is(monkeypatch):
    """The app's thrift with memory would slow down every later test in the process."""
    monkeypatch.setattr("game.ui.system.allocator._glibc", lambda: None)


@pytest.fixture(autouse=True)
def english_again():
    yield
    language.use(language.ENGLISH)


@pytest.fixture
def speak(monkeypatch):
    """Sets the system's language: a real one, or by default the stretched one."""
    stretched.add_to_languages(monkeypatch)

    def choose(code=stretched.CODE):
        monkeypatch.setenv("LANGUAGE", code)
        language.use(code)

    return choose


@pytest.fixture
def load(tmp_path):
    """Reads text as a board file."""

    def read(rules, content):
        (tmp_path / "mine.yaml").write_text(content, "utf-8")
        return boards.choose(rules, tmp_path / "mine.yaml", None)

    return read


@pytest.fixture
def drive(home):
    """Opens the app: on the shelf, or on a match's table."""
    from tests.driver import Driver

    drivers = []

    def open_app(match=None, folder=home, **settings):
        drivers.append(Driver(folder, match, **settings))
        return drivers[-1]

    yield open_app
    for driver in drivers:
        driver.host.close()
        driver.window.close()


@pytest.fixture
def host():
    """The app without its window."""
    yield (host := launch())
    host.close()


@pytest.fixture
def slow_disk(monkeypatch):
    """No flush ends until this is set."""
    free, flush = threading.Event(), os.fsync
    monkeypatch.setattr(os, "fsync", lambda handle: free.wait(60) and flush(handle))
    yield free
    free.set()
