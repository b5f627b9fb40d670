"""Large smooth pictures made of discs."""

from collections.abc import Callable, Hashable, Sequence
from functools import cache, partial

import pygame
from pygame import Color, Rect, Surface

from game.ui.paint import shapes
from game.ui.paint.cache import PICTURES
from game.ui.paint.canvas import Canvas

OVERSAMPLE = 2
STRIP_PIXELS = 120_000

Disc = tuple[Color, float, float, float]
"""A colour, which replaces what is under it; a centre and a radius, in oversampled pixels."""


def strips(size: shapes.Size) -> list[Rect]:
    """A picture is painted in parts, none of which takes long or needs much memory."""
    width, height = size
    step = max(1, STRIP_PIXELS // width)
    return [Rect(0, top, width, min(step, height - top)) for top in range(0, height, step)]


def paint(
    canvas: Canvas, key: Hashable, area: Rect, clear: str, discs: Callable[[], Sequence[Disc]]
) -> None:
    """`discs` is called only if the picture under the key is not yet made."""
    discs = cache(discs)

    def make(strip: Rect) -> Surface:
        top, bottom = strip.top * OVERSAMPLE, strip.bottom * OVERSAMPLE
        large = shapes.blank((strip.width * OVERSAMPLE, bottom - top), clear)
        for colour, x, y, radius in discs():
            if top - radius - 1 < y < bottom + radius + 1:
                pygame.draw.circle(large, colour, (x, int(y) - top), radius)
        return pygame.transform.smoothscale(large, strip.size)

    for strip in strips(area.size):
        picture = PICTURES.get((key, area.size, strip.top), partial(make, strip))
        canvas.draw_list.put(picture, (area.x, area.y + strip.top))
