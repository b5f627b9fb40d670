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
from game.ui.screens.dialogs import Dialog
from game.ui.screens.settings.settings import draw_speeds
from game.ui.screens.stack import ScreenStack
from game.ui.table.table import Switch
from game.ui.widgets import Ui
from game.ui.widgets.controls import Action
from game.ui.widgets.layout import FILL, columns, grid, inset, rows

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

    def size(self) -> tuple[float, float]:
        return 830, 104 + PITCH * max(ceil(len(self._items) / 2), len(self._switches) + 2.5)

    def draw_inside(self, ui: Ui, rect: FRect) -> None:
        left, right = columns(inset(rect, top=2), [348, FILL], 22)
        self._draw_pace(ui, left)
        cells = grid(right, ceil(len(self._items) / 2), 2, GAP)
        if len(self._items) % 2:
            cells[-2:] = [cells[-2].union(cells[-1])]
        for (key, words, icon, action), cell in zip(self._items, cells, strict=True):
            widgets.button(ui, key, cell, words, partial(self._choose, action), icon=icon)

    def _draw_pace(self, ui: Ui, rect: FRect) -> None:
        settings = self._settings
        heights = [ROW, 18, *[ROW] * (1 + len(self._switches))]
        resume, label, speed, *switches = rows(rect, heights, GAP)
        widgets.button(ui, "resume", resume, _("Close"), self.stack.pop, "main")
        caption = theme.CAPTION.sized(13).tinted(theme.SOFT_INK)
        ui.canvas.text(
            _("Speed of the pieces").upper(), caption, (label.x + 2, label.y + 13), room=label.width
        )
        draw_speeds(ui, speed, settings)
        for each, row in zip(self._switches, switches, strict=True):
            on = settings.get(each.key, each.default)
            flip = partial(settings.set, each.key, not on)
            widgets.switch(ui, each.key, row, str(each.label), on, flip, str(each.tip))

    def _choose(self, action: Action) -> None:
        self.stack.pop()
        action()
