"""What is lit on the map: the last chests, the last placing, the targets, and what they enclose."""

from game.core.grid import Square
from game.match.setup import Setup
from game.rules.island import events as on
from game.rules.island.state import State
from game.ui import widgets
from game.ui.games.island import race
from game.ui.games.island.flags import CrewFlag
from game.ui.games.island.layout import IslandLayout
from game.ui.games.island.map import territory, tiles
from game.ui.games.island.previews import claimed
from game.ui.games.island.spots import CHESTS, DICE
from game.ui.motion.scene import Scene, Sprite
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import shifted
from game.ui.table.squares import Squares
from game.ui.table.view import View

FREE_CORNERS = (0.36, -0.32), (-0.24, 0.3)
"""Where a flag hides neither a chest nor its number, in squares from the middle."""


def paint(canvas: Canvas, layout: IslandLayout, setup: Setup, view: View[State]) -> None:
    squares, hover = layout.squares, view.hover
    for chest in race.chests_left(view.state) if hover == CHESTS else race.last_chests(view.state):
        tile = squares.cell(chest).inflate(-0.1 * squares.side, -0.1 * squares.side)
        canvas.box(tile, None, 0.18 * squares.side, theme.DANGER[0], max(2.5, 0.08 * squares.side))
    _paint_last_placing(canvas, squares, view)
    _paint_targets(canvas, layout, view)
    if view.phase == "place" and isinstance(hover, Square) and view.offer_at(hover):
        _paint_enclosure(
            canvas, layout, claimed(view.state, hover), setup.player(view.state.seat).colour
        )
    if view.offer_at(DICE):
        widgets.dice_cup(canvas, layout.dice_place, 22, hover == DICE)


def race_flags(layout: IslandLayout, setup: Setup, state: State) -> Scene:
    """Each of the last chests flies the flag of whoever is nearest to it."""
    side, flags = layout.squares.side, Scene()
    for chest in race.last_chests(state):
        for (dx, dy), seat in zip(FREE_CORNERS, race.nearest(state, chest), strict=False):
            at = shifted(layout.squares.centre(chest), dx * side, dy * side)
            flags["race", chest, seat] = Sprite(CrewFlag(setup.player(seat).colour), at, side / 180)
    return flags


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
    terrain = layout.board.terrain
    for square in area:
        territory.paint_claim(canvas, layout.squares, square, colour)
        if terrain.bit(square) & terrain.chests:
            canvas.picture(Art("common/chest-open"), layout.squares.cell(square), keyline=1.2)
