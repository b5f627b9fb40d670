"""Where the spaces lie on the screen."""

from math import hypot

from pygame import FRect

from game.match.setup import Setup
from game.rules.flag.board import Board
from game.ui.paint.geometry import Point, around, shifted
from game.ui.table import woodwork
from game.ui.table.layout import GameLayout, Layout

# In the units of the looks. The board is seen from in front, so rows are closer than columns.
PITCH, ROW = 100, 71
CHIP_WIDTH, CHIP_DEPTH = 90, 66
# Room for the flags at the sides, a large pyramid on the top row, and the bottom row's edge.
BESIDE, ABOVE, BELOW = 104, 88, 52
LARGEST_UNIT = 1.5


class FlagLayout(GameLayout):
    def __init__(self, setup: Setup, frame: Layout) -> None:
        super().__init__(setup, frame)
        assert isinstance(setup.board, Board)
        self.grid = grid = setup.board.grid
        self.case = frame.board
        self.water = woodwork.inside_of(self.case)
        self.unit = min(
            self.water.width / (2 * grid.radius * PITCH + 2 * BESIDE),
            self.water.height / (2 * grid.radius * ROW + ABOVE + BELOW),
            LARGEST_UNIT,
        )
        """Layout units to one of a look's."""
        middle = shifted(self.water.center, 0, (ABOVE - BELOW) / 2 * self.unit)
        places = ((space, *grid.place(space)) for space in grid.names)
        self.centres = {
            space: shifted(middle, right * PITCH * self.unit, down * ROW * self.unit)
            for space, right, down in places
        }

    def near(self, space: int, right: float, down: float) -> Point:
        return shifted(self.centres[space], right * self.unit, down * self.unit)

    def offset(self, space: int, point: Point) -> Point:
        """The opposite of `near`."""
        x, y = self.centres[space]
        return (point[0] - x) / self.unit, (point[1] - y) / self.unit

    def face(self, space: int) -> FRect:
        return around(self.centres[space], CHIP_WIDTH * self.unit, CHIP_DEPTH * self.unit)

    def space_at(self, point: Point) -> int | None:
        def remoteness(space: int) -> float:
            right, down = self.offset(space, point)
            return hypot(right / CHIP_WIDTH, down / CHIP_DEPTH)

        nearest = min(self.centres, key=remoteness)
        return nearest if remoteness(nearest) < 0.66 else None
