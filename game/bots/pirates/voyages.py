"""What the coach knows of a move: the turn that it begins, and where that beats another."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache, cached_property, lru_cache
from math import ceil
from typing import NamedTuple

from game.bots.pirates.search import best_ending
from game.bots.pirates.turns import FACES, THROWS
from game.core.language import _
from game.rules.pirates import events as on
from game.rules.pirates.passages import Passage, moves
from game.rules.pirates.peril import Peril, peril
from game.rules.pirates.state import SAND_BAR, Pirate, State


class Landfall(NamedTuple):
    """A point where a die stops."""

    point: int
    gold: int
    """From merchants and the rival together."""
    rival: Pirate | None
    """The one who is sunk there."""


@dataclass(frozen=True)
class Voyage:
    """A move, with the other die played as the value function would play it."""

    stops: tuple[Landfall, ...]
    bears_off: bool
    end: State
    endings: frozenset[State]
    """Where any use of the other die leads."""

    @property
    def point(self) -> int:
        return self.end.mover.point

    @property
    def hold(self) -> int:
        return self.end.mover.hold

    @property
    def gold(self) -> int:
        return sum(stop.gold for stop in self.stops)

    @property
    def prizes(self) -> list[Landfall]:
        return [stop for stop in self.stops if stop.gold or stop.rival]

    @property
    def sunk(self) -> list[Pirate]:
        return [stop.rival for stop in self.stops if stop.rival]

    @property
    def trapped(self) -> bool:
        return self.point == SAND_BAR and not self.bears_off

    @property
    def to_harbour(self) -> int:
        return min(self.point, self.end.board.last + 1 - self.point)

    @property
    def to_new_ships(self) -> int:
        return max(0, self.end.board.berth(6) - self.point)

    @cached_property
    def peril(self) -> Peril:
        return peril(self.end)

    @property
    def risk(self) -> int:
        """The most that it can be, in percent, rounded up as the Odds switch shows it."""
        return ceil(100 * self.peril.at_most)

    @property
    def route(self) -> str:
        """The stops, to follow the word “point”."""
        first, last = self.stops[0].point, self.stops[-1].point
        if self.bears_off:
            # Translators: a {route}, which follows “sails to point” or “sailing to point”.
            return _("{first} and then harbour").format(first=first)
        if first == last:
            return str(first)
        # Translators: a {route}. Both are the numbers of points.
        return _("{first} and then {last}").format(first=first, last=last)

    @property
    def route_at_best(self) -> str:
        """For a move that is faulted, since its player may have used the other die differently."""
        first, last = self.stops[0].point, self.stops[-1].point
        if first == last:
            return self.route
        # Translators: a {route}. The sentence goes on after the last comma.
        return _("{first}, then at best {last},").format(first=first, last=last)


@lru_cache(maxsize=16)
def voyages(state: State) -> dict[str, Voyage]:
    """For each legal move."""
    return {first.actions[0]: _voyage(state, first) for first in moves(state)}


def _voyage(state: State, first: Passage) -> Voyage:
    end, seconds = best_ending(first.end), {each.end: each for each in moves(first.end)}
    legs = [first, seconds[end]] if seconds else [first]
    stops = tuple(_landfall(state, leg) for leg in legs if state.board.holds(leg.stops[0]))
    return Voyage(stops, len(stops) < len(legs), end, frozenset(seconds or [end]))


def _landfall(state: State, leg: Passage) -> Landfall:
    gold = sum(each.ship.gold for each in leg.events if isinstance(each, on.MerchantCaptured))
    seats = (each.seat for each in leg.events if isinstance(each, on.PirateSunk))
    rival = next((state.pirates[seat - 1] for seat in seats if seat != state.seat), None)
    return Landfall(leg.stops[0], gold + (rival.hold if rival else 0), rival)


def can_win(state: State, pirate: Pirate) -> bool:
    """Whether banking its hold would win."""
    return pirate.chest + pirate.hold >= state.goal


class Bearing(Enum):
    """What a pirate who stays at sea may steer by."""

    SAFETY = auto()
    HARBOUR = auto()
    MERCHANT = auto()
    RIVAL = auto()
    NEW_SHIPS = auto()


class Lure(NamedTuple):
    bearing: Bearing
    point: int = 0
    gold: int = 0
    """With `point`, the merchant or the rival."""


def advantages(good: Voyage, other: Voyage) -> Iterator[tuple[float, Lure]]:
    """Where one ending beats another, and by roughly how much gold.

    The amounts only choose which of several true things to say, and are never shown.
    """
    if other.risk > good.risk:
        yield (other.risk - good.risk) / 100 * (0.6 * other.hold + 0.3), Lure(Bearing.SAFETY)
    if good.point == SAND_BAR:
        return
    if good.hold and other.hold and (nearer := other.to_harbour - good.to_harbour) > 0:
        haste = 0.1 if can_win(good.end, good.end.mover) else 0.015
        yield haste * nearer * good.hold, Lure(Bearing.HARBOUR)
    if can_win(good.end, good.end.mover):
        return
    shared = set(_prey(other.end))
    for lure in (each for each in _prey(good.end) if each in shared):
        mine, theirs = lure.point - good.point, lure.point - other.point
        passed = lure.bearing is Bearing.MERCHANT and theirs < 0 < mine
        gain = _prospect(lure, good.point) - _prospect(lure, other.point)
        if gain > 0 and (passed or abs(mine) < abs(theirs) or other.point == SAND_BAR):
            yield gain, lure
    if (nearer := other.to_new_ships - good.to_new_ships) > 0:
        yield 0.02 * nearer, Lure(Bearing.NEW_SHIPS)


def lure_of(state: State, voyage: Voyage) -> Lure:
    """What most sets a turn that ends at sea above the others, or else is good about it."""
    totals: dict[Lure, float] = defaultdict(float)
    for other in voyages(state).values():
        for gold, lure in advantages(voyage, other):
            totals[lure] += gold
    if not totals and voyage.hold:
        return Lure(Bearing.HARBOUR)
    if not totals:
        totals = {lure: _prospect(lure, voyage.point) for lure in _prey(voyage.end)}
    return max(totals, key=totals.__getitem__) if any(totals.values()) else Lure(Bearing.NEW_SHIPS)


def points_to(lure: Lure, voyage: Voyage) -> int:
    """How far from a lure the turn ends."""
    if lure.bearing is Bearing.HARBOUR:
        return voyage.to_harbour
    if lure.bearing is Bearing.NEW_SHIPS:
        return voyage.to_new_ships
    return abs(lure.point - voyage.point)


def _prey(end: State) -> Iterator[Lure]:
    yield from (Lure(Bearing.MERCHANT, s.point, s.gold) for s in end.ships if not s.hunts)
    for seat, rival in enumerate(end.pirates, 1):
        if seat != end.seat and rival.hold and not end.board.peaceful(rival.point):
            yield Lure(Bearing.RIVAL, rival.point, rival.hold)


def _prospect(lure: Lure, point: int) -> float:
    """The gold to expect of some prey in the next round. A rival seldom waits to be caught."""
    if point == SAND_BAR:
        return 0
    if lure.bearing is Bearing.RIVAL:
        return 0.3 * lure.gold * _hits(abs(lure.point - point))
    stops = (lure.point - face for face in FACES if face < lure.point)
    return lure.gold * sum(_hits(abs(stop - point)) for stop in stops) / len(FACES)


@cache
def _hits(gap: int) -> float:
    """The share of throws that stop this far away."""
    return sum(odds for (a, b), odds in THROWS.items() if gap in (0, a, b, a + b, b - a))
