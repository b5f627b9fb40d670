"""Expectimax over the coming throws, scored by the cards that each seat can expect.

Nothing is enclosed here: land that only one player can reach already counts as that player's.
"""

from collections.abc import Sequence
from operator import mul
from typing import NamedTuple

from game.bots.engine import Budget
from game.bots.island import prospects, race
from game.bots.island.weights import fitted
from game.rules.island import placing
from game.rules.island.state import State

Counters = tuple[int, ...]
"""Each seat's squares. Seats are counted from 0 here."""

BEST_OF_TWO = tuple(ways / 36 for ways in (11, 9, 7, 5, 3, 1))
"""The chance that the better of two dice is a player's best number, second best, and so on."""
IN_A_CROWD = [0.8 * chance for chance in BEST_OF_TWO]
"""What a player's gains are worth among three or more, where others often get there first."""


class Placing(NamedTuple):
    """The best use of one number."""

    counters: Counters
    cards: Sequence[float]


class Search:
    """Raises `TimeoutError` once the budget is late."""

    def __init__(self, state: State, budget: Budget) -> None:
        self._state, self._terrain, self._budget = state, state.board.terrain, budget
        self._known: dict[Counters, list[float]] = {}
        self.crowded = len(state.pirates) > 2

    @property
    def work_done(self) -> int:
        """Estimating a position takes time in proportion to its players."""
        return len(self._known) * len(self._state.pirates)

    def weigh(self, action: str, depth: int) -> float:
        """The cards that the player in turn can expect after a placing."""
        after, me = placing.place(self._state, action)[0], self._state.seat - 1
        thrower = me if after.may_throw or after.dice else after.seat % len(after.pirates)
        return self.value(tuple(pirate.counters for pirate in after.pirates), thrower, depth)[me]

    def estimate(self, counters: Counters) -> list[float]:
        """By distances alone, with the chests won since the search began."""
        if (cards := self._known.get(counters)) is None:
            if self._budget.late:
                raise TimeoutError
            terrain, state = self._terrain, self._state
            empty = terrain.land ^ sum(counters)
            worths, won = (prospects.worths, prospects.WON) if self.crowded else (race.shares, 1)
            cards = worths(terrain, empty, counters, state.board.cards.legacy)
            for seat, squares in enumerate(counters):
                cards[seat] += won * race.cards_in(terrain, squares & state.empty)
            self._known[counters] = cards
        return cards

    def options(self, counters: Counters, seat: int) -> list[Placing]:
        """One for each number. With no square to take, it leaves things as they are."""
        terrain, own = self._terrain, counters[seat]
        reach = (terrain.anchorages | terrain.neighbours(own)) & ~sum(counters)
        options = []
        for numbered in terrain.numbered:
            best, squares = Placing(counters, self.estimate(counters)), reach & numbered
            while squares:
                square = squares & -squares
                squares ^= square
                after = (*counters[:seat], own | square, *counters[seat + 1 :])
                if (cards := self.estimate(after))[seat] > best.cards[seat]:
                    best = Placing(after, cards)
            options.append(best)
        return options

    def gains(self, counters: Counters, seat: int) -> list[list[float]]:
        """For every seat, the change that each of `seat`'s numbers would make, its best first."""
        ranked = _ranked([option.cards for option in self.options(counters, seat)], seat)
        now = self.estimate(counters)
        return [[cards[each] - now[each] for cards in ranked] for each in range(len(counters))]

    def value(self, counters: Counters, thrower: int, depth: int) -> list[float]:
        """Looks `depth` throws ahead, and then allows for what everyone threatens."""
        seats = range(len(counters))
        if depth:
            following = (thrower + 1) % len(counters)
            afters = [option.counters for option in self.options(counters, thrower)]
            values = {after: self.value(after, following, depth - 1) for after in set(afters)}
            ranked = _ranked([values[after] for after in afters], thrower)
            return [sum(map(mul, BEST_OF_TWO, column)) for column in zip(*ranked, strict=True)]
        cards = list(self.estimate(counters))
        for seat in seats:
            weights = IN_A_CROWD if self.crowded else fitted().threats[seat != thrower]
            for each, gains in enumerate(self.gains(counters, seat)):
                cards[each] += sum(map(mul, weights, gains))
        return cards


def _ranked(outcomes: Sequence[Sequence[float]], seat: int) -> list[Sequence[float]]:
    return sorted(outcomes, key=lambda cards: -cards[seat])
