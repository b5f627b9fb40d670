"""What may sink a pirate between the end of one turn and the start of the next.

Rivals choose their moves, so there is no one chance. The figure here is the most that it can be:
each rival hunts this pirate, and in the next round no ship gets in a rival's way.
"""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from game.rules.pirates.shipping import sinking_odds
from game.rules.pirates.state import SAND_BAR, State

FACES = range(1, 7)
THROWS = tuple(product(FACES, FACES))
NIL = Fraction(0)


class Peril(NamedTuple):
    at_most: Fraction
    """From ships and rivals together. Without `rivals` it is exact."""
    from_ships: Fraction
    """The exact chance in the next Travel and Luck, for a pirate who is still there."""
    rivals: tuple[int, ...]
    """The seats that could reach the pirate in time."""


class _Threat(NamedTuple):
    """A rival's chances of striking in this round, and of failing to but striking in the next."""

    now: Fraction
    later: Fraction


def peril(state: State) -> Peril:
    """For the pirate whose turn has just ended in `state`."""
    point = state.mover.point
    if point == SAND_BAR:
        return Peril(NIL, NIL, ())
    ships = sinking_odds(state, point)
    if state.board.peaceful(point):
        return Peril(ships, ships, ())
    seats = (seat for seat in range(1, len(state.pirates) + 1) if seat != state.seat)
    threats = {seat: threat for seat in seats if any(threat := _threat(state, seat))}
    return Peril(1 - (1 - ships) * _escape(list(threats.values())), ships, tuple(threats))


def _escape(threats: list[_Threat]) -> Fraction:
    """The chance that no rival strikes.

    The Wind shuffles the seats evenly. That is as if the pirate drew a number u between 0 and 1,
    and each rival then sailed first with chance u. So integrate the product of 1 - now - later × u.
    """
    powers = [Fraction(1)]
    for now, later in threats:
        pairs = zip([*powers, NIL], [NIL, *powers], strict=True)
        powers = [same * (1 - now) - lower * later for same, lower in pairs]
    return sum((each / power for power, each in enumerate(powers, 1)), NIL)


def _threat(state: State, seat: int) -> _Threat:
    prey, last, origin = state.mover.point, state.board.last, state.pirates[seat - 1].point
    to_sail = [each for (each,) in state.order]
    if seat not in to_sail:
        return _Threat(NIL, _reach(origin, prey, last))
    barred = frozenset(ship.point for ship in state.ships if ship.hunts)
    entering = sum((_reach(face, prey, last) for face in FACES if face not in barred), NIL) / 6
    if origin == SAND_BAR:
        return _Threat(NIL, entering)

    now, later = _reach(origin, prey, last, barred), NIL
    for throw in THROWS:
        routes = list(_routes(origin, throw, last, barred))
        if not any(prey in route for route in routes):
            later += max((_reach(route[-1], prey, last) for route in routes), default=NIL) / 36
    # A rival who is sunk before their turn puts to sea instead, perhaps nearer than before.
    earlier = (state.pirates[each - 1].point for each in to_sail[: to_sail.index(seat)])
    if not state.board.peaceful(origin) and any(_reach(p, origin, last, barred) for p in earlier):
        later = max(later, entering - now)
    return _Threat(now, later)


@lru_cache(maxsize=4096)
def _reach(origin: int, prey: int, last: int, barred: frozenset[int] = frozenset()) -> Fraction:
    """The share of throws with which a pirate can stop on a point."""
    if origin == SAND_BAR:
        return NIL
    routes = (_routes(origin, throw, last, barred) for throw in THROWS)
    return Fraction(sum(any(prey in route for route in each) for each in routes), len(THROWS))


def _routes(
    origin: int, throw: tuple[int, int], last: int, barred: frozenset[int]
) -> Iterator[tuple[int, int]]:
    """The two stops of each way to sail a throw. One that does not end at sea ends on the bar."""
    for (first, second), out, on in product((throw, throw[::-1]), (1, -1), (1, -1)):
        step = origin + out * first
        if 1 <= step <= last and step not in barred:
            end = step + on * second
            yield step, end if 1 <= end <= last and end not in barred else SAND_BAR
