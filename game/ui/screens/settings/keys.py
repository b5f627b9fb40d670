"""The list of keys."""

from pygame import FRect

from game.core.language import Phrase
from game.ui.paint import theme
from game.ui.paint.geometry import columns, rows
from game.ui.screens.dialogs import INK, Dialog
from game.ui.system import keys
from game.ui.widgets import Ui

CAP_WIDTH = 190


class KeysCard(Dialog):
    title = Phrase("Keys")

    @property
    def size(self) -> tuple[float, float]:
        return 1120, 600

    def draw_inside(self, ui: Ui, rect: FRect) -> None:
        listing, body = keys.listing(), FRect(rect.topleft, (rect.width, rect.height - 60))
        cells = (row for half in columns(body, 2, 28) for row in rows(half, -(-len(listing) // 2)))
        for (chords, does), cell in zip(listing.items(), cells, strict=False):
            cap = FRect(cell.x, cell.centery - 20, CAP_WIDTH, 40)
            ui.canvas.box(cap, theme.PANEL, 7, theme.LINE)
            ui.canvas.text(chords, theme.STRONG, cap.center, "centre", cap.width - 12)
            words = FRect(cap.right + 14, cell.y + 2, cell.right - cap.right - 14, cell.height - 4)
            ui.canvas.paragraph(does, INK, words, middle=True)
        self._draw_close(ui, rect)
