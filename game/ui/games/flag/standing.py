"""Who is ahead. The game has no points, so it is whoever has the most pyramids left."""

from typing import NamedTuple

from game.rules.flag.state import State


class Advantage(NamedTuple):
    seat: int
    margin: int
    """How many more pyramids it has than the next."""


def advantage(state: State) -> Advantage | None:
    """None while the most are shared, or when there is nobody left to be ahead of."""
    counts = sorted((state.sides[seat - 1].bit_count(), seat) for seat in state.playing)
    if len(counts) < 2:
        return None
    (second, _runner_up), (most, seat) = counts[-2:]
    return Advantage(seat, most - second) if most > second else None


def ahead(state: State) -> int | None:
    """The seat that wears the crown: the winner, if there is one."""
    found = advantage(state)
    return state.winners[0] if state.winners else found.seat if found else None
