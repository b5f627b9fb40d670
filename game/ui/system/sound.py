"""Plays the sounds in assets/sounds, where each has a few takes: `dice-1.wav`, `dice-2.wav`."""

import random
from contextlib import suppress
from functools import cached_property
from math import inf
from time import monotonic

import pygame

from game.core.resources import ASSETS
from game.storage.settings import Settings
from game.ui.system import desktop

SOUNDS = ASSETS / "sounds"
DEFAULT_VOLUME, FULL_VOLUME = 7, 10
INSTANT = 0.08
"""Seconds. Copies of a sound that start closer together would be heard as one loud one."""


class Speaker:
    """Nothing depends on hearing it, so whatever cannot be played is passed over in silence."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._random = random.Random()
        self._takes: dict[str, list[pygame.mixer.Sound]] = {}
        self._latest: dict[str, tuple[float, pygame.mixer.Sound]] = {}

    def play(self, name: str) -> None:
        volume = min(FULL_VOLUME, self._settings.get("volume", DEFAULT_VOLUME))
        if volume <= 0 or self._settings.get("muted", False) or not self._has_device:
            return
        if name not in self._takes:
            self._takes[name] = _load(name)
        takes = self._takes[name]
        began, previous = self._latest.get(name, (-inf, None))
        if not takes or monotonic() - began < INSTANT:
            return
        take = self._random.choice([each for each in takes if each is not previous] or takes)
        # The curve makes the steps of the setting sound more even than a straight line would.
        take.set_volume((volume / FULL_VOLUME) ** 1.5 * self._random.uniform(0.88, 1))
        take.play()
        self._latest[name] = monotonic(), take

    @cached_property
    def _has_device(self) -> bool:
        """Starts the mixer. It is tried only once, because failing can be slow."""
        if desktop.lacks_speakers():
            return False
        try:
            pygame.mixer.init(buffer=1024)  # the mixer wakes for every buffer, even a silent one
        except (pygame.error, NotImplementedError):  # the second, if pygame was built without it
            return False
        pygame.mixer.set_num_channels(16)
        return True


def _load(name: str) -> list[pygame.mixer.Sound]:
    takes = []
    for path in sorted(SOUNDS.glob(f"{name}-*.wav")):
        with suppress(pygame.error, OSError):
            takes.append(pygame.mixer.Sound(path))
    return takes
