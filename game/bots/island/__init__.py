"""Treasure Island's computer players: races to the chests, and expected majorities."""

from game.bots.engine import Engine
from game.bots.island import coach, levels, reasons
from game.rules.island.state import State

ENGINE: Engine[State] = Engine(
    levels=levels.CHOOSERS,
    chances=coach.chances,
    judge=coach.judge,
    reason=reasons.reason,
)
