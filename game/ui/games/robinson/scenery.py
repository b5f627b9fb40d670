"""What the breeze moves: the sea, the palms and the stockade's flag."""

from collections.abc import Iterator

from pygame import FRect

from game.ui.games.robinson import backdrop
from game.ui.games.robinson.layout import RobinsonLayout
from game.ui.motion.life import Breeze, wavelets
from game.ui.motion.looks import Picture
from game.ui.motion.scene import Look, Scene, Sprite
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas

PALMS = Picture(Art("robinson/palm")), Picture(Art("robinson/palm", flipped=True))
FLAG = Picture(Art("robinson/flag"))
BEHIND = -2
PALM_WIDTH = 100
WAVELETS = 7


class Flagpole(Look):
    """It hangs from the middle of its flag's edge."""

    bounds = (-6, -30, 12, 120)

    def paint(self, canvas: Canvas) -> None:
        canvas.box(FRect(-3.5, -27, 7, 114), "#e4cc98", 3.5, theme.INK, 1.6)


def scene(layout: RobinsonLayout) -> Scene:
    wall, field, land = backdrop.stockade(layout), layout.squares.rect, layout.land
    size = min(0.55, layout.side / 150)
    # Beside the field if there is room, and otherwise low enough to hide nobody.
    if field.x - land.x > 110 * size + 20:
        at = field.x - 84 * size - 20, wall.centery - 70 * size
    elif layout.hand_beside:
        at = field.right + 14, wall.centery - 70 * size
    else:
        size = min(size, wall.height / 110)
        at = field.x + layout.side * 0.8, wall.y + 30 * size
    flag = Sprite(FLAG, at, size, BEHIND, tags=(Sprite(Flagpole(), (-2, 0), z=0.5),))
    return {"flag": flag, **{("palm", i): palm for i, palm in enumerate(_palms(layout))}}


def _palms(layout: RobinsonLayout) -> Iterator[Sprite]:
    """On each verge that is wide enough for them to lean over no square."""
    field, land = layout.squares.rect, layout.land
    for left, right, heights in (
        (land.left, field.left - 16, (0.2, 0.48, 0.77)),
        (field.right, land.right, (0.26, 0.58, 0.9)),
    ):
        size = min(1.25, (right - left) / PALM_WIDTH / 1.15, layout.side / 55)
        if size < 0.5:
            continue
        for index, height in enumerate(heights):
            leeway = (right - left - PALM_WIDTH * size * 1.15) * (0.4 if index % 2 else -0.4)
            at = (left + right) / 2 + leeway, field.y + field.height * height
            yield Sprite(PALMS[index % 2], at, size, BEHIND)


def ripples(layout: RobinsonLayout, breeze: Breeze) -> Iterator[Sprite]:
    beach = backdrop.beach(layout)
    places = (
        (
            beach.x + beach.width * (i + 1) / (WAVELETS + 1),
            beach.y + beach.height * (0.1 + i % 2 / 9),
        )
        for i in range(WAVELETS)
    )
    return wavelets(places, breeze, min(1.2, beach.height / 60))


def stirred(sprite: Sprite, breeze: Breeze) -> Sprite:
    if sprite.look in PALMS:
        return sprite._replace(angle=1.6 * breeze.sway(sprite.at, 5.5))
    if sprite.look == FLAG:
        sway = breeze.sway(sprite.at, 2.2)
        return sprite._replace(angle=3 * sway, squeeze=1 - 0.1 * abs(sway))
    return sprite
