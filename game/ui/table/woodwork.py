"""The wooden case that boards sit in."""

import pygame
from pygame import FRect

from game.ui.paint import art
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas

RIM = 13
CORNER = 46


def draw_case(canvas: Canvas, rect: FRect) -> FRect:
    """Draws the case, and returns its inside. `draw_corners` finishes it."""
    canvas.glow(rect.move(0, 4), "#000000c0", 12, 9)
    # Only the rim is ever seen, and the brass hides its corners.
    for y in (rect.top, rect.bottom - RIM - 1):
        canvas.texture("wood", FRect(rect.x + RIM, y, rect.width - 2 * RIM, RIM + 1))
    for x in (rect.left, rect.right - RIM - 1):
        canvas.texture(
            "wood", FRect(x, rect.y + RIM, RIM + 1, rect.height - 2 * RIM), turn="upright"
        )
    canvas.box(rect, None, 9, ("#a9744a", "#1c0f07"), 1.5)
    return inside_of(rect)


def inside_of(case: FRect) -> FRect:
    return case.inflate(-2 * RIM, -2 * RIM)


def draw_corners(canvas: Canvas, rect: FRect) -> None:
    whole = canvas.pixels(rect)
    side = round(CORNER * canvas.scale)
    corner = art.sprite(Art("common/corner"), (side, side))
    for right in (False, True):
        for bottom in (False, True):
            at = whole.x + right * (whole.width - side), whole.y + bottom * (whole.height - side)
            canvas.draw_list.put(pygame.transform.flip(corner, right, bottom), at)
