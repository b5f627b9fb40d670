"""The quiet life of a table at rest: water moves and flags stir, for as long as a breeze blows."""

from collections.abc import Iterable, Iterator
from math import sin, tau
from typing import NamedTuple

from game.ui.motion.scene import Look, Sprite
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Point, shifted

STEPS = 4
"""A sway takes this many values each way, so that its poses are few and can be kept."""


class Breeze(NamedTuple):
    time: float
    strength: float
    """From 0 to 1. It rises and falls gradually, so that nothing jumps."""

    def sway(self, at: Point, period: float) -> float:
        """Between -1 and 1, and out of step for things in different places."""
        wave = sin(tau * self.time / period - at[0] / 90 - at[1] / 140)
        return round(wave * self.strength * STEPS) / STEPS


CALM = Breeze(0, 0)


class Wavelet(Look):
    bounds = (-18, -6, 36, 12)

    def paint(self, canvas: Canvas) -> None:
        crest = [(x, -2.2 * abs(sin(tau * (x + 15) / 30))) for x in range(-15, 16)]
        canvas.line([(x, -y - 1) for x, y in crest], "#e8fbffb0", 1.4)


def wavelets(places: Iterable[Point], breeze: Breeze, size: float = 1) -> Iterator[Sprite]:
    """Each rises out of the water at its place, drifts a little, and is gone."""
    for index, place in enumerate(places):
        age = (breeze.time / 4.2 + index * 0.618) % 1
        alpha = breeze.strength * sin(age * tau / 2) ** 2
        yield Sprite(Wavelet(), shifted(place, (age - 0.5) * 12 * size, 0), size, alpha=alpha)
