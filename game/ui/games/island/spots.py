"""What can be pointed at, besides squares and the Locker's two kinds of cannon."""

from typing import NamedTuple

DICE, CHESTS, LAND, FORECAST = "dice", "chests", "land", "forecast"
LOCKER = 0
"""The Locker, where a seat is asked for."""


class Pile(NamedTuple):
    seat: int
    name: str


class Hoard(NamedTuple):
    """A player's tray, or the Locker, apart from the piles in it."""

    seat: int
