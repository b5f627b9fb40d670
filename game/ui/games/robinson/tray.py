"""The tray beside the field, which holds the family before the siege and then the hand."""

from pygame import FRect

from game.core.language import _
from game.rules.robinson.board import HAND_LIMIT
from game.rules.robinson.cards import NAMES
from game.rules.robinson.state import State
from game.ui import widgets
from game.ui.games.robinson.camp import CampDraft
from game.ui.games.robinson.layout import RobinsonLayout
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.table.view import View


def paint_blank(canvas: Canvas, layout: RobinsonLayout) -> None:
    widgets.panel(canvas, layout.tray)
    for slot in layout.slots:
        canvas.box(slot.inflate(-6, -6), "#0a182070", 9)
        canvas.icon("cards", slot.center, slot.width * 0.36, "#35586a70")


def paint(canvas: Canvas, layout: RobinsonLayout, view: View[State], camp: CampDraft) -> None:
    if view.phase == "camp":
        _paint_title(canvas, layout, _("The family"), "")
        for member in camp.waiting(view.state):
            bench = layout.bench(member)
            canvas.text(
                str(NAMES[member]),
                theme.HEADING.sized(18),
                (bench.centerx, bench.bottom - 22),
                "centre",
            )
    else:
        note = _("Limit {limit}").format(limit=HAND_LIMIT)
        _paint_title(canvas, layout, _("Your hand"), note)


def _paint_title(canvas: Canvas, layout: RobinsonLayout, title: str, note: str) -> None:
    tray = layout.tray
    written = canvas.text(note, theme.NOTE, (tray.right - 12, tray.y + 19), "right")
    widgets.heading(canvas, title, FRect(tray.x + 12, tray.y + 10, written.x - tray.x - 20, 17))
