"""Sandbar's public API. Whatever is not exported here may change between releases."""

from game.api import Bot, Position, Puzzle, bot, position, puzzles, start
from game.core.machine import CHANCE, IllegalAction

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
