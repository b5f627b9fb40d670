"""What each level likes to do. Every game says what that means on its own board."""

from enum import Enum, auto

from game.core import levels


class Taste(Enum):
    GREEDY = auto()
    MISERLY = auto()
    BOLD = auto()
    FIERCE = auto()
    PATIENT = auto()
    """Leans no way: it waits for the best odds."""


TASTES = {
    levels.STOWAWAY: Taste.GREEDY,
    levels.DECKHAND: Taste.MISERLY,
    levels.COOK: Taste.BOLD,
    levels.GUNNER: Taste.FIERCE,
    levels.LOOKOUT: Taste.GREEDY,
    levels.MATE: Taste.BOLD,
    levels.PURSER: Taste.MISERLY,
    levels.NAVIGATOR: Taste.FIERCE,
    levels.CAPTAIN: Taste.PATIENT,
}
