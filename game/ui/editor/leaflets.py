"""A page of cards, laid out on a board of their own."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from pygame import FRect

from game.ui import widgets
from game.ui.editor import dials
from game.ui.editor.dials import Apply
from game.ui.editor.pages import Leaflet
from game.ui.editor.plan import SHADOW
from game.ui.motion import scene
from game.ui.motion.scene import Sprite
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.table import woodwork
from game.ui.widgets import Ui
from game.ui.widgets.controls import Control
from game.ui.widgets.layout import FILL, grid, rows

GAP = 8


def draw_leaflets(
    ui: Ui, rect: FRect, leaflets: Sequence[Leaflet], across: int, apply: Apply
) -> None:
    def paint_case(canvas: Canvas) -> None:
        canvas.texture("locker", woodwork.draw_case(canvas, rect))
        woodwork.draw_corners(canvas, rect)

    ui.canvas.layer(("plan", "cards"), rect.inflate(2 * SHADOW, 2 * SHADOW), paint_case)
    inside = woodwork.inside_of(rect).inflate(-3 * GAP, -2 * GAP)
    cells = grid(inside, ceil(len(leaflets) / across), across, GAP)
    below = max(dials.height_of(each.dials) for each in leaflets)
    for leaflet, cell in zip(leaflets, cells, strict=False):
        picture, controls = rows(cell, [FILL, min(below, cell.height * 0.37)])
        shrunk = controls.height / below
        controls.height = dials.height_of(leaflet.dials) * shrunk
        _draw_card(ui, picture, leaflet, apply)
        dials.draw_rows(ui, controls, leaflet.dials, apply)


def _draw_card(ui: Ui, rect: FRect, leaflet: Leaflet, apply: Apply) -> None:
    area = leaflet.look.area
    size = min(rect.width / area.width, (rect.height + 10) / area.height)
    if leaflet.choose:
        label = widgets.spoken_choice(leaflet.label, leaflet.chosen)
        control = Control(("card", leaflet.key), rect, partial(apply, leaflet.choose), label=label)
        if widgets.clickable(ui, control) or leaflet.chosen:
            edge = theme.GOLD if leaflet.chosen else None
            ui.canvas.box(rect.inflate(0, 2).move(0, -2), "#ffd45e30", 10, edge, 2.5)
    sprite = Sprite(leaflet.look, (rect.centerx, rect.centery - 2), size)
    scene.draw(ui.canvas, [sprite._replace(alpha=0.4 if leaflet.faded else 1)])
