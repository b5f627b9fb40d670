"""What each game gives its computer players."""

import time
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from math import inf
from random import Random
from typing import Generic, NamedTuple, TypeVar

from game.bots.tastes import TASTES, Taste
from game.core.language import Phrase
from game.core.levels import CAPTAIN, LEVELS
from game.core.machine import Event, Position, S

THINKING_SECONDS = 1.8
QUICK_SECONDS = 0.22
"""For the mate and those below. Both leave time to finish the step that is under way."""

Skill = TypeVar("Skill")


class Budget:
    """How much one decision may take. Without `seconds` the work is fixed, so results repeat."""

    def __init__(self, work: float = 1, seconds: float = inf) -> None:
        self.work = work
        """A multiple of the level's usual amount of nodes or roll-outs."""
        self._seconds, self._deadline = seconds, time.monotonic() + seconds

    def hurried(self) -> "Budget":
        """With less time, if it is against the clock at all."""
        return (
            self if self._seconds == inf else Budget(self.work, min(self._seconds, QUICK_SECONDS))
        )

    @property
    def late(self) -> bool:
        return time.monotonic() > self._deadline


Chooser = Callable[[Position[S], Random, Budget], str]


def ladder(
    player: Callable[[Skill, Taste, Position[S], Random, Budget], str],
    skills: Sequence[Skill],
    captain: Chooser[S],
) -> dict[str, Chooser[S]]:
    """One player, with a skill and a taste for each level below the captain."""
    below = zip(LEVELS[:-1], skills, strict=True)
    return {level: partial(player, skill, TASTES[level]) for level, skill in below} | {
        CAPTAIN: captain
    }


class Verdict(NamedTuple):
    best: str
    cost: float
    """The winning chance, from 0 to 1, that the action played gave up against the best."""


@dataclass(frozen=True)
class Coach(Generic[S]):
    """Sentences that are true of the position, and take no search."""

    notice: Callable[[Position[S], str], str]
    """What to see on the table in order to find an action, without naming it."""
    reason: Callable[[Position[S], str], str]
    """What an action gains or prevents."""
    tempting: Callable[[Position[S], str], str | None]
    """The action that a beginner would play in place of the best one."""
    drawback: Callable[[Position[S], str, str], str]
    """What the first action costs against the second. Empty if nothing plain tells them apart."""
    winning: Callable[[Position[S], str], str] | None = None
    """In place of `reason`, for an action that is known to force a win."""


@dataclass(frozen=True)
class Manners(Generic[S]):
    """For a game that can be resigned, or drawn by agreement."""

    leaders: Callable[[Position[S]], Collection[int]]
    """The seats that would lose by a draw."""
    hopeless: Callable[[Position[S], Budget], bool]
    """Whether the seat to act would save its rival a dull ending by resigning."""


@dataclass(frozen=True)
class Proving(Generic[S]):
    """How a game's boards are put on trial."""

    player: Chooser[S]
    """It takes every seat. It must be quick, and must not repeat its games where no dice do."""
    hot_spots: Callable[[S, Sequence[Event]], Iterable[str]] | None = None
    """The places that one game warms, from its opening and events. They are named as in actions."""
    heat_means: Phrase | None = None
    most_turns: int = 2000
    """A game is broken off after so many."""
    if_uneven: Phrase | None = None
    """This and the next three are what to try, each for one of the trial's warnings."""
    if_drawn: Phrase | None = None
    if_short: Phrase | None = None
    if_long: Phrase | None = None
    grade: Callable[[float], Phrase] | None = None
    """In a solo game, the difficulty that goes with the player's win rate."""
    flaws: Callable[[S], Iterable[str]] | None = None
    """Warnings that are certain from the opening, without a game."""


@dataclass(frozen=True)
class Engine(Generic[S]):
    levels: Mapping[str, Chooser[S]]
    chances: Callable[[Position[S]], tuple[float, ...]]
    """Each seat's chance of winning, in any position that is not over. Quick, and calibrated."""
    judge: Callable[[Position[S], str, Budget], Verdict]
    """Weighs a legal action that was played. With more work it searches deeper."""
    coach: Coach[S]
    manners: Manners[S] | None = None
    forces_win: Callable[[Position[S], int, int], bool] | None = None
    """Whether a seat can win by a given `turn`, whatever its rivals and the dice do. It is exact,
    and so is quick only for a turn or two."""
    proving: Proving[S] | None = None
    """Without it, a trial is played by a middling level and has no heat map."""
