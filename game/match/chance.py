"""The match's dice and cards."""

from bisect import bisect_right
from collections.abc import Mapping
from hashlib import sha256
from itertools import accumulate


def draw(weights: Mapping[str, int], seed: int, turn: int, nth: int) -> str:
    """The outcome of the nth die or card of a turn.

    A hash rather than a generator, so that it depends on nothing else: not on undoing, on who
    sits where, or on the machine.
    """
    digest = sha256(f"{seed}/{turn}/{nth}".encode()).digest()
    bounds = list(accumulate(weights.values()))
    return list(weights)[bisect_right(bounds, int.from_bytes(digest) % bounds[-1])]


def whim(seed: int, played: int) -> int:
    """Seeds a computer's decision, so that a seed gives one game. It tells nothing of the dice."""
    return int.from_bytes(sha256(f"whim/{seed}/{played}".encode()).digest()[:8])
