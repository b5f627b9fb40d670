"""The settings for seeing and for the window, read so that a bad stored value does no harm."""

from math import inf

from game.storage.settings import Settings
from game.ui.system.pace import rate_of
from game.ui.system.window import Placement

CONTRAST, CALM = "high contrast", "reduced motion"
TEXT_SIZES = (100, 125, 150)


def text_size_of(settings: Settings) -> int:
    size = settings.get("text size", 100)
    return size if size in TEXT_SIZES else 100


def is_animated(settings: Settings) -> bool:
    return rate_of(settings) != inf and not settings.get(CALM, False)


def placement_of(settings: Settings) -> Placement:
    return Placement(
        _pair(settings.get("window", []), 200, 16_000),
        _pair(settings.get("window centre", []), -100_000, 100_000),
        settings.get("maximised", False),
        settings.get("full screen", False),
    )


def remember(settings: Settings, placement: Placement) -> None:
    keys = "window", "window centre", "maximised", "full screen"
    settings.update(dict(zip(keys, placement, strict=True)))


def _pair(stored: list[object], low: int, high: int) -> tuple[int, int] | None:
    match stored:
        case [int(x), int(y)] if low <= min(x, y) and max(x, y) <= high:
            return x, y
    return None
