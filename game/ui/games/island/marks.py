"""What is lit on the map: the last placing, the targets, and what one would enclose."""

from game.core.grid import Square
from game.match.setup import Setup
from game.rules.island import events as on
from game.rules.island.state import State
from game.ui import widgets
from game.ui.games.island.layout import IslandLayout
from game.ui.games.island.map import territory, tiles
from game.ui.games.island.previews import claimed
from game.ui.games.island.spots import DICE, ChestSlot
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.table.squares import Squares
from game.ui.table.view import View


def paint(canvas: Canvas, layout: IslandLayout, setup: Setup, view: View[State]) -> None:
    squares, hover = layout.squares, view.hover
    _paint_last_placing(canvas, squares, view)
    _paint_targets(canvas, layout, view)
    if view.phase == "place" and isinstance(hover, Square) and view.offer_at(hover):
        _paint_enclosure(
            canvas, layout, claimed(view.state, hover), setup.player(view.state.seat).colour
        )
    if isinstance(hover, ChestSlot) and isinstance(hover.chest, Square):
        canvas.disc(squares.centre(hover.chest), squares.side * 0.75, None, "#ffffff", 3)
    if view.offer_at(DICE):
        widgets.dice_cup(canvas, layout.dice_place, 22, hover == DICE)


def _paint_last_placing(canvas: Canvas, squares: Squares, view: View[State]) -> None:
    placings = (each for each in view.moment.events_back() if isinstance(each, on.CounterPlaced))
    if last := next(placings, None):
        centre, radius = squares.centre(last.square), squares.side * 0.5
        canvas.disc(centre, radius + 1, None, theme.INK, 4.5)
        canvas.disc(centre, radius, None, "#ffffff", 2.5)


def _paint_targets(canvas: Canvas, layout: IslandLayout, view: View[State]) -> None:
    targets = [offer.target for offer in view.offers if isinstance(offer.target, Square)]
    for square in targets:
        tiles.paint_lit(canvas, layout.board, layout.squares, square, square == view.hover)
    # Amber alone is lost among the counters in greyscale, and beside the yellow crew.
    for cell in map(layout.squares.cell, targets):
        canvas.box(cell.inflate(7, 7), None, 10, theme.INK, 6)
        canvas.box(cell.inflate(4, 4), None, 8.5, "#ffffff", 3)


def _paint_enclosure(canvas: Canvas, layout: IslandLayout, area: list[Square], colour: str) -> None:
    for square in area:
        territory.paint_claim(canvas, layout.squares, square, colour)
        if square in layout.chest_slots:
            canvas.picture(Art("common/chest-open"), layout.squares.cell(square), keyline=1.2)
