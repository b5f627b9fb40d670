"""What piles are worth, and what would change that, if the Reckoning came now."""

from functools import lru_cache
from typing import NamedTuple

from game.rules.island.cards import INDEX, KINDS, added
from game.rules.island.state import State


class Points(NamedTuple):
    sure: int = 0
    tied: int = 0
    """Those that a skirmish would have to win."""

    def __bool__(self) -> bool:
        return any(self)

    def __str__(self) -> str:
        """For one kind, which is either led or tied."""
        return f"{self.tied}?" if self.tied else str(self.sure)


def lead(state: State, seat: int, kind: str) -> int:
    """In cards, over the largest rival pile. Below 0 it is how far behind the seat is."""
    index = INDEX[kind]
    held = [pirate.cards[index] for pirate in state.pirates]
    return held.pop(seat - 1) - max(held)


def pile(state: State, seat: int, kind: str) -> Points:
    held = state.pirate(seat).held(kind)
    if kind not in KINDS or not held or (ahead := lead(state, seat, kind)) < 0:
        return Points()
    points = state.board.cards.worth(kind, held)
    return Points(sure=points) if ahead else Points(tied=points)


def hoard(state: State, seat: int) -> Points:
    piles = [pile(state, seat, kind) for kind in state.pirate(seat).kinds()]
    return Points(sum(each.sure for each in piles), sum(each.tied for each in piles))


@lru_cache(maxsize=2)
def hoards(state: State) -> dict[int, Points]:
    """Each seat's. Every panel needs them all."""
    return {seat: hoard(state, seat) for seat in state.seats}


def gain(state: State, seat: int, kind: str, cards: int, victim: int = 0) -> Points:
    """What more cards would add. If they come from a victim's pile, that pile is gone."""
    before = pile(state, seat, kind)
    for each, change in ((seat, cards), (victim, -cards)):
        if each:
            pirate = state.pirate(each)
            changed = pirate._replace(cards=added(pirate.cards, kind, change))
            state = state.with_pirate(each, changed)
    after = pile(state, seat, kind)
    return Points(after.sure - before.sure, after.tied)


def of_taking(state: State, owner: int, kind: str) -> Points:
    """What the player in turn would gain by a rival's pile or, for owner 0, the Locker's."""
    count = state.pirate(owner).held(kind) if owner else state.in_locker(kind)
    return gain(state, state.seat, kind, count, owner)


def best_finds(state: State, seat: int) -> list[tuple[str, Points]]:
    """The kinds still in the chests of which one more card would gain points, the best first."""
    gains = ((kind, gain(state, seat, kind, 1)) for kind in KINDS if state.unseen[INDEX[kind]])
    return sorted(
        (each for each in gains if each[1].sure > 0 or each[1].tied),
        key=lambda each: -2 * each[1].sure - each[1].tied,
    )
