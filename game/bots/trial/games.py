"""The games of a trial, as a worker plays them."""

import time
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from game.bots import arena, engine_for
from game.bots.engine import Budget, Proving
from game.bots.tasks import Effort
from game.core.levels import GUNNER
from game.core.machine import Event, Position

PULSE = 1
"""Seconds between signs of life in a long game, without which it would be taken for a hang."""


class Bout(NamedTuple):
    """What is kept of one game."""

    winner: int
    """A seat, or 0."""
    turns: int
    finished: bool
    heat: Counter[str]


def proving_for(opening: Position[Any]) -> Proving[Any]:
    engine = engine_for(opening)
    return engine.proving or Proving(engine.levels[GUNNER])


def play(
    effort: Effort, opening: Position[Any], seed: int, numbers: range
) -> Iterator[Bout | None]:
    """Each game in turn, with None for a sign of life. The effort is ignored: the work is fixed,
    so that a game depends on its seed and number alone."""
    proving, heard = proving_for(opening), time.monotonic()
    seats = [proving.player] * opening.rules.terms_of(opening).players
    for number in numbers:
        end, events = opening, list[Event]()
        # Not a sum of the two, or the trials of neighbouring seeds would share their games.
        for steps in arena.play_steps(opening, seats, f"{seed} {number}", Budget):
            end = steps[-1].after
            for step in steps:
                events += step.events
            if end.state.turn > proving.most_turns:
                break
            if time.monotonic() > heard + PULSE:
                heard = time.monotonic()
                yield None
        spots = proving.hot_spots(opening.state, events) if proving.hot_spots else ()
        turns = min(end.state.turn, proving.most_turns)
        yield Bout(end.winners[0] if end.winners else 0, turns, end.over, Counter(spots))
