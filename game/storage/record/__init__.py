"""A match as the text of a `.sandbar` file: its set-up, and then one action to a line."""

from game.storage.record.limits import FORMAT, LONGEST_SEED, MAX_BYTES, SUFFIX
from game.storage.record.reader import Loaded, NewerFormat, Summary, load, parse, peek
from game.storage.record.writer import write

__all__ = [
    "FORMAT",
    "LONGEST_SEED",
    "MAX_BYTES",
    "SUFFIX",
    "Loaded",
    "NewerFormat",
    "Summary",
    "load",
    "parse",
    "peek",
    "write",
]
