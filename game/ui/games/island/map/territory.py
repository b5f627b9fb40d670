"""Each player's counters, on ground of their colour that joins up into one shape."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame
from pygame import FRect, Rect, Surface

from game.core.grid import Square
from game.rules.island.board import Board
from game.rules.island.terrain import Terrain
from game.ui.games.island.map import rivers
from game.ui.motion import looks, scene
from game.ui.motion.scene import Look, Sprite
from game.ui.paint import shapes, theme
from game.ui.paint.cache import cached
from game.ui.paint.canvas import Canvas
from game.ui.paint.draw_list import Pixel
from game.ui.paint.geometry import around
from game.ui.table.squares import Squares

Holdings = tuple[tuple[str, int], ...]
"""Each seat's colour, and its counters as the terrain's bits."""
Joins = tuple[bool, bool, bool]
"""Whether a quarter of a square is joined sideways, up or down, and round its corner."""

CORNERS = (-1, -1), (-1, 1), (1, -1), (1, 1)
ROUNDING = 0.4
# How far in from a square's side the shadow, the ink, the keyline and the ground begin.
INSETS = (0.02, 0.045, 0.075, 0.115)


class Counter(Look):
    """For a square 100 units across."""

    colour: str

    def paint(self, canvas: Canvas) -> None:
        livery = theme.LIVERIES[self.colour]
        canvas.disc((0, 3.5), 34, "#00000040")
        canvas.disc((0, 2), 32.5, livery.dark)
        canvas.disc((0, -1), 32, (livery.light, livery.mid, livery.mid), livery.dark, 2.5)
        canvas.disc((0, -1), 29.5, None, ("#ffffff90", "#ffffff10"), 2.5)
        canvas.picture(looks.emblem(self.colour), around((0, -1), 39))


class Claim(Look):
    """A frame and a wash, which leave the square's number to be read."""

    colour: str

    def paint(self, canvas: Canvas) -> None:
        livery = theme.LIVERIES[self.colour]
        canvas.box(around((0, 0), 91), f"{livery.light}30", 20, theme.INK, 3)
        canvas.box(around((0, 0), 86), None, 18, livery.mid, 8)
        canvas.box(around((0, 0), 72), None, 11, f"{theme.KEYLINE}b0", 2)


def paint(canvas: Canvas, board: Board, squares: Squares, water: FRect, holdings: Holdings) -> None:
    terrain = board.terrain

    def paint_ground(colour: str, bits: int, group: Canvas) -> None:
        for picture, corner in _ground(group, terrain, squares, colour, bits):
            group.draw_list.put(picture, corner)

    def paint_counters(colour: str, bits: int, group: Canvas) -> None:
        look, size = Counter(colour), squares.side / 100
        scene.draw(group, (Sprite(look, squares.centre(at), size) for at in terrain.squares(bits)))

    def paint_each(name: str, painter: Callable[[str, int, Canvas], None]) -> None:
        for seat, holding in enumerate(holdings):
            key = (name, seat), terrain, tuple(squares.rect), holding
            canvas.group(key, partial(painter, *holding))

    paint_each("ground", paint_ground)
    rivers.paint(canvas, board, squares, water)
    paint_each("counters", paint_counters)


def paint_claim(canvas: Canvas, squares: Squares, square: Square, colour: str) -> None:
    """A square that the move under the pointer would enclose."""
    scene.draw(canvas, [Sprite(Claim(colour), squares.centre(square), squares.side / 100)])


def _ground(
    canvas: Canvas, terrain: Terrain, squares: Squares, colour: str, bits: int
) -> Iterator[tuple[Surface, tuple[int, int]]]:
    """A territory by squares, made of quarters, of which there are few kinds."""
    joined = {
        square: set(terrain.squares(terrain.neighbours(terrain.bit(square)) & bits))
        for square in terrain.squares(bits)
    }
    side = round(squares.side * canvas.scale, 1)
    # Neighbours must agree on the pixel where they meet, or seams would show.
    half, rect = squares.side / 2, squares.rect
    xs = [canvas.pixel((rect.x + i * half, 0))[0] for i in range(2 * terrain.grid.files + 1)]
    ys = [canvas.pixel((0, rect.bottom - i * half))[1] for i in range(2 * terrain.grid.ranks + 1)]
    for square, near in joined.items():
        joins = []
        for dx, dy in CORNERS:
            beside, over = square.step((dx, 0)), square.step((0, dy))
            across, along = beside in near, over in near
            whole = across and along and square.step((dx, dy)) in joined[beside] & joined[over]
            joins.append((across, along, whole))
        left, middle, right = xs[2 * square.file :][:3]
        bottom, waist, top = ys[2 * square.rank :][:3]
        size, centre = (right - left, bottom - top), (middle - left, waist - top)
        yield _square(colour, size, centre, side, tuple(joins)), (left, top)


@cached
def _square(
    colour: str, size: shapes.Size, centre: Pixel, side: float, joins: tuple[Joins, ...]
) -> Surface:
    """One picture, since four would take four times as long to lay down."""
    surface, (x, y) = shapes.blank(size), centre
    for (dx, dy), joined in zip(CORNERS, joins, strict=True):
        east, south = dx > 0, dy < 0
        part = size[0] - x if east else x, size[1] - y if south else y
        surface.blit(_quarter(colour, part, side, joined, (east, south)), (x * east, y * south))
    return surface


@cached
def _quarter(
    colour: str, size: shapes.Size, side: float, joins: Joins, flips: tuple[bool, bool]
) -> Surface:
    shrunk = pygame.transform.smoothscale(_top_left(colour, side, *joins), size)
    return pygame.transform.flip(shrunk, *flips)


@cached
def _top_left(colour: str, side: float, across: bool, along: bool, whole: bool) -> Surface:
    """An oversampled quarter, which may be joined leftward, upward, and round the corner."""
    livery, side = theme.LIVERIES[colour], side * shapes.OVERSAMPLE
    ground = pygame.Color(livery.mid).lerp(livery.dark, 0.3)
    inks = (pygame.Color("#24160e38"), pygame.Color(theme.INK), pygame.Color(theme.KEYLINE), ground)
    clear, half = pygame.Color(f"{theme.INK}00"), max(1, round(side / 2))
    large = shapes.blank((half, half), clear)
    for inset, ink in zip(INSETS, inks, strict=True):
        left, top = (0 if joined else round(inset * side) for joined in (across, along))
        radius = 0 if across or along else round((ROUNDING - inset) * side)
        pygame.draw.rect(large, ink, Rect(left, top, side, side), border_top_left_radius=radius)
    if across and along and not whole:
        for inset, ink in reversed(list(zip(INSETS, (clear, *inks), strict=False))):
            pygame.draw.circle(large, ink, (0, 0), round(inset * side))
    return large
