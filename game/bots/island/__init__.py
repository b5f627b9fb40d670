"""Treasure Island's computer players: races to the chests, and expected majorities."""

from game.bots.engine import Coach, Engine
from game.bots.island import drawbacks, levels, notices, reasons, review
from game.bots.island.proving import PROVING
from game.rules.island.state import State

ENGINE: Engine[State] = Engine(
    levels.CHOOSERS,
    review.chances,
    review.judge,
    Coach(notices.notice, reasons.reason, drawbacks.tempting, drawbacks.drawback),
    proving=PROVING,
)
