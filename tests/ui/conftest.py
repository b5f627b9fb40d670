import pytest


@pytest.fixture(autouse=True)
def no_flushing(monkeypatch):
    """No test of a screen cuts the power, so none need wait for the disk."""
    monkeypatch.setattr("os.fsync", lambda handle: None)
