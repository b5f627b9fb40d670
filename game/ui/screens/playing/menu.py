"""The table's menu."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from pygame import FRect

from game.core.language import Phrase, _
from game.storage.settings import Settings
from game.ui import widgets
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.screens.dialogs import Dialog
from game.ui.screens.settings.settings import draw_speeds
from game.ui.screens.stack import ScreenStack
from game.ui.table.table import Switch
from game.ui.widgets import Ui
from game.ui.widgets.controls import Action
from game.ui.widgets.layout import FILL, grid, inset, rows

ROW, GAP = 44, 8
PITCH = ROW + GAP


class MenuItem(NamedTuple):
    key: str
    label: str
    icon: str
    action: Action


class Menu(Dialog):
    title = Phrase("Menu")

    def __init__(
        self,
        stack: ScreenStack,
        settings: Settings,
        items: Sequence[MenuItem],
        switches: Sequence[Switch],
    ) -> None:
        super().__init__(stack)
        self._settings, self._items, self._switches = settings, items, switches

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return 480, 196 + PITCH * (ceil(len(self._items) / 2) + len(self._switches) + 1)

    def draw_inside(self, ui: Ui, rect: FRect) -> None:
        settings, switches, items = self._settings, self._switches, self._items
        heights = [ROW + 2, 34, ROW + 2, 6, PITCH * len(switches), 6, FILL]
        resume, label, speed, _gap, upper, _gap, lower = rows(inset(rect, top=2), heights)
        widgets.button(ui, "resume", resume, _("Back to the game"), self.stack.pop, "main")
        caption = theme.CAPTION.sized(13).tinted(theme.SOFT_INK)
        ui.canvas.text(_("Speed of the pieces").upper(), caption, (label.x + 2, label.y + 20))
        draw_speeds(ui, speed, settings)
        for each, row in zip(switches, rows(upper, [ROW] * len(switches), GAP), strict=True):
            on = settings.get(each.key, each.default)
            flip = partial(settings.set, each.key, not on)
            widgets.switch(ui, each.key, row, str(each.label), on, flip, str(each.tip))
        cells = grid(lower, [ROW] * ceil(len(items) / 2), 2, GAP)
        if len(items) % 2:
            cells[-2:] = [cells[-2].union(cells[-1])]
        for (key, words, icon, action), cell in zip(items, cells, strict=True):
            widgets.button(ui, key, cell, words, partial(self._choose, action), icon=icon)

    def _choose(self, action: Action) -> None:
        self.stack.pop()
        action()
