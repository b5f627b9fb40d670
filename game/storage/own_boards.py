"""The boards that a user has put in their boards folder."""

from typing import Any, NamedTuple

from game.core import boards, document
from game.core.document import FileError
from game.core.rulebook import Board, Rulebook
from game.rules import GAMES
from game.storage.home import Home


class OwnBoards(NamedTuple):
    boards: dict[str, Board]
    """By their paths within the folder."""
    faults: list[str]
    """Including those of files that do not say which game they are for."""


def own_boards(home: Home, rules: Rulebook[Any]) -> OwnBoards:
    found = OwnBoards({}, [])
    for path in sorted(home.boards.rglob("*")):
        if path.name.startswith(".") or not path.name.lower().removesuffix(".txt").endswith(
            (".yaml", ".yml")
        ):
            continue
        try:
            root = document.read(path)
            if root.field("game").word(GAMES) == rules.name:
                found.boards[path.relative_to(home.boards).as_posix()] = boards.read(rules, root)
        except FileError as error:
            found.faults.append(str(error))
    return found
