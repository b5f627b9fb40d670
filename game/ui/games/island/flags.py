"""A crew's flag, and a crew's badge."""

from math import sin, sqrt, tau

from pygame import FRect

from game.ui.motion.looks import emblem
from game.ui.motion.scene import Look
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Point, around

HOIST, FLY, TOP, DROP = -36, 80, -38, 52


class CrewFlag(Look):
    """On its pole, which stands at (-38, 48)."""

    colour: str
    sway: float = 0

    def paint(self, canvas: Canvas) -> None:
        livery, shares = theme.LIVERIES[self.colour], [i / 14 for i in range(15)]
        top = [(HOIST + FLY * t, TOP + self._billow(t)) for t in shares]
        notch = HOIST + FLY - 11, TOP + DROP / 2 + self._billow(0.86)
        cloth = [*top, notch, *((x, y + DROP) for x, y in reversed(top))]
        canvas.polygon(cloth, None, theme.KEYLINE, 8)
        canvas.box(FRect(-44, -42, 12, 91), theme.KEYLINE, 5)
        canvas.polygon(cloth, (livery.light, livery.mid, livery.mid), theme.INK, 3)
        middle = HOIST + FLY * 0.44, TOP + DROP / 2 + self._billow(0.44) / 2
        canvas.picture(emblem(self.colour), around(middle, 38))
        canvas.box(FRect(-42, -41, 8, 88), ("#c08a4c", "#6a3c1c"), 3, theme.INK, 2)
        canvas.disc((-38, -43), 6.5, theme.BRASS, theme.INK, 2)

    def _billow(self, along: float) -> float:
        """Nothing at the pole, and most at the free end."""
        return 6 * sqrt(along) * sin(tau * along * 0.9 + 1.3 * self.sway + 3)


def paint_badge(canvas: Canvas, colour: str, at: Point, radius: float) -> None:
    canvas.disc(at, radius + 1, theme.INK)
    canvas.disc(at, radius, theme.LIVERIES[colour].mid, theme.KEYLINE)
    canvas.picture(emblem(colour), around(at, radius * 1.35))
