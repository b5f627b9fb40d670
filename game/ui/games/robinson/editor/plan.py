"""The field in an editor, and the tools that a board and a position both have."""

from collections.abc import Callable, Collection, Hashable
from functools import partial

from pygame import FRect

from game.core.grid import Square, square_in
from game.core.language import _
from game.core.machine import Position
from game.rules.robinson.cards import MEMBERS, NAMES
from game.rules.robinson.state import State
from game.ui.editor.dials import Result
from game.ui.editor.pages import Tool
from game.ui.editor.plan import TablePlan, described
from game.ui.games.robinson import RobinsonTable, pieces
from game.ui.games.robinson.layout import RobinsonLayout
from game.ui.motion import scene
from game.ui.motion.scene import Look, Sprite
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around

IN_A_TOOL = (0, 38), 0.92


class CampSquare(Look):
    """With the letter that a board file, and so a complaint, gives it."""

    def paint(self, canvas: Canvas) -> None:
        canvas.box(around((0, 0), 90), "#f6ebc8b8", 12, theme.SOFT_INK, 3)
        canvas.text("F", theme.NUMBER.sized(36).tinted(theme.SOFT_INK), (-29, -24), "centre")


class FieldPlan(TablePlan):
    def __init__(
        self, position: Position[State], rect: FRect, camp: Collection[Square] = ()
    ) -> None:
        super().__init__(RobinsonTable, position, rect)
        assert isinstance(self.table.game_layout, RobinsonLayout)
        self._squares, self._state, self._camp = (
            self.table.game_layout.squares,
            position.state,
            camp,
        )
        self.places = {str(each): self._squares.cell(each) for each in self._squares.grid.squares()}

    @property
    def backdrop(self) -> Hashable:
        return self._squares.grid

    def paint_ground(self, canvas: Canvas) -> None:
        super().paint_ground(canvas)
        size = self._squares.side / 100
        scene.draw(
            canvas, (Sprite(CampSquare(), self._squares.centre(each), size) for each in self._camp)
        )

    def describe(self, place: str) -> str:
        square = square_in(place)
        return described(
            place,
            square in self._camp and _("Starting square"),
            square in self._state.pirates and _("Pirate"),
            NAMES.get(self._state.members().get(square, "")),
        )


def pirate_tool(put: Callable[[str], Result], clear: Callable[[str], Result]) -> Tool:
    sprite = Sprite(pieces.Figure("pirate-1", pieces.PIRATES_BASE), *IN_A_TOOL)
    about = _("Click or drag to put pirates down. Click one again to take it away.")
    return Tool("pirate", _("Pirate"), about, sprite, put, clear, digit=7)


def member_tools(
    about: str, put: Callable[[str, str], Result], clear: Callable[[str], Result] | None = None
) -> list[Tool]:
    """`put` is given a member and a square."""
    return [
        Tool(
            member,
            str(NAMES[member]),
            about,
            Sprite(pieces.figure_of(member, "red"), *IN_A_TOOL),
            partial(put, member),
            clear,
            drags=False,
            digit=digit,
        )
        for digit, member in enumerate(MEMBERS, 1)
    ]
