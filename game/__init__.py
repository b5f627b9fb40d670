"""Sandbar's public API. Whatever is not exported here may change between releases."""

from game.api import Position, start
from game.core.machine import CHANCE, IllegalAction

__all__ = ["CHANCE", "IllegalAction", "Position", "start"]
