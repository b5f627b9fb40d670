"""What can happen in Pirates Backgammon."""

from game.core.machine import Event
from game.rules.pirates.state import Ship


class PirateStarted(Event):
    seat: int
    point: int


class FleetReady(Event):
    pass


class RoundBegan(Event):
    number: int


class ShipTravelled(Event):
    """`ship` is as it was before the move. One that passes point 1 has left the game."""

    ship: Ship
    face: int

    @property
    def to(self) -> int:
        return self.ship.point - self.face


class TravelEnded(Event):
    pass


class ShipSighted(Event):
    ship: Ship
    face: int


class ShipAppeared(Event):
    ship: Ship
    face: int


class ShipWrecked(Event):
    """Destroyed by a typhoon."""

    ship: Ship


class MerchantCaptured(Event):
    ship: Ship
    seat: int


class PirateSunk(Event):
    """By a ship, by the pirate in a seat, or, when `by` is None, for want of a move."""

    seat: int
    point: int
    hold: int
    by: Ship | int | None


class WindRolled(Event):
    """A group has rolled for the order of play: pairs of seat and face."""

    rolls: tuple[tuple[int, int], ...]


class OrderSettled(Event):
    seats: tuple[int, ...]


class TurnBegan(Event):
    seat: int


class RoundEnded(Event):
    pass


class DiceTaken(Event):
    """A pirate at sea is about to throw two dice."""


class DieTaken(Event):
    """A pirate on the bar is about to throw one."""


class DiceThrown(Event):
    seat: int
    faces: tuple[int, ...]


class PirateEntered(Event):
    seat: int
    point: int


class EntryBarred(Event):
    seat: int
    by: Ship


class CourseOpen(Event):
    pass


class DiceSpent(Event):
    pass


class PirateTrapped(Event):
    seat: int
    face: int


class PirateSailed(Event):
    seat: int
    origin: int
    to: int


class BoreOff(Event):
    """`to` is beyond one end of the board."""

    seat: int
    origin: int
    to: int
    gold: int
