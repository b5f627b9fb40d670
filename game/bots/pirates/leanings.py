"""How the tastes show at sea."""

from game.bots.tastes import Taste
from game.rules.pirates.state import SAND_BAR, State

NEST_EGGS = {Taste.GREEDY: 18, Taste.MISERLY: 3, Taste.BOLD: 9, Taste.FIERCE: 7}
"""The hold with which a hasty pirate turns for port."""
GRUDGE = 3
"""The gold that a fierce pirate would pass up to sink a rival."""
PURSE = 8
"""A miser frets over this much gold at sea, and no more over any more."""


def sunk(before: State, after: State) -> int:
    """The rivals that the pirate in turn has sent to the bar."""
    return sum(
        was.point != now.point
        for seat, (was, now) in enumerate(zip(before.pirates, after.pirates, strict=True), 1)
        if seat != before.seat
    )


def haunt(taste: Taste, state: State) -> float:
    """Where a pirate with room in the hold likes to be."""
    rivals = [each for seat, each in enumerate(state.pirates, 1) if seat != state.seat]
    afloat = [each for each in rivals if each.point != SAND_BAR]
    if taste is Taste.FIERCE and afloat:
        return max(afloat, key=lambda rival: rival.chest + rival.hold).point
    return state.board.berth(6) if taste is Taste.BOLD else state.board.last / 2


def liking(taste: Taste, before: State, lull: State) -> float:
    """What a whole turn seems to be worth beyond its true worth, in gold."""
    pirate = lull.pirates[before.seat - 1]
    match taste:
        case Taste.GREEDY:
            return pirate.hold / 4
        case Taste.MISERLY:
            to_port = min(pirate.point, before.board.last + 1 - pirate.point)
            banked = min(pirate.chest - before.mover.chest, PURSE)
            return banked / 2 - min(pirate.hold, PURSE) * to_port / before.board.last
        case Taste.BOLD:
            return 2 * pirate.point / before.board.last
        case _:
            return GRUDGE * sunk(before, lull)
