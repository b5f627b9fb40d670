"""Treasure Island's computer players: races to the chests, and expected majorities."""

from game.bots.engine import CAPTAIN, DECKHAND, MATE, Engine
from game.bots.island import coach, levels, reasons
from game.rules.island.state import State

ENGINE: Engine[State] = Engine(
    levels={DECKHAND: levels.deckhand, MATE: levels.mate, CAPTAIN: levels.captain},
    chances=coach.chances,
    judge=coach.judge,
    reason=reasons.reason,
)
