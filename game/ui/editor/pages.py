"""What a game gives the workshop: pages on which to change its boards and its positions."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from pygame import FRect

from game.core.language import Phrase, _
from game.core.machine import Position
from game.core.rulebook import Board
from game.ui.editor.dials import Result, Row
from game.ui.editor.plan import EditorPlan
from game.ui.motion.scene import Look, Sprite
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.workshop.sketch import Subject

V = TypeVar("V")
"""A board, or a position."""


class Tool(NamedTuple):
    key: str
    label: str
    about: str
    sprite: Sprite
    """100 units square, round (0, 0)."""
    put: Callable[[str], Result]
    """It is given the name of a place."""
    lift: Callable[[str], Result] | None = None
    """What a stroke does instead, if it begins where `put` would change nothing."""
    drags: bool = True
    digit: int | None = None
    caption: str | None = None
    """What stands under its picture, if not its label."""


class Glyph(Look):
    icon: str

    def paint(self, canvas: Canvas) -> None:
        canvas.icon(self.icon, (0, 0), 62, theme.TEXT)


def eraser(about: str, erase: Callable[[str], Result]) -> Tool:
    return Tool("eraser", _("Eraser"), about, Sprite(Glyph("eraser"), (0, 0)), erase, digit=0)


class Page(ABC, Generic[V]):
    """It is asked afresh after every change, and itself remembers only how it is being used."""

    key: ClassVar[str]
    title: ClassVar[Phrase]

    @abstractmethod
    def dials(self, subject: V) -> Sequence[Row]: ...


class MapPage(Page[V]):
    """The board itself, to be painted on."""

    key = "map"
    tools_across: ClassVar[int] = 0
    """Unless it is given, each row of tools fills the width."""

    @abstractmethod
    def tools(self, subject: V) -> Sequence[Sequence[Tool]]:
        """In rows."""

    @abstractmethod
    def plan(self, subject: V, rect: FRect, tool: str, settled: V) -> EditorPlan:
        """`settled` lags behind while the hand is busy, for whatever is slow to paint."""


class Leaflet(NamedTuple):
    """One of a page's cards, with its own dials under it."""

    key: str
    look: Look
    dials: Sequence[Row]
    faded: bool = False
    choose: Callable[[], Result] | None = None
    label: str = ""
    chosen: bool = False


class CardsPage(Page[V]):
    key = "cards"
    about: ClassVar[Phrase]
    across: ClassVar[int]

    @abstractmethod
    def leaflets(self, subject: V) -> Sequence[Leaflet]: ...


class GameEditor(NamedTuple):
    """`game.ui.games.NAME.editor` holds it as `EDITOR`. Each list of pages begins with the map."""

    blank: Callable[[], Board]
    board_pages: Callable[[Any], Sequence[Page[Any]]]
    at_rest: Callable[[Position[Any]], Position[Any]]
    """The nearest position that its pages can show."""
    position_pages: Callable[[Any], Sequence[Page[Any]]]
    players: Callable[[Position[Any], int], Position[Any]] | None = None
    """For a game whose boards take several numbers of players."""

    def pages(self, subject: Subject) -> Sequence[Page[Any]]:
        make = self.position_pages if isinstance(subject, Position) else self.board_pages
        return make(subject)
