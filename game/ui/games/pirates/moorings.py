"""Finds room for the ships on the points, so that none covers another.

A ship is wider than a point. It stands as near the edge as its neighbours allow, and where that
would take it past the tip, the largest ships thereabouts are drawn smaller until all fit.
"""

from collections.abc import Mapping
from typing import NamedTuple

from pygame import FRect

from game.ui.games.pirates.layout import PiratesLayout
from game.ui.paint.geometry import Point

BEAM, MAST, KEEL = 124, 113, 31
"""The room that a miniature takes, in its own units: across, above its waterline and below."""
SHRINK = 0.9


class Mooring(NamedTuple):
    at: Point
    size: float

    @property
    def room(self) -> FRect:
        (x, y), size = self
        return FRect(x - BEAM * size / 2, y - MAST * size, BEAM * size, (MAST + KEEL) * size)


def moor(layout: PiratesLayout, crowds: Mapping[int, int]) -> dict[int, list[Mooring]]:
    """A place for each of the ships that `crowds` counts on each point."""
    found: dict[int, list[Mooring]] = {}
    for sea in layout.board.seas:
        # Every other point goes first, so that a full row of ships lies in two even ranks.
        points = sorted((each for each in sea.points if each in crowds), key=lambda it: -(it % 2))
        sizes = dict.fromkeys(points, layout.ship_size)
        while isinstance(attempt := _pack(layout, crowds, sizes), int):
            near = (each for each in points if abs(each - attempt) <= 1)
            # A neighbour that keeps within its own point is not in the way.
            to_blame = [it for it in near if it == attempt or _overhangs(layout, it, sizes[it])]
            if _fit_alone(layout, attempt, crowds[attempt], sizes[attempt]):
                to_blame.sort(key=lambda each: (-sizes[each], -crowds[each]))
                sizes[to_blame[0]] *= SHRINK
            else:
                sizes[attempt] *= SHRINK
        found |= attempt
    return found


def _overhangs(layout: PiratesLayout, point: int, size: float) -> bool:
    return BEAM * size > layout.columns[point].width


def _fit_alone(layout: PiratesLayout, point: int, count: int, size: float) -> bool:
    return not isinstance(_pack(layout, {point: count}, {point: size}), int)


def _pack(
    layout: PiratesLayout, crowds: Mapping[int, int], sizes: Mapping[int, float]
) -> dict[int, list[Mooring]] | int:
    """The moorings at these sizes, or else the first point on which they do not fit."""
    found: dict[int, list[Mooring]] = {point: [] for point in sizes}
    taken: list[FRect] = []
    for point, size in sizes.items():
        column, down = layout.columns[point], layout.on_top(point)
        width, height = BEAM * size, (MAST + KEEL) * size
        abreast = max(1, int(column.width / width))
        for index in range(crowds[point]):
            room = FRect(0, column.top if down else column.bottom - height, width, height)
            room.centerx = column.centerx + (index % abreast - (abreast - 1) / 2) * width
            room.x = room.clamp(layout.anchorage(point)).x
            while (other := room.inflate(-0.1, -0.1).collidelist(taken)) >= 0:
                room.y = taken[other].bottom if down else taken[other].top - height
            if not column.top - 0.1 <= room.top <= column.bottom - height + 0.1:
                return point
            taken.append(room)
            found[point].append(Mooring((room.centerx, room.top + MAST * size), size))
    return found
