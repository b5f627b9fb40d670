"""The names under which the computer's levels take a seat."""

from collections.abc import Collection
from itertools import count

from game.core import levels

NAMES = {
    levels.STOWAWAY: "Pip",
    levels.DECKHAND: "Biscuit",
    levels.COOK: "Dumpling",
    levels.GUNNER: "Cinder",
    levels.LOOKOUT: "Mango",
    levels.MATE: "Barnacle",
    levels.PURSER: "Tuppence",
    levels.NAVIGATOR: "Sable",
    levels.CAPTAIN: "Fathom",
}


def name_for(level: str, taken: Collection[str]) -> str:
    """A second Pip at one table is Pip 2."""
    names = (f"{NAMES[level]} {n}" if n > 1 else NAMES[level] for n in count(1))
    return next(name for name in names if name not in taken)


def is_a_character(name: str) -> bool:
    return name.rstrip("0123456789 ") in NAMES.values()
