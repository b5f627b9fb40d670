"""What a finished game is remembered by."""

from collections.abc import Callable, Iterable
from typing import Generic, NamedTuple

from game.core.machine import Event, S

Count = tuple[int, str, int]
"""A seat, the name of one of its tallies, and what to add. Logbooks keep the names for good."""


class Scoring(NamedTuple, Generic[S]):
    score: Callable[[S, int], int]
    """A seat's, at the end."""
    tally: Callable[[Event], Iterable[Count]]
    stars: Callable[[S], int] | None = None
