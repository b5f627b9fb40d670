"""Ornaments on the map: hills, trees, palms, a compass and a serpent."""

from collections.abc import Iterator
from itertools import product

from game.core.grid import SIDES, Square
from game.rules.island.board import Board
from game.ui.games.island.map import outline, rivers
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Point, around, shifted
from game.ui.table.squares import Squares

SEA_MARKS = (Art("common/compass", tint="#d8f7efc0"), Art("common/serpent", tint="#d8f7efb0"))
ROOM_FOR_SCENERY = 26
SCENERY = ("hills", "trees", "hills", "palms", "trees")


def paint_inland(canvas: Canvas, board: Board, squares: Squares) -> None:
    """Trees and hills stand where four plain squares meet, clear of their numbers."""
    terrain = board.terrain
    plain = set(terrain.squares(terrain.land & ~terrain.chests & ~terrain.anchorages))
    taken = {corner for side in board.rivers | board.fords for corner in rivers.ends(side)}
    for corner in sorted(plain):
        if corner not in taken and plain.issuperset(outline.touching(corner)):
            taken.update(corner.step(way) for way in SIDES)
            name = SCENERY[(corner.file * 3 + corner.rank * 5 + corner.rank // 4) % len(SCENERY)]
            picture = Art(f"island/map-{name}", flipped=outline.ripple(corner) > 0)
            canvas.picture(picture, around(outline.place(squares, corner), squares.side * 0.6))


def paint_groves(canvas: Canvas, board: Board, squares: Squares, land: set[Square]) -> None:
    """Palms grow at the heads of bays, on ground that belongs to no square."""
    mouths = {corner for side in board.rivers | board.fords for corner in rivers.ends(side)}
    for ring in outline.borders(land):
        for corner in ring:
            wet = [square for square in outline.touching(corner) if square not in land]
            if len(wet) == 1 and wet[0] not in board.lakes and corner not in mouths:
                dx, dy = outline.towards(corner, wet)
                at = outline.place(squares, shifted(corner, 0.16 * dx, 0.16 * dy + 0.12))
                canvas.picture(
                    Art("island/map-palms", flipped=dx < 0), around(at, squares.side * 0.72)
                )


def paint_sea_marks(canvas: Canvas, board: Board, squares: Squares, land: set[Square]) -> None:
    """A compass and a serpent, where the sea has room for them."""
    sea = set(board.grid.squares()) - land - board.lakes
    for mark, at in zip(SEA_MARKS, _open_water(sea, land), strict=False):
        canvas.picture(mark, around(outline.place(squares, at), squares.side * 1.3))


def _open_water(sea: set[Square], land: set[Square]) -> Iterator[Point]:
    """Places well apart and clear of the beaches, the roomiest first."""
    shores = {
        corner: land & {corner.step(way) for way in product(range(-2, 2), range(-2, 2))}
        for corner in sorted(sea)
        if sea.issuperset(outline.touching(corner))
    }
    used: list[outline.Corner] = []
    for corner in sorted(shores, key=lambda corner: len(shores[corner])):
        if len(shores[corner]) <= 4 and all(corner.gap(other) > 4 for other in used):
            used.append(corner)
            dx, dy = outline.towards(corner, shores[corner])
            yield shifted(corner, -0.3 * dx, -0.3 * dy)
