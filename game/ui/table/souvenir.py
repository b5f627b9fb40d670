"""A finished game as a picture to keep: its table, with the result in place of the controls."""

from io import BytesIO
from typing import Any

import pygame

from game.match.match import Match
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.geometry import around
from game.ui.system.viewport import canvas_for
from game.ui.table import display
from game.ui.table.log import Log
from game.ui.table.narration import Prompt
from game.ui.table.prompt import draw_prompt
from game.ui.table.table import Table
from game.ui.table.view import View
from game.ui.widgets import Ui
from game.ui.widgets.controls import Controls

SIZE = 1920, 1200


def png_of(kind: type[Table[Any]], match: Match, date: str) -> bytes:
    table, view, ui = kind(match.setup), View(match.now), Ui(canvas_for(SIZE), Controls())
    table.arrange(layout := table.layout_for(ui.canvas.rect))
    display.draw_furniture(ui, table, view)
    display.draw_panels(ui, table, view)
    result, log = (
        table.narration.result(match.now),
        Log(table.log_title, table.narration.tell, None),
    )
    draw_prompt(ui, layout.prompt, Prompt(result.title, result.text), None, ())
    log.follow(match.now)
    log.draw(ui, layout.log)
    stamp = layout.buttons
    ui.canvas.picture(Art("common/logo"), around((stamp.x + 24, stamp.centery), 42))
    ui.canvas.text("Sandbar", theme.TITLE, (stamp.x + 52, stamp.centery))
    ui.canvas.text(date, theme.CHART.tinted(theme.ACCENT), stamp.midright, "right")
    table.painter.paint_marks(ui.canvas, view)
    display.draw_pieces(ui.canvas, table, view, [*table.painter.scene(match.now).values()])
    file = BytesIO()
    pygame.image.save(ui.canvas.draw_list.flattened(opaque=True), file, "png")
    return file.getvalue()
