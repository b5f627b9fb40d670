"""Paints the map in its case."""

from pygame import FRect

from game.rules.island.board import Board
from game.ui.games.island.layout import IslandLayout
from game.ui.games.island.map import coast, scenery, tiles
from game.ui.paint.canvas import Canvas
from game.ui.table import woodwork
from game.ui.table.squares import Squares


def paint(canvas: Canvas, layout: IslandLayout) -> None:
    case, rim = layout.case, woodwork.RIM / 2
    woodwork.draw_case(canvas, case)
    paint_map(canvas, layout.board, layout.squares, layout.water)
    woodwork.draw_corners(canvas, case)
    layout.squares.paint_names(canvas, case.x + rim, case.bottom - rim - 1)


def paint_map(canvas: Canvas, board: Board, squares: Squares, water: FRect) -> None:
    """Everything under the territories."""
    land = set(board.terrain.squares(board.terrain.land))
    with canvas.clipped(water):
        coast.paint(canvas, board, squares, water)
        scenery.paint_sea_marks(canvas, board, squares, land)
        tiles.paint_grid(canvas, squares, land)
        if squares.side >= scenery.ROOM_FOR_SCENERY:
            scenery.paint_inland(canvas, board, squares)
            scenery.paint_groves(canvas, board, squares, land)
        tiles.paint(canvas, board, squares, land)
