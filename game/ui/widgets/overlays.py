"""What lies over every screen: a notice about the player's files, and tooltips."""

from collections.abc import Hashable
from math import inf

from game.ui import widgets
from game.ui.paint import theme
from game.ui.paint.geometry import around
from game.ui.widgets import Ui
from game.ui.widgets.controls import Control, Controls

TIP_AFTER = 0.5


def draw_notice(ui: Ui, notices: list[str]) -> None:
    if not notices:
        return
    canvas = ui.canvas
    rect = around(
        (canvas.rect.centerx, canvas.rect.bottom - 52), min(820, canvas.rect.width - 20), 72
    )
    ui.controls.add(Control("notice", rect))
    canvas.glow(rect, "#000000c0", 14, 10)
    canvas.box(rect, theme.PANEL, 10, theme.BAD, 1.5)
    canvas.icon("warning", (rect.x + 30, rect.centery), 26, theme.BAD)
    canvas.paragraph(notices[0], theme.BODY, rect.inflate(-120, -10), middle=True)
    close = around((rect.right - 32, rect.centery), 40)
    widgets.button(ui, "dismiss", close, "", lambda: notices.pop(0), icon="close")


class Tooltip:
    """The focus's tip shows at once. The pointer's waits, or tips would flicker as it passes."""

    def __init__(self) -> None:
        self._hovered: Hashable = None
        self._wait = inf

    def advance(self, seconds: float) -> bool:
        """Returns whether a tip has become due."""
        waiting = self._wait > 0
        self._wait -= seconds
        return waiting and self._wait <= 0

    def draw(self, ui: Ui) -> None:
        if control := self._owner(ui.controls):
            widgets.bubble(ui.canvas, control.tip, control.rect, theme.LINE)

    def _owner(self, controls: Controls) -> Control | None:
        focused = controls.on_screen.get(controls.focus) if controls.focus_visible else None
        if focused:
            return focused if focused.tip else None
        hovered = controls.under_pointer()
        key = hovered.key if hovered and hovered.tip and controls.browsing else None
        if key != self._hovered:
            self._hovered, self._wait = key, inf if key is None else TIP_AFTER
        return hovered if self._wait <= 0 else None
