"""What can happen in Swiss Family Robinson."""

from game.core.grid import Square
from game.core.machine import Event
from game.rules.robinson.cards import Card


class MemberPlaced(Event):
    member: str
    square: Square


class CampMade(Event):
    pass


class TurnBegan(Event):
    number: int


class PiratesRolled(Event):
    pass


class ClimbPossible(Event):
    pass


class ClimbPlayed(Event):
    pirate: int
    square: Square


class MarchBegan(Event):
    pass


class PirateMarched(Event):
    """`path` starts where the pirate stood."""

    pirate: int
    path: tuple[Square, ...]


class MemberCaptured(Event):
    member: str
    square: Square


class MarchEnded(Event):
    pass


class SiegeLost(Event):
    pass


class MemberMoved(Event):
    """`path` starts where the member stood."""

    member: str
    path: tuple[Square, ...]


class MovesEnded(Event):
    pass


class DeckShuffled(Event):
    pass


class CardDue(Event):
    pass


class CardDrawn(Event):
    name: str


class DrawEnded(Event):
    pass


class PirateDrivenOff(Event):
    card: Card
    member: str
    origin: Square
    pirate: int
    square: Square


class AttacksEnded(Event):
    pass


class HandTooLarge(Event):
    pass


class CardDiscarded(Event):
    name: str


class TurnEnded(Event):
    pass
