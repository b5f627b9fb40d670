"""What each game gives its computer players."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from math import inf
from random import Random
from typing import Generic, NamedTuple

from game.core import levels
from game.core.machine import Position, S

DECKHAND, MATE, CAPTAIN = LEVELS = levels.LEVELS
THINKING_SECONDS = 1.8


class Budget:
    """How much one decision may take. Without `seconds` the work is fixed, so results repeat."""

    def __init__(self, work: float = 1, seconds: float = inf) -> None:
        self.work = work
        """A multiple of the level's usual amount of nodes or roll-outs."""
        self._deadline = time.monotonic() + seconds

    @property
    def late(self) -> bool:
        return time.monotonic() > self._deadline


Chooser = Callable[[Position[S], Random, Budget], str]


class Verdict(NamedTuple):
    best: str
    cost: float
    """The winning chance, from 0 to 1, that the action played gave up against the best."""


@dataclass(frozen=True)
class Engine(Generic[S]):
    levels: Mapping[str, Chooser[S]]
    chances: Callable[[Position[S]], tuple[float, ...]]
    """Each seat's chance of winning, in any position that is not over. Quick, and calibrated."""
    judge: Callable[[Position[S], str, Budget], Verdict]
    """Weighs a legal action that was played, for a review."""
    reason: Callable[[Position[S], str], str]
    """One line, drawn from the position, on why an action is good."""
