"""What piles and Locker actions would be worth if the Reckoning came now."""

from game.rules.island import ending, locker
from game.rules.island.cards import KINDS
from game.rules.island.state import State


def points(amount: float) -> str:
    return f"{amount:.1f}".removesuffix(".0")


def standing(state: State, seat: int) -> float:
    """A tie counts as its share, because a skirmish is an even fight."""
    return sum(ending.prospects(state, kind).get(seat, 0) for kind in state.pirate(seat).kinds())


def pile(state: State, seat: int, kind: str) -> float:
    return ending.prospects(state, kind).get(seat, 0) if kind in KINDS else 0


def swing(state: State, victim: int, kind: str) -> tuple[float, float]:
    """What the player in turn would gain by taking a pile, and what its owner would lose."""
    taken, _event = locker.take(state, victim, kind)
    return pile(taken, state.seat, kind) - pile(state, state.seat, kind), pile(state, victim, kind)
