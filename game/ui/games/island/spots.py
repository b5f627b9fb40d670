"""What can be pointed at, besides squares and the names of cards."""

from typing import NamedTuple

from game.rules.island.state import Chest

DICE, FIRED = "dice", "fired"
LOCKER = 0
"""The Locker's column in the ledger, among the seats'."""


class Pile(NamedTuple):
    seat: int
    name: str


class ChestSlot(NamedTuple):
    """A chest's place on the Treasure Board."""

    chest: Chest
