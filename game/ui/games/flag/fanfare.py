"""What marks the big moments: a capture, a new leader, and the taking of a flag."""

from collections.abc import Iterator
from math import cos, pi, sin, tau

from game.ui.motion import motions
from game.ui.motion.motions import Motion
from game.ui.motion.scene import AIRBORNE, Look, Sprite
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Point, around, oval, shifted

SPLINTERS = 12


class LeadersCrown(Look):
    bounds = (-32, -28, 64, 54)

    def paint(self, canvas: Canvas) -> None:
        points = [(-24, -13), (0, -20), (24, -13)]
        outline = [(-19, 15), points[0], (-11, 0), points[1], (11, 0), points[2], (19, 15)]
        canvas.polygon(outline, theme.GOLD, theme.INK, 2.4)
        canvas.box(around((0, 17), 42, 9), theme.BRASS, 3, theme.INK, 2)
        for point in points:
            canvas.disc(point, 5, theme.KEYLINE, theme.INK, 1.8)


class GlassSplinter(Look):
    bounds = (-12, -14, 24, 26)
    colour: str

    def paint(self, canvas: Canvas) -> None:
        livery = theme.LIVERIES[self.colour]
        corners = [(0, -11), (8, 8), (-7, 4)]
        canvas.polygon(corners, (livery.light, livery.mid), theme.KEYLINE, 1.4)


class ImpactRing(Look):
    """It spreads from a chip that has been struck."""

    bounds = (-110, -84, 220, 168)
    colour: str

    def paint(self, canvas: Canvas) -> None:
        canvas.line(oval((0, 0), 100, 73), theme.LIVERIES[self.colour].light, 12)
        canvas.line(oval((0, 0), 100, 73), "#ffffff", 4)


class Proclamation(Look):
    """A swallow-tailed ribbon in a seat's colours."""

    bounds = (-260, -50, 520, 108)
    text: str
    colour: str

    def paint(self, canvas: Canvas) -> None:
        livery, ribbon = theme.LIVERIES[self.colour], around((0, 0), 430, 64)
        canvas.glow(ribbon.move(0, 5), "#000000c0", 14, 8)
        for side in (-1, 1):
            tail = [(195, -20), (254, -20), (234, 12), (254, 44), (195, 44)]
            canvas.polygon([(side * x, y) for x, y in tail], livery.dark, theme.BRASS, 2)
        canvas.box(ribbon, livery.mid, 5, theme.BRASS, 3)
        style = theme.TITLE.sized(31).tinted(livery.mark)
        canvas.text(self.text, style, (0, 1), "centre", ribbon.width - 30)


def impact(at: Point, size: float, colour: str) -> Motion:
    ring = Sprite(ImpactRing(colour), at, size, z=-1)
    return lambda t: ring._replace(zoom=0.4 + 0.85 * motions.ease_out(t), alpha=1 - t * t)


def splinters(at: Point, size: float, colour: str) -> Iterator[Motion]:
    """They fly out all round, and fall."""

    def flight(index: int) -> Motion:
        way, far = tau * index / SPLINTERS, (80 + 70 * (index * 0.618 % 1)) * size

        def pose(t: float) -> Sprite:
            gone, height = far * motions.ease_out(t), 60 * size * sin(pi * t)
            place = shifted(at, cos(way) * gone, sin(way) * gone * 0.7 - height)
            fade = 1 - motions.ramp(t, 0.6, 1)
            return Sprite(GlassSplinter(colour), place, size, AIRBORNE, fade, index * 97 + 300 * t)

        return pose

    return map(flight, range(SPLINTERS))
