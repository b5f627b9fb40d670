"""How fast the pieces move."""

from math import inf
from typing import NamedTuple

from game.core.language import _
from game.match.settings import Settings


class Speed(NamedTuple):
    label: str
    rate: float


SPEEDS = {
    "relaxed": Speed(_("Relaxed"), 0.6),
    "normal": Speed(_("Normal"), 1),
    "fast": Speed(_("Fast"), 2),
    "instant": Speed(_("Instant"), inf),
}


def rate_of(settings: Settings) -> float:
    return SPEEDS[speed_of(settings)].rate


def speed_of(settings: Settings) -> str:
    name = settings.get("speed", "normal")
    return name if name in SPEEDS else "normal"
