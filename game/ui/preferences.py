"""The settings for seeing and hearing, read so that a bad stored value does no harm."""

from game.match.settings import Settings

CONTRAST, CALM = "high contrast", "reduced motion"
TEXT_SIZES = (100, 125, 150)


def text_size_of(settings: Settings) -> int:
    size = settings.get("text size", 100)
    return size if size in TEXT_SIZES else 100


def window_size_of(settings: Settings) -> tuple[int, int] | None:
    match settings.get("window", []):
        case [int(width), int(height)] if 320 <= width <= 16_000 and 200 <= height <= 16_000:
            return width, height
    return None
