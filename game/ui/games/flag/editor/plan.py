"""The spaces in an editor, and the tools that both its pages have."""

from collections.abc import Callable, Hashable
from functools import partial

from pygame import FRect

from game.core.language import Phrase, _
from game.core.machine import Position
from game.match.setup import COLOURS
from game.rules.flag.board import LARGE, MEDIUM, SMALL
from game.rules.flag.state import State
from game.ui.editor.dials import Result
from game.ui.editor.pages import Tool
from game.ui.editor.plan import TablePlan, described, seat_name
from game.ui.games.flag import FlagTable, backdrop, pieces
from game.ui.games.flag.layout import FlagLayout
from game.ui.motion.scene import Look, Sprite
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Point, oval

SIZES = {
    # Translators: each size stands under a tool’s picture. Room for about 8 letters.
    SMALL: Phrase("Small", "pyramid size"),
    MEDIUM: Phrase("Medium", "pyramid size"),
    LARGE: Phrase("Large", "pyramid size"),
}
_PYRAMIDS = {
    SMALL: Phrase("{colour}’s small pyramid"),
    MEDIUM: Phrase("{colour}’s medium pyramid"),
    LARGE: Phrase("{colour}’s large pyramid"),
}


class FlagPlan(TablePlan):
    rounding = 0.5

    def __init__(self, position: Position[State], rect: FRect) -> None:
        super().__init__(FlagTable, position, rect)
        assert isinstance(self.table.game_layout, FlagLayout)
        self._layout, self._state = self.table.game_layout, position.state
        self.places = {
            name: self._layout.face(each) for each, name in self._layout.grid.names.items()
        }

    @property
    def backdrop(self) -> Hashable:
        return None

    def paint_ground(self, canvas: Canvas) -> None:
        super().paint_ground(canvas)
        backdrop.paint_chips(canvas, self._layout, self.table.setup, self._state)

    def at(self, point: Point, dragging: bool = False) -> str | None:
        """A drag that only brushes the water beside a space leaves it alone."""
        if dragging:
            return super().at(point)
        return self._layout.grid.names.get(self._layout.space_at(point) or 0)

    def describe(self, place: str) -> str:
        state, space = self._state, self._layout.grid.named[place]
        pyramid, owner = state.pyramid_on(space), state.board.whose_home(space)
        return described(
            place,
            not space & state.spaces and _("Hole"),
            owner and home_of(owner),
            pyramid and _pyramid_of(*pyramid),
        )


class Gap(Look):
    def paint(self, canvas: Canvas) -> None:
        canvas.polygon(oval((0, 0), 44, 32), ("#03101c", "#125470"), "#5fd3c6", 4)
        canvas.line(oval((0, 4), 24, 15), "#5fd3c680", 3)


def home_of(seat: int) -> str:
    # Translators: {colour} is a player, who goes by a colour’s name: Red.
    return _("{colour}’s home").format(colour=seat_name(seat))


def _pyramid_of(seat: int, size: int) -> str:
    return str(_PYRAMIDS[size]).format(colour=seat_name(seat))


def pyramid_tools(
    seat: int, put: Callable[[int, int, str], Result], clear: Callable[[str], Result]
) -> list[Tool]:
    """`put` is given a seat, a size and a space."""
    return [
        Tool(
            f"pyramid {seat} {size}",
            _pyramid_of(seat, size),
            _("Click a space to put one there, and click again to take it away."),
            Sprite(
                pieces.Glass(COLOURS[seat - 1], size, standing=False),
                (0, 6 + 7 * size),
                1.25 - 0.09 * size,
            ),
            partial(put, seat, size),
            clear,
            digit=3 * (seat - 1) + size,
            caption=str(SIZES[size]),
        )
        for size in SIZES
    ]


def hole_tool(remove: Callable[[str], Result], clear: Callable[[str], Result]) -> Tool:
    about = _("Click a space to sink it, and click again to bring it back.")
    # Translators: a removed space. Room for about 8 letters.
    return Tool("hole", _("Hole"), about, Sprite(Gap(), (0, 0)), remove, clear)
