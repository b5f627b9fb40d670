"""How the tastes show on the island."""

from game.bots.island import race
from game.bots.tastes import Taste
from game.core.grid import square_in
from game.rules.island.state import State

PULL = 0.4
"""What a square to its taste is worth to a player, in cards."""
ITCH = 0.01
"""The same for a use of the Locker, as a chance of winning."""


def _rivals(state: State) -> int:
    return state.board.terrain.land & ~state.empty & ~state.mover.counters


def coveted(taste: Taste, state: State) -> int:
    """The chests that a hasty player makes for. A greedy one sees only the richest that is left."""
    terrain = state.board.terrain
    chests = terrain.chests & state.empty
    if taste is Taste.GREEDY and chests:
        return terrain.bit(max(terrain.squares(chests), key=terrain.number))
    return chests


def of_square(taste: Taste, state: State, action: str) -> float:
    terrain = state.board.terrain
    square = terrain.bit(square_in(action))
    beside = terrain.neighbours(square)
    match taste:
        case Taste.GREEDY:
            return PULL * race.cards_in(terrain, square)
        case Taste.MISERLY:
            return PULL * bool(beside & state.mover.counters)
        case Taste.BOLD:
            return PULL * (not beside & state.mover.counters)
        case _:
            return PULL * bool(beside & _rivals(state))


def of_use(taste: Taste, state: State, action: str) -> float:
    match taste, action.split():
        case Taste.MISERLY, ["protect", _kind]:
            return ITCH
        case Taste.FIERCE, ["fire", *_rest]:
            return ITCH
        case Taste.BOLD, ["fire", _colour, victim, kind]:
            return ITCH * (kind in state.pirate(int(victim)).protected)
        case Taste.GREEDY, ["fire", _colour, victim, kind]:
            return ITCH * state.pirate(int(victim)).held(kind) / 3
    return 0
