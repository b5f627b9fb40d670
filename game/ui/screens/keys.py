"""The list of keys."""

from pygame import FRect

from game.core.language import _
from game.ui import theme
from game.ui.screens.dialogs import INK, Dialog
from game.ui.widgets import Ui

PITCH = 40
KEYS = {
    _("Tab, Shift+Tab"): _("Goes through the legal choices, and then the buttons."),
    _("Arrows"): _("Move over the table."),
    _("Enter, Space"): _("Chooses, or else presses the main button."),
    _("Escape"): _("Puts a piece down, closes a card, or opens the menu."),
    _("Ctrl+Z, Ctrl+Y"): _("Undo and redo."),
    _("Page Up, Page Down"): _("Scroll the log."),
    "H": _("Asks for a hint."),
    "P": _("Reads out the position."),
    "F1": _("Opens the rule book."),
    "F2": _("Reads out the screen."),
    "F11": _("Turns full screen on or off."),
}


class KeysCard(Dialog):
    title = _("Keys")

    @property
    def size(self) -> tuple[float, float]:
        return 760, 170 + PITCH * len(KEYS)

    def draw_inside(self, ui: Ui, rect: FRect) -> None:
        for index, (keys, does) in enumerate(KEYS.items()):
            cap = FRect(rect.x, rect.y + index * PITCH, 190, PITCH - 6)
            ui.canvas.box(cap, theme.PANEL, 7, theme.LINE)
            ui.canvas.text(keys, theme.STRONG, cap.center, "centre", cap.width - 12)
            ui.canvas.paragraph(
                does,
                INK,
                FRect(cap.right + 16, cap.y, rect.right - cap.right - 16, cap.height),
                middle=True,
            )
        self._draw_close(ui, rect)
