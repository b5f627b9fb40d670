"""Treasure Island's computer players: races to the chests, and expected majorities."""

from game.bots.engine import CAPTAIN, DECKHAND, MATE, Mind
from game.bots.island import coach, levels, reasons
from game.rules.island.state import State

MIND: Mind[State] = Mind(
    levels={DECKHAND: levels.deckhand, MATE: levels.mate, CAPTAIN: levels.captain},
    chances=coach.chances,
    judge=coach.judge,
    reason=reasons.reason,
)
