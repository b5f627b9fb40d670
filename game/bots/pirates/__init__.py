"""The computer players of Pirates Backgammon."""

from game.bots.engine import CAPTAIN, DECKHAND, MATE, Engine
from game.bots.pirates.levels import captain, deckhand, mate
from game.bots.pirates.reasons import reason
from game.bots.pirates.review import chances, judge
from game.rules.pirates.state import State

ENGINE: Engine[State] = Engine(
    {DECKHAND: deckhand, MATE: mate, CAPTAIN: captain}, chances, judge, reason
)
