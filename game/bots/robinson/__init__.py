"""Swiss Family Robinson's computer players, who plan a whole turn against the risk of capture."""

from game.bots.engine import Engine
from game.bots.robinson.coach import chances, judge
from game.bots.robinson.levels import CHOOSERS
from game.bots.robinson.reasons import reason
from game.rules.robinson.state import State

ENGINE: Engine[State] = Engine(CHOOSERS, chances, judge, reason)
