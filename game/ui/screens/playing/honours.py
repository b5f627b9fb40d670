"""The winner's piece in a burst of their colour."""

from math import cos, sin, tau

from pygame import FRect

from game.ui.motion import motions, scene
from game.ui.motion.scene import Look, Sprite
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around, shifted
from game.ui.widgets.layout import columns

SECONDS = 2.6
SEA = ("#3b93a6", "#123c50")
RAYS, STREAMERS = 14, 44


class Streamer(Look):
    bounds = (-8, -5, 16, 10)
    colour: str

    def paint(self, canvas: Canvas) -> None:
        canvas.box(around((0, 0), 12, 6), self.colour, 1.5)


def draw_stage(canvas: Canvas, rect: FRect, colour: str | None) -> None:
    """`rect` is square. Without a winner's colour the stage is unlit."""
    if not colour:
        canvas.disc(rect.center, rect.width * 0.4, theme.RAISED, theme.LINE, 2)
        return
    livery, radius = theme.LIVERIES[colour], rect.width / 2

    def paint(layer: Canvas) -> None:
        layer.oval_glow(around(rect.center, radius * 1.5), "#ffd45ec0", radius * 0.24)
        for ray in range(RAYS):
            turns = ray / RAYS, (ray + 0.42) / RAYS
            tips = [
                shifted(rect.center, radius * cos(t * tau), radius * sin(t * tau)) for t in turns
            ]
            layer.polygon([rect.center, *tips], "#ffd45e58")
        layer.disc(rect.center, radius * 0.68, (livery.light, livery.mid), theme.BRASS, 3)
        layer.disc(rect.center, radius * 0.59, SEA, theme.BRASS, 2)
        layer.picture(Art("common/laurel"), around(rect.center, radius * 1.84))

    canvas.layer(("honours", colour), rect, paint)


def draw_stars(canvas: Canvas, rect: FRect, earned: int) -> None:
    for index, cell in enumerate(columns(rect, 3)):
        canvas.picture(Art("common/star", tint=None if index < earned else "#ffffff30"), cell)


def draw_piece(canvas: Canvas, rect: FRect, piece: Sprite, age: float) -> None:
    placed = piece._replace(at=rect.center, size=piece.size * rect.width / 210)
    scene.draw(canvas, [motions.appear(placed)(motions.ramp(age, 0, 0.5)) if age < 0.5 else placed])


def draw_face(canvas: Canvas, rect: FRect, face: Art) -> None:
    """Over the laurel's bow."""
    place = around((rect.centerx, rect.bottom - rect.height * 0.15), rect.width * 0.3)
    canvas.oval_glow(place.move(0, 3), "#000000c0", 6)
    canvas.picture(face, place)


def draw_streamers(canvas: Canvas, area: FRect, colour: str, age: float) -> None:
    livery = theme.LIVERIES[colour]
    colours = livery.light, theme.ACCENT, theme.KEYLINE
    falling = []
    for i in range(STREAMERS):
        start = i * 0.37 % 1
        fall = motions.ramp(age, start, start + SECONDS - 1)
        x = area.x + area.width * (i * 0.618 % 1) + 14 * sin(fall * 9 + i)
        alpha = motions.ramp(fall, 0, 0.1) - motions.ramp(fall, 0.75, 1)
        turn = round(fall * 24 + i) * 30 % 180
        at = x, area.y + area.height * fall
        falling.append(Sprite(Streamer(colours[i % 3]), at, alpha=alpha, angle=turn))
    scene.draw(canvas, falling)
