"""A square board on the screen."""

from math import floor

from pygame import FRect

from game.core.grid import Grid, Square, file_name
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Point, around


class Squares:
    def __init__(self, grid: Grid, room: FRect) -> None:
        self.grid = grid
        self.side = min(room.width / grid.files, room.height / grid.ranks)
        self.rect = around(room.center, self.side * grid.files, self.side * grid.ranks)

    def centre(self, square: Square) -> Point:
        return (
            self.rect.x + (square.file + 0.5) * self.side,
            self.rect.bottom - (square.rank + 0.5) * self.side,
        )

    def cell(self, square: Square) -> FRect:
        return around(self.centre(square), self.side)

    def at(self, point: Point) -> Square | None:
        file = floor((point[0] - self.rect.x) / self.side)
        square = Square(file, floor((self.rect.bottom - point[1]) / self.side))
        return square if self.grid.holds(square) else None

    def paint_names(self, canvas: Canvas, left: float, below: float) -> None:
        """The ranks at one x and the files at one y."""
        style = theme.NUMBER.sized(min(13, self.side * 0.5))
        ranks = [(str(n + 1), (left, self.centre(Square(0, n))[1])) for n in range(self.grid.ranks)]
        files = [
            (file_name(n), (self.centre(Square(n, 0))[0], below)) for n in range(self.grid.files)
        ]
        for name, at in ranks + files:
            canvas.box(around(at, 15, 12), "#38200f", 4)  # or the brass corners would hide it
            canvas.text(name, style, at, "centre", 15)
