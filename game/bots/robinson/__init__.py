"""Swiss Family Robinson's computer players, who plan a whole turn against the risk of capture."""

from game.bots.engine import CAPTAIN, DECKHAND, MATE, Mind
from game.bots.robinson.coach import chances, judge
from game.bots.robinson.levels import captain, deckhand, mate
from game.bots.robinson.reasons import reason
from game.rules.robinson.state import State

MIND: Mind[State] = Mind({DECKHAND: deckhand, MATE: mate, CAPTAIN: captain}, chances, judge, reason)
