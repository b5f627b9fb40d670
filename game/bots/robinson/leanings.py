"""How the tastes show in a siege."""

from functools import cache

from game.bots.robinson.value import FITTED, Model
from game.bots.tastes import Taste

WARINESS = {Taste.GREEDY: 0.6, Taste.MISERLY: 3, Taste.BOLD: 1.5, Taste.FIERCE: 1.5}
"""To a hasty player, how many cards with a target make up for a step into a pirate's reach."""

_SHIFTS = {
    Taste.GREEDY: {"pirates": -0.4},
    Taste.MISERLY: {"men near": -0.2, "others near": -0.2, "spread": -0.3},
    Taste.BOLD: {"men near": 0.15, "others near": 0.15},
    Taste.FIERCE: {"pirates": -0.3, "men near": 0.2},
}
"""What each adds to the fitted weights."""


@cache
def model(taste: Taste, leans: float) -> Model:
    shifts, weights = _SHIFTS[taste], FITTED["weights"]
    return Model({name: weights[name] + leans * shifts.get(name, 0) for name in weights})
