"""Pirates Backgammon: the best use of both dice."""

from collections.abc import Iterator

from game.bots.pirates.voyages import voyages
from game.core.levels import CAPTAIN, GUNNER, LOOKOUT, MATE
from game.core.machine import Position
from game.match.puzzle import Line
from game.rules.pirates.state import State
from tools.puzzles.estimates import Playouts, clear_lead
from tools.puzzles.veins import Find, Game, Vein

TABLES = [("four-seas", 2), ("four-seas", 3), ("long-voyage", 2), ("four-seas", 4)]


def _theme(position: Position[State], line: Line) -> str:
    state, every = position.state, voyages(position.state)
    voyage = every[line[0]]
    if voyage.sunk:
        return "broadside"
    if voyage.end.mover.chest > state.mover.chest:
        return "bank it"
    if any(each.end.mover.chest > state.mover.chest for each in every.values()):
        return "stay out"
    if any(each.gold > voyage.gold for each in every.values()):
        return "let it go"
    return "right prize" if voyage.prizes else "safe water"


def _throws(game: Game, sinking: bool) -> Iterator[Find]:
    """The latest first, since those are the soonest played out."""
    for position in game[::-1]:
        if position.phase == "sail" and position.state.dice[1:]:
            finds = clear_lead(position, Playouts(CAPTAIN), _theme, length=2)
            yield from (each for each in finds if (each.theme == "broadside") == sinking)


def broadsides(game: Game) -> Iterator[Find]:
    return _throws(game, sinking=True)


def courses(game: Game) -> Iterator[Find]:
    return _throws(game, sinking=False)


VEINS = [
    Vein("broadside", 22, broadsides, TABLES, (GUNNER, LOOKOUT, MATE)),
    Vein("course", 42, courses, TABLES, (GUNNER, LOOKOUT, MATE)),
]
