"""Boards, positions, puzzles and games as short codes that can be sent in a message."""

from game.storage.codes.contents import Shared, pack, unpack
from game.storage.codes.wrapping import BadCode, NoCode

__all__ = ["BadCode", "NoCode", "Shared", "pack", "unpack"]
