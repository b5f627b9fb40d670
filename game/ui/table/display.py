"""Draws a table, whether it is being played or replayed."""

from typing import Any

from pygame import FRect

from game.core.language import _
from game.core.levels import number_of
from game.match.moment import Moment
from game.match.setup import DAY, PUZZLE, STOP, Setup
from game.ui import widgets
from game.ui.motion import scene
from game.ui.motion.life import CALM, Breeze
from game.ui.motion.scene import AIRBORNE, Sprite
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around
from game.ui.table import hand_over, header
from game.ui.table.opponents import introduction
from game.ui.table.table import Table
from game.ui.table.view import View
from game.ui.widgets import Ui
from game.ui.widgets.controls import Control


def draw_furniture(ui: Ui, table: Table[Any], view: View[Any], occasion: str = "") -> None:
    """The backdrop and the header."""
    canvas, layout, setup = ui.canvas, table.layout, table.setup

    def paint_backdrop(layer: Canvas) -> None:
        layer.texture("table", layer.rect)
        table.painter.paint_board(layer)

    canvas.backdrop((setup.rules.name, setup.board, setup.colours, layout.facing), paint_backdrop)
    hand_over.draw_rim(canvas, table, table.acting(view.moment))
    rules, title = setup.rules, layout.header.copy()
    stages = {str(name): rows for name, rows in rules.stages.items()}
    strip = around(title.center, header.strip_width(canvas, stages, title.width - 330), 36)
    strip.right = title.right
    title.width -= strip.width
    subtitle = subtitle_of(table, view.moment, occasion)
    header.draw_title(canvas, title, rules.name, str(rules.title), subtitle)
    header.draw_strip(canvas, strip, stages, view.phase)
    ui.controls.add(
        Control("phases", strip, tip=_("The phases of play. The lit one is under way."))
    )


def subtitle_of(table: Table[Any], moment: Moment[Any], occasion: str) -> str:
    return " · ".join(filter(None, [occasion, table.narration.subtitle(moment)]))


def occasion_of(setup: Setup, practice: bool) -> str:
    """Empty for an ordinary game."""
    if practice or not setup.errand:
        return _("Practice") if practice else ""
    return {STOP: _("Voyage"), DAY: _("Daily challenge"), PUZZLE: _("Puzzle")}[setup.errand.kind]


def draw_panels(ui: Ui, table: Table[Any], view: View[Any]) -> None:
    canvas = ui.canvas
    for seat, rect in enumerate(table.layout.panels, 1):
        widgets.panel(canvas, rect, lit=seat == table.acting(view.moment))
        plate = FRect(rect.topleft, (rect.width, min(60, rect.height)))
        ui.controls.add(Control(("panel", seat), plate, tip=str(table.panel_tip)))
        table.painter.paint_panel(ui, rect, seat, view)
        if level := table.setup.levels.get(seat):
            mark = around((rect.x + 7, rect.y + 8), 20)
            ui.controls.add(Control(("computer", seat), mark, tip=introduction(level)))
            canvas.box(mark, theme.RAISED, 10, theme.KEYLINE)
            canvas.text(str(number_of(level)), theme.NUMBER.sized(14), mark.center, "centre")


def draw_pieces(
    canvas: Canvas, table: Table[Any], view: View[Any], sprites: list[Sprite], breeze: Breeze = CALM
) -> None:
    """They come last, so that they can fly over everything."""
    if breeze.strength:
        scene.draw(canvas, table.painter.ripples(view.moment, breeze))
        sprites = [table.painter.stirred(sprite, breeze) for sprite in sprites]
    scene.draw(canvas, (sprite for sprite in sprites if sprite.z < AIRBORNE))
    table.painter.paint_hints(canvas, view)
    scene.draw(canvas, (sprite for sprite in sprites if sprite.z >= AIRBORNE))
