"""Computer players for Capture the Flag."""

from game.bots.engine import CAPTAIN, DECKHAND, MATE, Engine
from game.bots.flag import levels
from game.bots.flag.coach import chances, judge
from game.bots.flag.reasons import reason
from game.rules.flag.state import State

ENGINE: Engine[State] = Engine(
    levels={DECKHAND: levels.deckhand, MATE: levels.mate, CAPTAIN: levels.captain},
    chances=chances,
    judge=judge,
    reason=reason,
)
