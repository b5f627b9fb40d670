"""The list of keys."""

from pygame import FRect

from game.core.language import Phrase
from game.ui.paint import theme
from game.ui.paint.geometry import around
from game.ui.screens.dialogs import INK, Dialog
from game.ui.system import keys
from game.ui.widgets import Ui
from game.ui.widgets.layout import FILL, columns, inset, rows

CAP_WIDTH = 190


class KeysCard(Dialog):
    title = Phrase("Keys")

    def size(self) -> tuple[float, float]:
        return 1120, 600

    def draw_inside(self, ui: Ui, rect: FRect) -> None:
        listing, body = keys.listing(), inset(rect, bottom=60)
        cells = (row for half in columns(body, 2, 28) for row in rows(half, -(-len(listing) // 2)))
        for (chords, does), cell in zip(listing.items(), cells, strict=False):
            cap, words = columns(cell, [CAP_WIDTH, FILL], 14)
            ui.canvas.box(around(cap.center, CAP_WIDTH, 40), theme.PANEL, 7, theme.LINE)
            style = theme.STRONG.sized(theme.STRONG.size / ui.canvas.text_scale)
            ui.canvas.paragraph(
                chords, style, around(cap.center, CAP_WIDTH - 12, 36), "centre", True
            )
            ui.canvas.paragraph(does, INK, words.inflate(0, -4), middle=True)
        self._draw_close(ui, rect)
