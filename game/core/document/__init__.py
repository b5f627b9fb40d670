"""Reading YAML so that every mistake can be reported with its file, line and cause.

Nothing is constructed from the YAML: every scalar stays text until its reader asks for a number,
so a name such as `No` or `1715` is read as typed, and no tag can run code.
"""

from game.core.document.node import Complaint, FileError, Node, Unreadable, excerpt
from game.core.document.parser import MAX_BYTES, MAX_VALUES, check_size, parse, read
from game.core.document.text import decode, read_bytes, read_text, tidy
from game.core.document.writer import write

__all__ = [
    "MAX_BYTES",
    "MAX_VALUES",
    "Complaint",
    "FileError",
    "Node",
    "Unreadable",
    "check_size",
    "decode",
    "excerpt",
    "parse",
    "read",
    "read_bytes",
    "read_text",
    "tidy",
    "write",
]
