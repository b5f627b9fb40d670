"""A game in motion."""

from typing import Generic

from pygame import FRect

from game.core.machine import Event, S
from game.match.moment import Moment
from game.match.setup import Setup
from game.ui.motion import motions
from game.ui.motion.scene import Sprite
from game.ui.motion.timeline import GLIDE, Clip
from game.ui.table.layout import L


class Animation(Generic[S, L]):
    """Fills in the clip of the step that led to a moment. There is a new one for each step."""

    def __init__(self, layout: L, setup: Setup, moment: Moment[S], clip: Clip) -> None:
        self.layout, self.setup, self.moment, self.clip = layout, setup, moment, clip
        self.time = 0.0
        """It runs on as the step's events follow one another."""

    def play(self, event: Event) -> None:
        """Adds an event's motions and sounds. Unless a game does more, its pieces just glide."""
        self.clip.last_until(GLIDE)

    def fountain(self, sprite: Sprite, area: FRect) -> float:
        """Throws up copies of a sprite, for a win. Returns the time at which the last is gone."""
        flights = enumerate(motions.fountain(sprite, area))
        return max(self.clip.effect(flight, self.time + i * 0.015, 0.9) for i, flight in flights)
