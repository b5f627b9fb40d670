"""How fast the pieces move."""

from math import inf
from typing import NamedTuple

from game.core.language import Phrase
from game.storage.settings import Settings


class Speed(NamedTuple):
    label: Phrase
    rate: float


SPEEDS = {
    "relaxed": Speed(Phrase("Relaxed"), 0.6),
    "normal": Speed(Phrase("Normal"), 1),
    "fast": Speed(Phrase("Fast"), 2),
    "instant": Speed(Phrase("Instant"), inf),
}


def rate_of(settings: Settings) -> float:
    return SPEEDS[speed_of(settings)].rate


def speed_of(settings: Settings) -> str:
    name = settings.get("speed", "normal")
    return name if name in SPEEDS else "normal"
