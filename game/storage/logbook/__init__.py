"""The finished games, in `logbook.sqlite`."""

from game.storage.logbook.logbook import Logbook

__all__ = ["Logbook"]
