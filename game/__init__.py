"""Sandbar's public API. Whatever is not exported here may change between releases."""

from game.api import Bot, Position, bot, position, start
from game.core.machine import CHANCE, IllegalAction

__all__ = ["CHANCE", "Bot", "IllegalAction", "Position", "bot", "position", "start"]
