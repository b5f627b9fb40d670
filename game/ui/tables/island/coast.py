"""The sea, the shallows, the beaches and the grass."""

from collections.abc import Iterator, Sequence
from math import dist

import pygame
from pygame import FRect, Surface
from pygame.transform import smoothscale

from game.core.grid import Square
from game.rules.island.board import Board
from game.ui.frame.squares import Squares
from game.ui.geometry import Point, between, shifted
from game.ui.paint import art, shapes
from game.ui.paint.canvas import Canvas
from game.ui.tables.island import outline
from game.ui.tables.island.outline import Corner, ripple

OVERSAMPLE = 2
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
    scale = canvas.scale * OVERSAMPLE
    size = area.width * OVERSAMPLE, area.height * OVERSAMPLE

    def pixel(point: Point) -> Point:
        x, y = outline.place(squares, point)
        return (x - water.x) * scale, (y - water.y) * scale

    def swell(point: Point) -> float:
        """How wide the beach is, from -1 to 1. It narrows where the case would cut it off."""
        x, y = point
        return min(ripple(point, 4), min(x, board.grid.files - x, board.grid.ranks - y) * 2 - 0.6)

    unit = min(squares.side, LARGEST_SIDE)
    rings = shores(board, unit / squares.side)
    large = shapes.blank(size, "#4fcfc600")
    marks = [[(pixel(point), swell(point)) for point in ring] for ring in rings]
    widths = [unit * scale * (1 if outline.area(ring) > 0 else LAKE_SHORE) for ring in rings]
    for reach, wander, colour in BANDS:
        for ring_marks, width in zip(marks, widths, strict=True):
            _band(large, ring_marks, reach * width, wander * width, pygame.Color(colour))
    canvas.texture("sea", water)
    canvas.sheet.put(smoothscale(large, area.size), area.topleft)

    large.fill(shapes.CLEAR)
    for ring in rings:
        ink = shapes.WHITE if outline.area(ring) > 0 else shapes.CLEAR
        pygame.draw.polygon(large, ink, [pixel(point) for point in ring])
    grass = shapes.masked(smoothscale(large, area.size), art.texture("island-land", area.size))
    canvas.sheet.put(grass, area.topleft)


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


def _band(
    surface: Surface,
    marks: Sequence[tuple[Point, float]],
    reach: float,
    wander: float,
    colour: pygame.Color,
) -> None:
    """Discs along a ring, as far apart as they can be and still have a smooth edge."""
    pitch = max(1.5, 1.3 * reach**0.5)
    last, last_swell = marks[-1]
    for point, swell in marks:
        if (gap := dist(last, point)) < pitch:
            continue
        steps = round(gap / pitch)
        for step in range(1, steps + 1):
            radius = reach + wander * (last_swell + (swell - last_swell) * step / steps)
            pygame.draw.circle(surface, colour, between(last, point, step / steps), max(1, radius))
        last, last_swell = point, swell
