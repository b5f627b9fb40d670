"""Chance that is the same everywhere."""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Lots:
    """Built on `random()` alone: Python keeps no other method the same between versions."""

    def __init__(self, seed: int) -> None:
        self.fraction = random.Random(seed).random

    def between(self, low: int, high: int) -> int:
        """Both ends are possible."""
        return low + int(self.fraction() * (high - low + 1))

    def one_of(self, items: Sequence[T]) -> T:
        return items[self.between(0, len(items) - 1)]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _item: self.fraction())
