"""The boards that a user has put in their boards folder."""

import os
from pathlib import Path
from typing import Any, NamedTuple

from game.core import boards, document
from game.core.document import FileError
from game.core.resources import BOARDS
from game.core.rulebook import Board, Rulebook
from game.rules import GAMES
from game.storage.home import Home, portable_name, unused


class OwnBoards(NamedTuple):
    boards: dict[str, Board]
    """By their paths within the folder."""
    faults: list[str]
    """Including those of files that do not say which game they are for."""


def is_board_name(name: str) -> bool:
    return not name.startswith(".") and name.lower().removesuffix(".txt").endswith(
        (".yaml", ".yml")
    )


def board_files(home: Home) -> list[Path]:
    return sorted(path for path in home.boards.rglob("*") if is_board_name(path.name))


def is_bundled(path: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(BOARDS))


def new_path(home: Home, rules: Rulebook[Any], board: Board) -> Path:
    """After the game's name, a board's own cannot make it hidden, or a device on Windows."""
    return unused(home.boards / (portable_name(f"{rules.name} {board.name}") + ".yaml"))


def own_boards(home: Home, rules: Rulebook[Any]) -> OwnBoards:
    found = OwnBoards({}, [])
    for path in board_files(home):
        try:
            root = document.read(path)
            if root.field("game").word(GAMES) == rules.name:
                found.boards[path.relative_to(home.boards).as_posix()] = boards.read(rules, root)
        except FileError as error:
            found.faults.append(str(error))
    return found
