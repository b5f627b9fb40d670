"""A board or a position that is being worked on, with what its reader has against it."""

from contextlib import suppress
from typing import Any, NamedTuple

from game.core import boards, document, positions
from game.core.document import Complaint, FileError
from game.core.language import _
from game.core.machine import Position
from game.core.options import Value
from game.core.rulebook import Board, Rulebook
from game.rules import read_any_board, read_any_position

Subject = Board | Position[Any]


class Sketch(NamedTuple):
    rules: Rulebook[Any]
    subject: Subject
    """It can be drawn whatever the complaints, but played only if there are none."""
    text: str
    complaints: tuple[Complaint, ...]

    @property
    def is_position(self) -> bool:
        return isinstance(self.subject, Position)

    @property
    def board(self) -> Board:
        if isinstance(self.subject, Position):
            return self.rules.terms_of(self.subject).board
        return self.subject

    def reworded(self) -> "Sketch":
        """With its complaints in the language now in use."""
        return read(self.text, "", self.is_position) if self.complaints else self

    def opening(self, players: int | None = None) -> Position[Any]:
        if isinstance(self.subject, Position):
            return self.subject
        return self.rules.start(self.subject, players, None)


def sketch_of(rules: Rulebook[Any], subject: Subject) -> Sketch:
    """It is written out and read again, so a change need not mend what the reader derives.

    Raises `FileError` if it is past reading.
    """
    if isinstance(subject, Position):
        return read(subject.text(), _("Position"), is_position=True)
    return read(document.write(boards.write(rules, subject)), _("Board"), is_position=False)


def read(text: str, source: str, is_position: bool) -> Sketch:
    complaints: list[Complaint] = []
    if is_position:
        position = read_any_position(positions.parse(text, source, complaints))
        return Sketch(position.rules, position, text, tuple(complaints))
    root = document.parse(document.check_size(text, source), source, complaints=complaints)
    rules, board = read_any_board(root)
    return Sketch(rules, board, text, tuple(complaints))


def tidy_file(rules: Rulebook[Any], board: Board) -> str:
    """Without the keys that only say what would be taken for granted."""
    data = boards.write(rules, board)
    for key in [*data]:
        shorter = {each: value for each, value in data.items() if each != key}
        with suppress(FileError):
            if boards.read(rules, document.parse(document.write(shorter), key)) == board:
                data = shorter
    return document.write(data)


def with_option(position: Position[Any], name: str, value: Value) -> Subject:
    options = position.rules.terms_of(position).options | {name: value}
    text = document.write(positions.write(position) | {"options": options})
    return read(text, _("Position"), is_position=True).subject
