"""Small pictures of a game: its board, and its cover."""

from typing import Any

from pygame import FRect

from game.match.moment import Moment
from game.match.setup import Setup
from game.ui.motion import scene
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around
from game.ui.paint.shapes import Fill
from game.ui.paint.theme import BRASS
from game.ui.table.table import Table
from game.ui.table.view import View


def draw_preview(
    canvas: Canvas,
    rect: FRect,
    kind: type[Table[Any]],
    setup: Setup,
    moment: Moment[Any] | None = None,
) -> None:
    """The board at a moment, or else as it would open, fitted into a rectangle."""
    table = kind(setup)
    table.arrange(table.layout_for(FRect(0, 0, 1280, 720)))

    def paint(small: Canvas) -> None:
        table.painter.paint_board(small)
        view = View(moment or Moment(setup.opening()))
        table.painter.paint_marks(small, view)
        sprites = table.painter.scene(view.moment).values()
        scene.draw(small, (sprite for sprite in sprites if sprite.z < scene.AIRBORNE))

    key = "preview", setup.board, setup.colours, moment.position if moment else setup.start
    canvas.miniature(key, table.picture.fit(rect), table.picture, paint)


def draw_cover(canvas: Canvas, rect: FRect, kind: type[Table[Any]], rim: Fill = BRASS) -> None:
    """As much of the game's cover as fits, round its subject."""
    width = max(rect.width, rect.height * 1.5)
    cover = around(rect.center, width, width / 1.5)
    focused = rect.centery - cover.height * kind.cover_focus
    cover.y = min(rect.y, max(focused, rect.bottom - cover.height))
    with canvas.clipped(rect):
        canvas.texture(f"cover-{kind.rules.name}", cover)
    canvas.rim(rect, rim, 1.5)
