"""A game in words."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, NamedTuple

from game.core import boards
from game.core.machine import Event, S
from game.core.rulebook import Board
from game.match.moment import Moment
from game.match.setup import Setup
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.fonts import Run, Text
from game.ui.table.offers import Choice, Command, Spot
from game.ui.table.view import View


class Prompt(NamedTuple):
    title: str
    text: Text
    choices: Sequence[Choice] = ()
    main: int | None = 0
    """Which choice is gold, and is pressed by Space and Enter."""
    standing: bool = False
    """Whether its buttons can be pressed even while steps play out."""
    arranged: Sequence[str] = ()
    """What is set out but not yet played, which no log tells. Each is spoken when it is new."""
    framed: Callable[[], str] = str
    """The move that is framed on the table, in words. It is only spoken."""

    @property
    def default(self) -> Command | None:
        return self.choices[self.main].command if self.choices and self.main is not None else None


class Line(NamedTuple):
    """A line of the log. One without a colour for its bullet is a heading."""

    text: Text
    colour: str | None = theme.MUTED


class Highlight(NamedTuple):
    """The game's best moment. The result shows the table as it then stood."""

    moment: Moment[Any]
    text: Text
    """One sentence, for parchment."""


class Coup(NamedTuple):
    """A big event, which the computer players may remark on. Seat 0 is nobody."""

    by: int
    against: int = 0


class Sequel(NamedTuple):
    """Another board for the same players to go on to."""

    label: str
    board: Board


class Result(NamedTuple):
    title: str
    text: Text
    columns: Sequence[str | Art]
    rows: Sequence[tuple[int, Sequence[str]]]
    """A seat and its figures, best first."""
    stars: int | None = None
    """Out of three, in a game that gives them."""
    highlight: Highlight | None = None
    sequel: Sequel | None = None


class Narration(ABC, Generic[S]):
    """Everything that a table writes or speaks. It needs no window."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup

    def subtitle(self, moment: Moment[S]) -> str:
        """How far the game has got, for the header and the library."""
        return boards.translated(self.setup.board.name)

    @abstractmethod
    def prompt(self, view: View[S]) -> Prompt:
        """Who is to do what; or, while steps play out, what is going on."""

    def coaching(self, moment: Moment[S]) -> Prompt | None:
        """A hint in the table's own words, for a move that is arranged before it is played."""
        return None

    def puzzle_task(self, moment: Moment[S], forced: bool) -> Text:
        """What a bundled puzzle asks, if the usual prompt would mislead. It may be a forced win."""
        return ""

    @abstractmethod
    def tell(self, moment: Moment[S]) -> Iterable[Line]:
        """The log's lines for the step that led to a moment."""

    def coup(self, event: Event) -> Coup | None:
        return None

    def describe(self, view: View[S], spot: Spot) -> Text:
        """What to say of a hovered spot that is no target. May be empty."""
        return ""

    def name_of(self, spot: Spot, moment: Moment[S]) -> str:
        """A spot's name, to be spoken."""
        return str(spot)

    def shown_with(self, view: View[S], spot: Spot) -> str:
        """What the table shows of a spot besides its note, to be spoken after that."""
        return ""

    @abstractmethod
    def read_out(self, moment: Moment[S]) -> Iterable[str]:
        """The whole position in sentences, for someone who cannot see it."""

    @abstractmethod
    def result(self, moment: Moment[S]) -> Result: ...


def named(setup: Setup, seat: int) -> Run:
    """A player's name in their colour, for dark backgrounds."""
    player = setup.player(seat)
    return Run(player.name, theme.LIVERIES[player.colour].text)


def inked(setup: Setup, seat: int) -> Run:
    """A player's name in bold, for parchment."""
    return Run(setup.player(seat).name, theme.INK)
