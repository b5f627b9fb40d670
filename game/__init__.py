"""Sandbar's public API. Whatever is not exported here may change between releases."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "CHANCE",
    "Bot",
    "IllegalAction",
    "Position",
    "Puzzle",
    "bot",
    "position",
    "puzzles",
    "start",
]

if TYPE_CHECKING:
    from game.api import Bot, Position, Puzzle, bot, position, puzzles, start
    from game.core.machine import CHANCE, IllegalAction
else:
    # Imported on use, so that the app's start has control before anything slow has been loaded.

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        module = "game.core.machine" if name in ("CHANCE", "IllegalAction") else "game.api"
        return globals().setdefault(name, getattr(import_module(module), name))

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
