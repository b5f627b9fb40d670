"""A siege's character, which is drawn by lot and does not yet say how hard it is."""

from typing import NamedTuple

from game.core.grid import Grid, Square
from game.core.lots import Lots
from game.rules.robinson.generator import camps
from game.rules.robinson.generator.decks import DECKS
from game.rules.robinson.generator.formations import FORMATIONS, parties

RANKS = 7, 10
PIRATES = range(10, 25)
PACES = {
    "wary": (0, 0, 0, 1, 1, 2),
    "brisk": (0, 0, 1, 1, 1, 2),
    "dogged": (0, 1, 1, 1, 1, 2),
    "running": (0, 0, 1, 1, 2, 2),
    "headlong": (0, 1, 1, 2, 2, 2),
    "darting": (0, 0, 0, 2, 2, 2),
    "wild": (0, 0, 1, 1, 2, 3),
    "leaping": (0, 0, 0, 1, 3, 3),
}
"""A pirate’s steps for each face of the die."""


class SiegePlan(NamedTuple):
    grid: Grid
    camp: camps.Campsite
    formation: str
    pace: str
    deck: str
    pirates: tuple[Square, ...]


def draw(formation: str, lots: Lots) -> list[SiegePlan]:
    """One character, with each number of pirates that keeps its shape. There may be none."""
    grid = Grid(lots.between(*FORMATIONS[formation].files), lots.between(*RANKS))
    camp = camps.pitch(grid.files, lots)
    pace, deck = lots.one_of([*PACES]), lots.one_of([*DECKS])
    plans = []
    pirates: tuple[Square, ...] = ()
    for party in parties(FORMATIONS[formation], grid, camp.squares, lots):
        pirates += tuple(party)
        if len(pirates) > PIRATES[-1]:
            break
        if len(pirates) in PIRATES:
            plans.append(SiegePlan(grid, camp, formation, pace, deck, pirates))
    return plans
