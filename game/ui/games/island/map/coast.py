"""The sea, the shallows, the beaches and the grass."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from math import dist
from typing import NamedTuple

import pygame
from pygame import FRect, Surface
from pygame.transform import smoothscale

from game.core.grid import Square
from game.rules.island.board import Board
from game.ui.games.island.map import discs, outline
from game.ui.games.island.map.discs import OVERSAMPLE, Disc
from game.ui.games.island.map.outline import Corner, ripple
from game.ui.paint import art, shapes
from game.ui.paint.cache import PICTURES
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Point, between, shifted
from game.ui.table.squares import Squares

# From the deep to the shore: how far each band reaches from the grass, how far that wanders, and
# its colour. A band replaces those beneath it, so two that nearly match leave a contour line.
BANDS = (
    (0.98, 0.16, "#bff3e840"),
    (0.955, 0.16, "#4fcfc622"),
    (0.66, 0.12, "#c8f7ec70"),
    (0.635, 0.12, "#4fcfc666"),
    (0.47, 0.1, "#62d6c9c0"),
    (0.33, 0.1, "#9be8d6ea"),
    (0.235, 0.095, "#ffffffff"),
    (0.19, 0.085, "#8a7048ff"),
    (0.168, 0.085, "#e2cf9fff"),
    (0.125, 0.07, "#f6ebc8ff"),
    (0.028, 0.008, "#6f9455ff"),
)
LARGEST_SIDE = 46
"""Beaches grow with the squares only this far, since the margin round the grid is fixed."""
LAKE_SHORE = 0.5
"""A lake's bands are narrower than the sea's, or a single square would be all beach."""


def paint(canvas: Canvas, board: Board, squares: Squares, water: FRect) -> None:
    area = canvas.pixels(water)
    place = board, tuple(squares.rect.move(-water.x, -water.y)), canvas.scale
    rings, land = _rings(*place), art.texture("island-land", area.size)
    grass = PICTURES.get(("grass", place, area.size), partial(_grass, land, rings))
    canvas.texture("sea", water)
    discs.paint(canvas, ("beaches", place), area, "#4fcfc600", partial(_beaches, *place))
    canvas.draw_list.put(grass, area.topleft)


class Shoreline(NamedTuple):
    """An edge of the grass, in oversampled pixels."""

    points: list[Point]
    swells: list[float]
    """How wide the beach is at each point, from -1 to 1."""
    lake: bool
    unit: float


@lru_cache(maxsize=1)
def _rings(board: Board, grid: tuple[float, ...], scale: float) -> list[Shoreline]:
    """`grid` is the rectangle of the squares, from the water's corner."""
    left, top, width, height = (each * scale * OVERSAMPLE for each in grid)
    side = width / board.grid.files
    unit = min(side, LARGEST_SIDE * scale * OVERSAMPLE)

    def swell(point: Point) -> float:
        """It narrows where the case would cut it off."""
        x, y = point
        return min(ripple(point, 4), min(x, board.grid.files - x, board.grid.ranks - y) * 2 - 0.6)

    return [
        Shoreline(
            [(left + x * side, top + height - y * side) for x, y in ring],
            [*map(swell, ring)],
            lake := outline.area(ring) < 0,
            unit * (LAKE_SHORE if lake else 1),
        )
        for ring in shores(board, unit / side)
    ]


@lru_cache(maxsize=1)
def _beaches(board: Board, grid: tuple[float, ...], scale: float) -> list[Disc]:
    return [
        disc
        for reach, wander, colour in BANDS
        for ring in _rings(board, grid, scale)
        for disc in _band(ring, reach * ring.unit, wander * ring.unit, pygame.Color(colour))
    ]


def _grass(land: Surface, rings: Sequence[Shoreline]) -> Surface:
    large = shapes.blank((land.width * OVERSAMPLE, land.height * OVERSAMPLE))
    for ring in rings:
        pygame.draw.polygon(large, shapes.CLEAR if ring.lake else shapes.WHITE, ring.points)
    return shapes.masked(smoothscale(large, land.size), land)


def shores(board: Board, wander: float = 1) -> list[list[Point]]:
    """The edges of the grass, largest first, so that each lies over any that surrounds it."""
    land = set(board.terrain.squares(board.terrain.land))
    rings = (
        [
            shifted(at, 0.05 * wander * ripple(at), 0.05 * wander * ripple(at, 2))
            for at in outline.rounded(list(_weathered(ring, board, wander)), 3)
        ]
        for ring in outline.borders(land)
    )
    return sorted(rings, key=lambda ring: -abs(outline.area(ring)))


def _weathered(ring: Sequence[Corner], board: Board, wander: float) -> Iterator[Point]:
    """A ring's corners and the middles of its sides, with bays silted up and beaches bulging."""
    lake = outline.area(ring) < 0
    for i, corner in enumerate(ring):
        before, after = ring[i - 1], ring[(i + 1) % len(ring)]
        came = corner.file - before.file, corner.rank - before.rank
        dx, dy = after.file - corner.file, after.rank - corner.rank
        turn = came[0] * dy - came[1] * dx
        middle = between(corner, after, 0.5)
        # Lakes and the margin beyond the grid are narrow, and have no room for a bulge.
        beyond = Square(int((middle[0] + dy / 2) // 1), int((middle[1] - dx / 2) // 1))
        roomy = board.grid.holds(beyond) and not lake
        if turn < 0:
            out = (0.1 if lake else 0.2) + 0.07 * ripple(corner, 1)
        else:
            out = wander * (0.02 * turn - 0.01 + 0.025 * ripple(corner, 1))
        yield shifted(corner, out * (dy + came[1]), -out * (dx + came[0]))
        out = wander * (0.07 * ripple(middle, 3) + (0.09 if roomy else -0.04))
        yield shifted(middle, out * dy, -out * dx)


def _band(ring: Shoreline, reach: float, wander: float, colour: pygame.Color) -> Iterator[Disc]:
    """Discs along a ring, as far apart as they can be and still have a smooth edge."""
    pitch = max(2, 1.8 * reach**0.5)
    (x, y), last_swell = ring.points[-1], ring.swells[-1]
    for point, swell in zip(ring.points, ring.swells, strict=True):
        if (gap := dist((x, y), point)) < pitch * 0.7:
            continue
        steps = round(gap / pitch)
        for step in range(1, steps + 1):
            share = step / steps
            radius = reach + wander * (last_swell + (swell - last_swell) * share)
            yield colour, x + (point[0] - x) * share, y + (point[1] - y) * share, max(1, radius)
        (x, y), last_swell = point, swell
