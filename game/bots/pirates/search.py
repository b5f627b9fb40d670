"""The captain: sampled expectimax over the fitted value function.

A line of play is followed for a few steps, each a turn or the start of a round. At every step the
value of a lull is compared with the mean value of all that can follow it, and the differences add
up to a correction. Their mean over many lines is the expectimax value at that depth, for players
who choose by the value function, and the luck of the sampled dice has cancelled out.
"""

from functools import cache
from random import Random
from statistics import fmean
from typing import NamedTuple

from game.bots.engine import Budget
from game.bots.pirates import turns
from game.bots.pirates.value import Chances, value
from game.rules.pirates import shipping, wind
from game.rules.pirates.state import SAND_BAR, State

EFFORT = 16_000
"""Pirates appraised at work 1, so that a crowded board takes no longer than an empty one."""
DEPTH = 4
WEATHERS = 30
"""Samples of the start of a round: a multiple of the sides of both Luck dice."""
MARGIN = 0.17
"""Plans further behind the best than this, in log-odds, are not searched."""
DOUBT = 2
"""The number of lines at which the search is trusted as much as the value function."""


class Future(NamedTuple):
    odds: float
    lull: State
    chances: Chances


def best_ending(state: State) -> State:
    """How the value function would play the dice that are left."""
    return max(turns.endings(state), key=lambda lull: value(lull)[state.seat - 1])


class Search:
    """Weighs the plans of the pirate in turn."""

    def __init__(self, state: State, effort: float, budget: Budget) -> None:
        self._seat, self._effort, self._budget = state.seat, effort * budget.work, budget
        self._value = cache(self._appraise)
        self._turn = cache(self._play_turn)
        self.plans = turns.plans(state)
        self.worth = {lull: self._value(lull)[state.seat - 1] for lull in self.plans}
        """The mover's chance of winning by each plan."""

    def contenders(self) -> list[State]:
        """The plans that are near enough to the best for a search to prefer them."""
        best = max(self.worth.values())
        floor = best - MARGIN * best * (1 - best)
        return [lull for lull, worth in self.worth.items() if worth >= floor]

    def best(self, lulls: list[State], random: Random) -> State:
        """The best of some plans. If their first moves differ, a search corrects their worth."""
        lines: list[list[float]] = []
        if len({self.plans[lull] for lull in lulls}) > 1 and not any(x.winners for x in lulls):
            while self._effort > 0:
                seed = random.getrandbits(32)
                corrections = [self._correction(lull, Random(seed)) for lull in lulls]
                if self._budget.late:
                    break
                lines.append(corrections)
        trust = len(lines) / (len(lines) + DOUBT)
        for index, lull in enumerate(lulls if lines else ()):
            self.worth[lull] += trust * fmean(line[index] for line in lines)
        return max(lulls, key=self.worth.__getitem__)

    def _correction(self, lull: State, random: Random) -> float:
        me, total = self._seat - 1, 0.0
        for _step in range(DEPTH):
            if lull.winners or self._budget.late:
                break
            # A step costs something even when it is cached, so that every search ends.
            self._effort -= 1
            seed = random.getrandbits(32)
            futures = self._turn(lull) if lull.order else self._start_round(lull, seed)
            total += sum(each.odds * each.chances[me] for each in futures) - self._value(lull)[me]
            lull = random.choices(futures, [each.odds for each in futures])[0].lull
        return total

    def _appraise(self, lull: State) -> Chances:
        self._effort -= len(lull.pirates)
        return value(lull)

    def _play_turn(self, lull: State) -> list[Future]:
        state = wind.next_turn(lull)[0]
        if state.mover.point == SAND_BAR:
            return [Future(1 / 6, each, self._value(each)) for each in turns.entries(state)]
        futures = []
        for dice, odds in turns.THROWS.items():
            endings = turns.endings(state._replace(dice=dice))
            options = (Future(odds, each, self._value(each)) for each in endings)
            futures.append(max(options, key=lambda each: each.chances[state.seat - 1]))
        return futures

    def _start_round(self, lull: State, seed: int) -> list[Future]:
        starts = turns.round_starts(shipping.begin_round(lull)[0], WEATHERS, seed)
        return [Future(1 / WEATHERS, each, self._appraise(each)) for each in starts]
