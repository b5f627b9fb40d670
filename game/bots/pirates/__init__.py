"""The computer players of Pirates Backgammon."""

from game.bots.engine import Coach, Engine
from game.bots.pirates import drawbacks, levels, notices, reasons, review
from game.bots.pirates.proving import PROVING
from game.rules.pirates.state import State

ENGINE: Engine[State] = Engine(
    levels.CHOOSERS,
    review.chances,
    review.judge,
    Coach(notices.notice, reasons.reason, drawbacks.tempting, drawbacks.drawback),
    proving=PROVING,
)
