"""What can happen in Treasure Island."""

from game.core.grid import Square
from game.core.machine import Event
from game.rules.island.state import Chest, Contest

Throws = tuple[tuple[int, tuple[int, ...]], ...]
"""Each seat with its two dice."""


class StartThrown(Event):
    throws: Throws


class TurnBegan(Event):
    seat: int


class ThrowDue(Event):
    pass


class DiceTaken(Event):
    pass


class DiceThrown(Event):
    seat: int
    faces: tuple[int, ...]
    cut_off: bool


class SquareOpen(Event):
    pass


class DiceLost(Event):
    """No square could be played with these."""

    seat: int
    faces: tuple[int, ...]


class DieLeft(Event):
    pass


class CounterPlaced(Event):
    seat: int
    square: Square
    landing: bool


class AreaEnclosed(Event):
    seat: int
    squares: tuple[Square, ...]


class ChestsWon(Event):
    seat: int
    squares: tuple[Square, ...]


class ChestWaiting(Event):
    pass


class ChestOpened(Event):
    seat: int
    chest: Chest
    cards: int


class CardFound(Event):
    seat: int
    name: str


class ChestEmptied(Event):
    pass


class PlunderPossible(Event):
    pass


class LockerUsed(Event):
    pass


class Salvaged(Event):
    seat: int
    kind: str
    count: int


class PileProtected(Event):
    seat: int
    kind: str


class CannonFired(Event):
    """`target` is a kind, or the Jolly Roger."""

    seat: int
    cannon: str
    victim: int
    target: str


class CardsTaken(Event):
    seat: int
    victim: int
    name: str
    count: int


class PileDefended(Event):
    seat: int
    kind: str


class PlunderEnded(Event):
    pass


class OverLimit(Event):
    pass


class PileDiscarded(Event):
    seat: int
    kind: str
    count: int


class TurnEnded(Event):
    pass


class IslandFilled(Event):
    pass


class SkirmishBegan(Event):
    contest: Contest


class VolleyFired(Event):
    """`hit` is the seat with the single highest total, or 0."""

    throws: Throws
    hit: int


class ContestDecided(Event):
    """By a skirmish, or for want of a rival."""

    seat: int


class LegacyWon(Event):
    seat: int


class ReckoningBegan(Event):
    pass


class KindScored(Event):
    seat: int
    kind: str
    held: int
    points: int


class KindUnclaimed(Event):
    kind: str
