"""Telling the kinds of file apart, whatever they are called."""

import os
import re
from pathlib import Path
from typing import Any, NamedTuple

from game.core import document, positions
from game.core.document import FileError
from game.core.language import _
from game.core.machine import Position
from game.core.rulebook import Board, Rulebook
from game.rules import read_any_board, read_any_position
from game.storage import record


class GameBoard(NamedTuple):
    rules: Rulebook[Any]
    board: Board


def is_save(path: Path) -> bool:
    keys = _keys(document.read_text(path, record.MAX_BYTES))
    return "sandbar" in keys or (path.suffix.lower() == record.SUFFIX and "position" not in keys)


def is_position(text: str) -> bool:
    return "position" in _keys(text)


def is_start(text: str) -> bool:
    """Whether it is meant for a board or a position."""
    return bool({"position", "format"} & _keys(text))


def read(path: Path) -> record.Loaded | Position[Any] | GameBoard:
    """Raises `FileError` for a file that holds none of them."""
    from game.storage.archive import is_archive  # not on the way to the first frame

    if is_archive(path) and os.path.isfile(path):
        cause = _("This is no game or board. If it is an exported home, “sandbar import” takes it.")
        raise FileError(str(path), None, cause)
    if is_save(path):
        return record.load(path)
    return read_start(path)


def read_start(path: Path) -> Position[Any] | GameBoard:
    """A file that a new game can begin from."""
    return parse_start(start_text(path), str(path))


def start_text(path: Path) -> str:
    text = document.read_text(path, record.MAX_BYTES)
    return text if is_position(text) else document.read_text(path, document.MAX_BYTES)


def parse_start(text: str, source: str) -> Position[Any] | GameBoard:
    if is_position(text):
        return read_any_position(positions.parse(text, source))
    return GameBoard(*read_any_board(document.parse(text, source)))


def _keys(text: str) -> set[str]:
    """Found without parsing, so that a damaged file gets the message for its kind."""
    found = re.findall(r"^(sandbar|position|format) *:", document.tidy(text), re.M | re.I)
    return {key.lower() for key in found}
