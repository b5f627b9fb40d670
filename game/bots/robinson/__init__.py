"""Swiss Family Robinson's computer players, who plan a whole turn against the risk of capture."""

from game.bots.engine import Coach, Engine
from game.bots.robinson import drawbacks, levels, notices, proof, reasons, review
from game.bots.robinson.proving import PROVING
from game.rules.robinson.state import State

ENGINE: Engine[State] = Engine(
    levels.CHOOSERS,
    review.chances,
    review.judge,
    Coach(notices.notice, reasons.reason, drawbacks.tempting, drawbacks.drawback, reasons.winning),
    forces_win=proof.forces_win,
    proving=PROVING,
)
