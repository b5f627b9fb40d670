import pytest

from game.ui.paint.disk_cache import DISK_CACHE


@pytest.fixture(autouse=True)
def no_flushing(monkeypatch):
    """No test of a screen cuts the power, so none need wait for the disk."""
    monkeypatch.setattr("os.fsync", lambda handle: None)


@pytest.fixture(autouse=True)
def no_disk_cache_left():
    """A test that starts the app as the command does would leave it on for all the rest."""
    yield
    DISK_CACHE.leave()
