"""A trial's games, added up."""

from bisect import insort
from collections import Counter

from game.bots.trial.games import Bout

SHORT, SHORT_ALONE, LONG = 3, 6, 100
"""Turns for each player: the most in a game that is over at once, and in one that does not drag."""


class Totals:
    def __init__(self, seats: int) -> None:
        self.solo = seats == 1
        self.wins = [0] * seats
        self.turns: list[int] = []
        """In order of size."""
        self.heat = Counter[str]()
        self.drawn = self.short = self.long = 0
        """Only a win counts as short, and a game that was broken off is long rather than drawn."""

    @property
    def games(self) -> int:
        return len(self.turns)

    def add(self, bout: Bout) -> None:
        each = bout.turns / len(self.wins)
        if bout.winner:
            self.wins[bout.winner - 1] += 1
            self.short += each <= (SHORT_ALONE if self.solo else SHORT)
        else:
            self.drawn += bout.finished and not self.solo
        self.long += each > LONG or not bout.finished
        insort(self.turns, bout.turns)
        self.heat.update(bout.heat)
