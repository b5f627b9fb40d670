"""Each seat's chance of winning from a lull.

One small network scores every pirate from its own point of view, and a softmax turns the scores
into chances, so the same weights serve any number of players. `tools/fit/pirates.py` fits them.
"""

import json
from collections.abc import Iterable, Sequence
from functools import cache
from math import exp
from operator import mul
from pathlib import Path
from struct import Struct

from game.bots.pirates.features import Inputs, views
from game.rules.pirates.state import State

WEIGHTS = Path(__file__).with_name("weights.json")
UNIT = 1 << 10
"""Weights and inputs are whole multiples of one over this."""
PACE = 1.5
"""The score lost for each unit of distance from winning. The network corrects this estimate."""

Chances = tuple[float, ...]


class Layer:
    """Rectified linear units, computed all at once.

    Each input's weights are packed into one long integer, 64 bits to a unit, so that a single
    multiplication does the work of a loop. That is what makes a network affordable in Python.
    """

    def __init__(self, rows: Sequence[Sequence[int]], biases: Sequence[int]) -> None:
        self._lanes = Struct(f"<{len(biases)}q")
        self._signs = self._pack([1 << 63] * len(biases))
        self._rows = [self._pack(row) for row in rows]
        # Starting each lane half full keeps a negative sum from borrowing from its neighbour.
        self._start = self._pack(biases) + self._signs

    @staticmethod
    def _pack(numbers: Sequence[int]) -> int:
        return sum(number << 64 * lane for lane, number in enumerate(numbers))

    def sparse(self, inputs: Inputs) -> tuple[int, ...]:
        rows = self._rows
        return self._fire([rows[index] * int(amount * UNIT) for index, amount in inputs if amount])

    def dense(self, amounts: Sequence[int]) -> tuple[int, ...]:
        return self._fire([row * x for row, x in zip(self._rows, amounts, strict=True) if x])

    def _fire(self, terms: Iterable[int]) -> tuple[int, ...]:
        total = sum(terms, self._start)
        positive = total & self._signs
        rectified = total & (positive - (positive >> 63))
        return self._lanes.unpack(rectified.to_bytes(self._lanes.size, "little"))


@cache
def _network() -> tuple[Layer, Layer, list[float]]:
    first, first_biases, second, second_biases, last = json.loads(WEIGHTS.read_bytes())
    return (
        Layer(first, [bias * UNIT for bias in first_biases]),
        Layer(second, [bias * UNIT**2 for bias in second_biases]),
        [weight / UNIT**4 for weight in last],
    )


def scores(lull: State) -> list[float]:
    """The logarithm of each seat's chance of winning, give or take one constant."""
    first, second, last = _network()
    return [
        sum(map(mul, last, second.dense(first.sparse(inputs)))) - PACE * ahead
        for inputs, ahead in views(lull)
    ]


def value(lull: State) -> Chances:
    if lull.winners:
        return tuple(float(seat in lull.winners) for seat in range(1, len(lull.pirates) + 1))
    odds = list(map(exp, scores(lull)))
    total = sum(odds)
    return tuple([each / total for each in odds])
