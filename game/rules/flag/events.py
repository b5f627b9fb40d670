"""What can happen in Capture the Flag."""

from game.core.machine import Event
from game.rules.flag.state import Pyramid


class TurnBegan(Event):
    seat: int


class Moved(Event):
    pyramid: Pyramid
    origin: int
    to: int


class Captured(Event):
    seat: int
    victim: Pyramid
    space: int


class NothingToRemove(Event):
    pass


class SpaceRemoved(Event):
    seat: int
    space: int


class Promoted(Event):
    """`pyramid` is as it was before."""

    pyramid: Pyramid
    space: int


class HomeTaken(Event):
    seat: int
    owner: int


class WentOut(Event):
    """`sunk` is the set of spaces that go with the player: none, if the game ends."""

    seat: int
    resigned: bool
    sunk: int


class GameDrawn(Event):
    agreed: bool
