"""The tray beside the field, which holds the family before the siege and then the hand."""

from pygame import FRect

from game.ui import widgets
from game.ui.games.robinson.layout import RobinsonLayout
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas


def paint_blank(canvas: Canvas, layout: RobinsonLayout) -> None:
    widgets.panel(canvas, layout.tray)
    for slot in layout.slots:
        canvas.box(slot.inflate(-6, -6), "#0a182070", 9)
        canvas.icon("cards", slot.center, slot.width * 0.36, "#35586a70")


def paint_tray_title(canvas: Canvas, layout: RobinsonLayout, title: str, note: str) -> None:
    tray = layout.tray
    written = canvas.text(note, theme.NOTE, (tray.right - 12, tray.y + 19), "right")
    widgets.heading(canvas, title, FRect(tray.x + 12, tray.y + 10, written.x - tray.x - 20, 17))
