"""Computer players for Capture the Flag."""

from game.bots.engine import Coach, Engine, Manners
from game.bots.flag import drawbacks, levels, manners, motifs, notices, proof, reasons, review
from game.bots.flag.proving import PROVING
from game.rules.flag.state import State

ENGINE: Engine[State] = Engine(
    levels.CHOOSERS,
    review.chances,
    review.judge,
    Coach(notices.notice, reasons.reason, drawbacks.tempting, drawbacks.drawback, motifs.winning),
    Manners(manners.leaders, manners.hopeless),
    proof.forces_win,
    PROVING,
)
