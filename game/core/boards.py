"""Finding board files, and the keys that all of them share."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from os import PathLike
from os.path import isfile
from pathlib import Path
from typing import Any, NamedTuple

from game.core import document
from game.core.document import Node
from game.core.language import _, pgettext, suggest
from game.core.resources import BOARDS
from game.core.rulebook import Board, Rulebook, check_players

FORMAT = 1
_COPY, _BASED_ON = " II", "Based on "


class BoardFile(NamedTuple):
    name: str
    about: str
    fields: dict[str, Node]


def open_board(root: Node, required: Iterable[str], optional: Iterable[str] = ()) -> BoardFile:
    """The shared keys read, and a game's own keys checked, for its `read_board` to go on from."""
    fields = root.fields(["format", "game", "name", *required], ["about", *optional])
    about = fields["about"].text() if "about" in fields else ""
    return BoardFile(fields["name"].text(), about, fields)


def bundled(rules: Rulebook[Any]) -> list[str]:
    """The names of the boards that come with a game."""
    return sorted(path.stem for path in (BOARDS / rules.name).glob("*.yaml"))


def translated(words: str) -> str:
    """A name in a board, to be shown. Only those that come with the app have translations."""
    original = words.removesuffix(_COPY)
    return pgettext("board", original) + words[len(original) :]


def about(rules: Rulebook[Any], board: Board) -> str:
    """What is said about a board, to be shown."""
    original = board.about.removeprefix(_BASED_ON).removesuffix(".")
    if board.about.startswith(_BASED_ON) and original in titles(rules):
        return _("Based on {board}.").format(board=translated(original))
    retell = rules.new_board and rules.new_board.retell
    return (retell and retell(board.about)) or translated(board.about)


def titles(rules: Rulebook[Any]) -> dict[str, str]:
    """The bundled boards' names, by their titles, which are what the logbook keeps."""
    return {_bundled_board(rules, name).name: name for name in bundled(rules)}


def choose(rules: Rulebook[Any], board: str | PathLike[str] | None, players: int | None) -> Board:
    """A bundled board by name, a board file by path, or the standard board for the players."""
    if players is not None:
        check_players(players, rules.seats, str(rules.title))
    if board is None:
        return _bundled_board(rules, rules.standard_board(players or rules.seats[0]))
    if not isinstance(board, str | PathLike):
        raise ValueError(_("A board is a name or a path, not {board}.").format(board=repr(board)))
    if board in bundled(rules):
        return _bundled_board(rules, str(board))
    path = Path(board)
    if not path.suffix and len(path.parts) <= 1 and not isfile(path):
        raise ValueError(
            _("{game} has no board “{board}”. {advice}").format(
                game=rules.title, board=board, advice=suggest(board, bundled(rules))
            )
        )
    return read(rules, document.read(path))


def read(rules: Rulebook[Any], root: Node) -> Board:
    version = root.field("format")
    if version.number(1, 999_999) > FORMAT:
        raise version.error(
            _("This board is in format {format}, which needs a newer Sandbar.").format(
                format=version.text()
            )
        )
    game = root.field("game")
    if game.keyword() != rules.name:
        raise game.error(
            _("This board is for “{found}”, not “{wanted}”.").format(
                found=game.text(), wanted=rules.name
            )
        )
    return rules.read_board(root)


def write(rules: Rulebook[Any], board: Board) -> dict[str, object]:
    about = {"about": board.about} if board.about else {}
    return {
        "format": FORMAT,
        "game": rules.name,
        "name": board.name,
        **about,
        **rules.write_board(board),
    }


def undescribed(board: Any) -> Board:
    """For a generated one that is to be edited, and would soon belie what is said about it."""
    plain: Board = replace(board, about="")
    return plain


def copy_of(board: Any) -> Board:
    """It has another name, since records know a board by that. Like any file, it is in English."""
    copy: Board = replace(board, name=board.name + _COPY, about=f"{_BASED_ON}{board.name}.")
    return copy


@cache
def _bundled_board(rules: Rulebook[Any], name: str) -> Board:
    return read(rules, document.read(BOARDS / rules.name / f"{name}.yaml"))
