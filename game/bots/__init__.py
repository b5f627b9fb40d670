"""Computer players. They see only positions, and so never a match's seed."""

from importlib import import_module
from random import Random
from typing import Any

from game.bots.engine import THINKING_SECONDS, Budget, Engine
from game.core.language import _
from game.core.levels import MATE, level_named, number_of
from game.core.machine import Position


def engine_for(position: Position[Any]) -> Engine[Any]:
    """Imported on use, so that starting the app does not pay for it."""
    engine: Engine[Any] = import_module(f"game.bots.{position.rules.name}").ENGINE
    return engine


def choose(position: Position[Any], level: str, rng: Random, budget: Budget) -> str:
    legal = position.legal()
    if not legal[1:]:
        return legal[0]
    chooser, quick = engine_for(position).levels[level], number_of(level) <= number_of(MATE)
    return chooser(position, rng, budget.hurried() if quick else budget)


class ComputerPlayer:
    def __init__(self, level: int | str, seed: int | None) -> None:
        self._level = level_named(level)
        self._rng = Random(seed)

    def choose(self, position: object) -> str:
        if not (isinstance(position, Position) and position.to_act):
            raise ValueError(_("No seat is to act, so there is nothing to choose."))
        return choose(position, self._level, self._rng, Budget(seconds=THINKING_SECONDS))
