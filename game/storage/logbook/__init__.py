"""The finished games and the people who played them, in `logbook.sqlite`."""

from game.storage.logbook.ledger import Ledger
from game.storage.logbook.logbook import Logbook

__all__ = ["Ledger", "Logbook"]
