"""The computer players of Pirates Backgammon."""

from game.bots.engine import Engine
from game.bots.pirates.levels import CHOOSERS
from game.bots.pirates.reasons import reason
from game.bots.pirates.review import chances, judge
from game.rules.pirates.state import State

ENGINE: Engine[State] = Engine(CHOOSERS, chances, judge, reason)
