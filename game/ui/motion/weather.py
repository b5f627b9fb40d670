"""When the breeze blows that gives a table its quiet life."""

from game.ui.motion.life import CALM, Breeze

LASTS = 30
"""Seconds after the last input. From then on nothing is drawn, and the app rests."""
EASING = 1
RATE = 15
"""Pictures a second."""


class Weather:
    def __init__(self) -> None:
        self.focused = True
        self._time = self._touched = self._strength = 0.0
        self.breeze = CALM

    def touch(self) -> None:
        self._touched = self._time

    def advance(self, seconds: float, wanted: bool) -> None:
        self._time += seconds
        blowing = self.focused and self._time - self._touched < LASTS - EASING
        strength = self._strength + (seconds if blowing else -seconds) / EASING
        self._strength = min(1, max(0, strength)) if wanted else 0
        if not self._strength:
            self.breeze = CALM
        elif self._time - self.breeze.time >= 1 / RATE:
            self.breeze = Breeze(self._time, self._strength)
