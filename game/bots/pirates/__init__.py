"""The computer players of Pirates Backgammon."""

from game.bots.engine import CAPTAIN, DECKHAND, MATE, Mind
from game.bots.pirates.levels import captain, deckhand, mate
from game.bots.pirates.reasons import reason
from game.bots.pirates.review import chances, judge
from game.rules.pirates.state import State

MIND: Mind[State] = Mind({DECKHAND: deckhand, MATE: mate, CAPTAIN: captain}, chances, judge, reason)
