"""Smooth-edged shapes, in pixels. pygame fills with hard edges, so we draw large and shrink."""

from collections.abc import Sequence
from math import ceil

import pygame
from pygame import Rect, Surface
from pygame.transform import smoothscale
from pygame.typing import ColorLike

from game.ui.paint.cache import cached
from game.ui.paint.draw_list import SOLID, Blit
from game.ui.paint.geometry import Point
from game.ui.paint.theme import Gradient

Size = tuple[int, int]
Fill = str | Gradient

OVERSAMPLE = 3
TILE = 256
WHITE = (255, 255, 255, 255)
# Clear pixels keep the colour of the shape, or shrinking would darken its edge.
CLEAR = (255, 255, 255, 0)


def blank(size: Size, colour: ColorLike = CLEAR) -> Surface:
    surface = Surface(size, pygame.SRCALPHA)
    surface.fill(colour)
    return surface


def gradient(size: Size, fill: Fill) -> Surface:
    if isinstance(fill, str):
        return blank(size, fill)
    stops = blank((1, len(fill)))
    for y, colour in enumerate(fill):
        stops.set_at((0, y), colour)
    return pygame.transform.scale(smoothscale(stops, (1, size[1])), size)


strip = cached(gradient)


def masked(surface: Surface, mask: Surface) -> Surface:
    surface.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return surface


def silhouette(surface: Surface, colour: str) -> Surface:
    shape = surface.copy()
    shape.blit(blank(shape.size), (0, 0), special_flags=pygame.BLEND_RGBA_MAX)
    return masked(shape, blank(shape.size, colour))


def box_mask(size: Size, radius: int, width: float = 0) -> Surface:
    """A white rounded rectangle, or its rim. Only the corners are oversampled."""
    corner = max(1, min(max(radius, ceil(width)) + 1, min(size) // 2))
    core = min(size[0], 2 * corner + 1), min(size[1], 2 * corner + 1)
    small, mask = _corners(core, radius, ceil(width * OVERSAMPLE)), blank(size)
    for x, w, to_x, to_w in _slices(core[0], size[0], corner):
        for y, h, to_y, to_h in _slices(core[1], size[1], corner):
            part = pygame.transform.scale(small.subsurface(x, y, w, h), (to_w, to_h))
            mask.blit(part, (to_x, to_y), special_flags=pygame.BLEND_RGBA_MAX)
    if not width:  # scaling has left it not quite opaque
        for band in (-2 * radius, 0), (0, -2 * radius):
            mask.fill(WHITE, mask.get_rect().inflate(band))
    return mask


@cached
def _corners(size: Size, radius: int, rim: int) -> Surface:
    """They are the slow part of a box, and the same whatever its length and colours."""
    large = blank((size[0] * OVERSAMPLE, size[1] * OVERSAMPLE))
    _fill_rounded(large, WHITE, large.get_rect(), radius * OVERSAMPLE)
    if 0 < 2 * rim < min(large.size):
        hole = large.get_rect().inflate(-2 * rim, -2 * rim)
        _fill_rounded(large, CLEAR, hole, radius * OVERSAMPLE - rim)
    return smoothscale(large, size)


def _fill_rounded(surface: Surface, colour: ColorLike, rect: Rect, radius: int) -> None:
    """As `pygame.draw.rect` would, which fills its corners a pixel at a time."""
    across = 2 * max(0, min(radius, min(rect.size) // 2))
    surface.fill(colour, rect.inflate(-across, 0))
    surface.fill(colour, rect.inflate(0, -across))
    inner = rect.inflate(-across, -across)
    for centre in (inner.topleft, inner.topright, inner.bottomleft, inner.bottomright):
        pygame.draw.circle(surface, colour, centre, across // 2)


def round_off(surface: Surface, radius: int) -> Surface:
    side = min(radius + 1, min(surface.size) // 2)
    mask = box_mask((2 * side + 1, 2 * side + 1), radius)
    for x, to_x in ((0, 0), (side + 1, surface.width - side)):
        for y, to_y in ((0, 0), (side + 1, surface.height - side)):
            surface.blit(mask, (to_x, to_y), (x, y, side, side), pygame.BLEND_RGBA_MULT)
    return surface


def _slices(small: int, full: int, corner: int) -> list[tuple[int, int, int, int]]:
    """Where each part of a small shape's side starts and how long it is, there and at full size."""
    if small == full:
        return [(0, small, 0, full)]
    return [
        (0, corner, 0, corner),
        (corner, 1, corner, full - 2 * corner),
        (corner + 1, corner, full - corner, corner),
    ]


@cached
def box(size: Size, radius: int, fill: Fill | None, edge: Fill | None, width: float) -> Surface:
    surface = masked(gradient(size, fill), box_mask(size, radius)) if fill else blank(size)
    if edge:
        surface.blit(masked(gradient(size, edge), box_mask(size, radius, width)))
    return surface


@cached
def figure(
    size: Size,
    points: tuple[Point, ...],
    fill: Fill | None,
    edge: Fill | None,
    width: float,
    closed: bool,
) -> Surface:
    """A polygon or an open line."""
    factor = OVERSAMPLE if size[0] * size[1] < 100_000 else 2
    large = [(x * factor, y * factor) for x, y in points]
    if fill:
        mask = blank((size[0] * factor, size[1] * factor))
        pygame.draw.polygon(mask, WHITE, large)
        surface = masked(gradient(size, fill), smoothscale(mask, size))
    else:
        surface = blank(size)
    if edge:
        mask = blank((size[0] * factor, size[1] * factor))
        _stroke(mask, large + large[:closed], width * factor)
        surface.blit(masked(gradient(size, edge), smoothscale(mask, size)))
    return surface


def _stroke(mask: Surface, points: Sequence[Point], width: float) -> None:
    previous = None
    for point in map(pygame.Vector2, points):
        pygame.draw.circle(mask, WHITE, point, width / 2)
        if previous is not None and point != previous:
            side = (point - previous).normalize().rotate(90) * max(0.0, width - 1) / 2
            corners = [previous + side, point + side, point - side, previous - side]
            pygame.draw.polygon(mask, WHITE, corners)
        previous = point


def blurred(shape: Surface, colour: str, reach: int) -> Surface:
    """A shape's glow or shadow, `reach` larger on every side. It is blurred small, for speed."""
    size = shape.width + 2 * reach, shape.height + 2 * reach
    padded = blank(size)
    padded.blit(silhouette(shape, "white"), (reach, reach))
    shrink = max(1.0, reach / 5)
    small = smoothscale(padded, (ceil(size[0] / shrink), ceil(size[1] / shrink)))
    soft = pygame.transform.gaussian_blur(small, max(1, round(reach / shrink * 0.45)))
    return masked(smoothscale(soft, size), blank(size, colour))


@cached
def box_glow(size: Size, radius: int, colour: str, reach: int) -> Surface:
    return blurred(box_mask(size, radius), colour, reach)


@cached
def figure_glow(size: Size, points: tuple[Point, ...], colour: str, reach: int) -> Surface:
    shape = blank(size)
    pygame.draw.polygon(shape, WHITE, points)
    return blurred(shape, colour, reach)


@cached
def oval_glow(size: Size, colour: str, reach: int) -> Surface:
    shape = blank(size)
    pygame.draw.ellipse(shape, WHITE, Rect((0, 0), size))
    return blurred(shape, colour, reach)


def core_of(size: Size, corner: int) -> Size:
    """The size at which to draw a shape whose middle is all alike, for `spread` to enlarge."""
    return min(size[0], 2 * corner + TILE), min(size[1], 2 * corner + TILE)


def spread(core: Surface, corner: int, area: Rect) -> list[Blit]:
    """Lays a small picture over a larger area, repeating what lies between its corners."""

    def runs(small: int, full: int) -> list[tuple[int, int, int]]:
        if small == full:
            return [(0, 0, full)]
        starts = range(corner, full - corner, TILE)
        middles = ((corner, to, min(TILE, full - corner - to)) for to in starts)
        return [(0, 0, corner), *middles, (small - corner, full - corner, corner)]

    return [
        ((area.x + to_x, area.y + to_y, width, height), core, (x, y), SOLID)
        for x, to_x, width in runs(core.width, area.width)
        for y, to_y, height in runs(core.height, area.height)
    ]
