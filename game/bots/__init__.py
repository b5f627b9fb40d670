"""Computer players. They see only positions, and so never a match's seed."""

from importlib import import_module
from random import Random
from typing import Any

from game.bots.engine import LEVELS, THINKING_SECONDS, Budget, Engine
from game.core.language import _, suggest
from game.core.machine import Position


def engine_for(position: Position[Any]) -> Engine[Any]:
    """Imported on use, so that starting the app does not pay for it."""
    engine: Engine[Any] = import_module(f"game.bots.{position.rules.name}").ENGINE
    return engine


def choose(position: Position[Any], level: str, rng: Random, budget: Budget) -> str:
    legal = position.legal()
    return engine_for(position).levels[level](position, rng, budget) if legal[1:] else legal[0]


def check_level(level: object) -> str:
    if level not in LEVELS:
        raise ValueError(
            _("There is no level “{level}”. {advice}").format(
                level=level, advice=suggest(level, LEVELS)
            )
        )
    return str(level)


class ComputerPlayer:
    def __init__(self, level: str, seed: int | None) -> None:
        self._level = check_level(level)
        self._rng = Random(seed)

    def choose(self, position: object) -> str:
        if not (isinstance(position, Position) and position.to_act):
            raise ValueError(_("No seat is to act, so there is nothing to choose."))
        return choose(position, self._level, self._rng, Budget(seconds=THINKING_SECONDS))
