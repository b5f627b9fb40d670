"""What tells one saved game from another."""

from datetime import datetime
from typing import NamedTuple

from game.match.setup import new_id

LONGEST_TITLE = 60


class SaveLabel(NamedTuple):
    id: str
    """Copies of a game share it, so that the game is counted once."""
    started: datetime
    played: datetime
    title: str = ""
    practice: bool = False
    """Whether it goes on from a game that was finished, and so is not counted."""

    @classmethod
    def new(cls) -> "SaveLabel":
        now = datetime.now()
        return cls(new_id(), now.replace(microsecond=0), now)
