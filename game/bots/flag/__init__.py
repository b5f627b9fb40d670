"""Computer players for Capture the Flag."""

from game.bots.engine import Engine
from game.bots.flag import levels
from game.bots.flag.coach import chances, judge
from game.bots.flag.reasons import reason
from game.rules.flag.state import State

ENGINE: Engine[State] = Engine(
    levels=levels.CHOOSERS,
    chances=chances,
    judge=judge,
    reason=reason,
)
