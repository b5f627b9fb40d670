"""A board or a position as it lies in an editor."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping
from dataclasses import replace
from typing import Any, ClassVar

from pygame import FRect, Vector2

from game.core.language import _
from game.core.machine import Position
from game.core.options import settle
from game.core.rulebook import Board, Rulebook
from game.match.moment import Moment
from game.match.setup import COLOURS, Player, Setup
from game.ui.motion import scene
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Point
from game.ui.table.table import Table

SHADOW = 18


class EditorPlan(ABC):
    places: Mapping[str, FRect]
    """What a tool can be used on, by the names that actions and complaints give them."""
    rounding: ClassVar[float] = 0.14
    """Of a mark on a place, as a share of its shorter side."""

    @abstractmethod
    def paint_ground(self, canvas: Canvas) -> None: ...

    def paint_pieces(self, canvas: Canvas) -> None:  # noqa: B027 (some have none)
        """What stands over the marks."""

    @abstractmethod
    def describe(self, place: str) -> str:
        """Its name, and what is on it."""

    def at(self, point: Point, dragging: bool = False) -> str | None:
        return next((name for name, rect in self.places.items() if rect.collidepoint(point)), None)

    def step(self, place: str, way: tuple[int, int]) -> str:
        """The next place in a direction, favouring those in line. At the edge it stays."""
        (x, y), remoteness = self.places[place].center, {}
        for name, rect in self.places.items():
            if (ahead := (Vector2(rect.center) - (x, y)).dot(way)) > 1:
                aside = (
                    max(rect.top - y, y - rect.bottom)
                    if way[0]
                    else max(rect.left - x, x - rect.right)
                )
                remoteness[name] = ahead + 3 * max(0, aside)
        return min(remoteness, key=remoteness.__getitem__, default=place)

    def in_reading_order(self) -> list[str]:
        places = self.places
        return sorted(places, key=lambda name: (round(places[name].centery), places[name].x))


class TablePlan(EditorPlan):
    """One that the game's own table paints."""

    def __init__(self, kind: type[Table[Any]], position: Position[Any], rect: FRect) -> None:
        board, count, options = kind.rules.terms_of(position)
        self.table = table = kind(Setup(kind.rules, board, seated(count), options, seed=0))
        table.arrange(replace(table.layout_for(FRect(0, 0, 1280, 720)), board=rect))
        self.moment, self.rect = Moment(position), rect

    @property
    def backdrop(self) -> Hashable:
        """What the table's unchanging picture depends on."""
        return self.table.setup.board, self.table.setup.colours

    def paint_ground(self, canvas: Canvas) -> None:
        key = "plan", self.table.rules.name, self.backdrop
        canvas.layer(key, self.rect.inflate(2 * SHADOW, 2 * SHADOW), self.table.painter.paint_board)

    def paint_pieces(self, canvas: Canvas) -> None:
        scene.draw(canvas, self.table.painter.scene(self.moment).values())


def laid_out(rules: Rulebook[Any], board: Board, phase: str) -> Position[Any]:
    """The opening with no rule applied, since the board may not yet be fit to play on."""
    return Position(rules, phase, rules.opening(board, board.seats[0], settle(rules.options, None)))


def colour_name(colour: str) -> str:
    return str(theme.LIVERIES[colour].label)


def seat_name(seat: int) -> str:
    return colour_name(COLOURS[seat - 1])


def seat_names(count: int) -> dict[int, str]:
    return {seat: seat_name(seat) for seat in range(1, count + 1)}


def seated(count: int) -> tuple[Player, ...]:
    """In the workshop, players go by their colours."""
    return tuple(map(Player, seat_names(count).values(), COLOURS))


def described(place: object, *things: object) -> str:
    # Translators: of a square or a space.
    words = ", ".join(map(str, filter(None, things))) or _("empty")
    return _("{place}: {things}").format(place=place, things=words)
