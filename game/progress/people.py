"""Who the players are. A result belongs to an id, and never to the letters of a name."""

from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple
from unicodedata import normalize

from game.match.setup import Player

_BY_NAME = "0" * 6
"""Begins the ids that are made from a name."""


class Person(NamedTuple):
    id: str
    name: str
    colour: str
    face: str = ""
    ashore: bool = False
    """Whether they have been taken off the wall. Their record is kept."""

    @property
    def player(self) -> Player:
        return Player(self.name, self.colour, self.id, self.face)


def spelling(name: str) -> str:
    return " ".join(normalize("NFC", name).casefold().split())


@lru_cache(maxsize=256)
def id_by_name(name: str) -> str:
    """For a seat without an id, as all were in older formats. It is the same on every computer."""
    return _BY_NAME + sha256(spelling(name).encode(errors="replace")).hexdigest()[:10]


def is_by_name(id: str) -> bool:
    return id.startswith(_BY_NAME)
