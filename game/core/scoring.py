"""What a finished game is remembered by."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, NamedTuple

from game.core.machine import Event, S, Step

Count = tuple[int, str, int]
"""A seat, the name of one of its tallies or feats, and an amount. Logbooks keep the names."""


class Scoring(NamedTuple, Generic[S]):
    score: Callable[[S, int], int]
    """A seat's, at the end."""
    tally: Callable[[Event], Iterable[Count]]
    stars: Callable[[S], int] | None = None
    feats: Callable[[Sequence[Step[S]]], Iterable[Count]] | None = None
    """From a whole game. Tallies are added up, but of each feat only the greatest is kept."""
