"""What scripts and bots may rely on."""

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any, Protocol

from game.bots import ComputerPlayer
from game.core import boards, positions
from game.core.language import _
from game.rules import read_any_position, rules_named


class Position(Protocol):
    """One moment of a game. It never changes, and holds no secret and no random generator."""

    @property
    def to_act(self) -> int | None:
        """The seat (from 1) that must decide, `CHANCE`, or `None` when the game is over."""

    @property
    def winners(self) -> tuple[int, ...]:
        """The winning seats. Empty before the end, and after a draw or a lost solo game."""

    def legal(self) -> list[str]:
        """The actions possible now, or the outcomes when chance is due, in a stable order."""

    def odds(self) -> dict[str, float]:
        """Each outcome's probability when chance is due; otherwise empty."""

    def after(self, action: str) -> "Position":
        """The next position. Raises `IllegalAction` with the rule that forbids the action."""

    def snapshot(self) -> dict[str, Any]:
        """The position as plain data, ready for JSON."""

    def text(self) -> str:
        """The whole position, with its game, board and options, for `position` to read."""


class Bot(Protocol):
    """A computer player, for any of the games."""

    def choose(self, position: Position) -> str:
        """A legal action for the seat to act. Raises `ValueError` when no seat is to act."""


class Puzzle(Protocol):
    """A position in which there is a right action to find."""

    @property
    def id(self) -> str:
        """The same in every release."""

    @property
    def position(self) -> Position: ...

    @property
    def answers(self) -> list[str]:
        """Every right first action: at least one, and never all the legal ones."""

    @property
    def turns(self) -> int | None:
        """N if the task is to force a win within N of one's own turns; otherwise None."""


def bot(level: int | str, seed: int | None = None) -> Bot:
    """A computer player of a level from 1 to 9, or `deckhand` (2), `mate` (6) or `captain` (9)."""
    return ComputerPlayer(level, seed)


def position(text: str) -> Position:
    """The position that a text describes. One that is cut off or impossible raises `ValueError`."""
    return read_any_position(positions.parse(text, _("Position")))


def puzzles(name: str) -> Sequence[Puzzle]:
    """A game's puzzles, the easiest first. An unknown game raises `ValueError`."""
    from game.match.puzzle import bundled  # not on the way to the first frame

    return list(bundled(rules_named(name).name))


def start(
    name: str,
    players: int | None = None,
    board: str | PathLike[str] | None = None,
    options: Mapping[str, object] | None = None,
) -> Position:
    """The opening position of a game. A bad argument or board raises `ValueError`.

    `board` is a bundled board's name or the path of a board file. `players` defaults to the
    fewest that the game and the board allow.
    """
    rules = rules_named(name)
    return rules.start(boards.choose(rules, board, players), players, options)
