"""What tells one saved game from another."""

import secrets
from datetime import datetime
from typing import NamedTuple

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
        return cls(secrets.token_hex(8), now.replace(microsecond=0), now)
