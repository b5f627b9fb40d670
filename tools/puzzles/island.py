"""Treasure Island: the square that matters, and the right use of the Locker."""

from collections.abc import Iterator

from game.bots.island import facts
from game.core.levels import GUNNER, LOOKOUT, MATE, NAVIGATOR
from game.core.machine import Position
from game.match.puzzle import Line
from game.rules.island.state import State
from tools.puzzles.estimates import Playouts, clear_lead
from tools.puzzles.veins import Find, Game, Vein

LEVELS, PLAYOUTS = (GUNNER, LOOKOUT, MATE), Playouts(NAVIGATOR, most=300)
_USES = {"fire": "right shot", "protect": "batten down", "discard": "overboard"}


def _theme(position: Position[State], line: Line) -> str:
    state, [action] = position.state, line
    if position.phase != "place":
        return _USES.get(action.split()[0], "last word")
    taken = facts.foothold(state, action)
    if taken.walled:
        return "wall in"
    if taken.cards:
        return "first there"
    stride = facts.stride_of(state, taken.after)
    blocks = stride and stride.after.theirs > stride.before.theirs
    return "block" if blocks or facts.shut_out(state, taken.after) else "race"


def squares(game: Game) -> Iterator[Find]:
    for position in game[::-1]:
        if position.phase == "place":
            yield from clear_lead(position, PLAYOUTS, _theme)


def plunder(game: Game) -> Iterator[Find]:
    """Not while there is something to salvage, which is free and so always comes first."""
    for position in game[::-1]:
        free = any(action.startswith("salvage") for action in position.legal())
        if position.phase in ("plunder", "discard") and not free:
            yield from clear_lead(position, PLAYOUTS, _theme)


VEINS = [
    Vein("square", 30, squares, [("quick", 2)], LEVELS),
    Vein("plunder", 34, plunder, [("quick", 2), ("quick", 3), ("small", 2), ("small", 3)], LEVELS),
]
