"""The table's menu."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from pygame import FRect

from game.core.language import Phrase, _
from game.ui import widgets
from game.ui.app import App
from game.ui.paint import theme
from game.ui.paint.geometry import columns
from game.ui.screens.dialogs import Dialog
from game.ui.system.pace import SPEEDS, speed_of
from game.ui.table.table import Switch
from game.ui.widgets import Ui
from game.ui.widgets.controls import Action

ROW, PITCH = 44, 52


class MenuItem(NamedTuple):
    key: str
    label: str
    icon: str
    action: Action


class Menu(Dialog):
    title = Phrase("Menu")

    def __init__(self, app: App, entries: Sequence[MenuItem], auto_moves: Sequence[Switch]) -> None:
        super().__init__(app)
        self._entries, self._auto_moves = entries, auto_moves

    @property
    def size(self) -> tuple[float, float]:
        return 480, 196 + PITCH * (ceil(len(self._entries) / 2) + len(self._auto_moves) + 1)

    def draw_inside(self, ui: Ui, rect: FRect) -> None:
        settings = self.app.settings
        row = FRect(rect.x, rect.y + 2, rect.width, ROW + 2)
        widgets.button(ui, "resume", row, _("Back to the game"), self.app.pop, "main")
        caption = theme.CAPTION.sized(13).tinted(theme.SOFT_INK)
        ui.canvas.text(_("Speed of the pieces").upper(), caption, (rect.x + 2, row.bottom + 20))
        row = FRect(rect.x, row.bottom + 34, rect.width, ROW + 2)
        labels = {name: speed.label for name, speed in SPEEDS.items()}
        widgets.choice(ui, "speed", row, labels, speed_of(settings), partial(settings.set, "speed"))
        row.height = ROW
        for key, label, tip, default in self._auto_moves:
            row, on = row.move(0, PITCH), settings.get(key, default)
            widgets.switch(
                ui, key, row, str(label), on, partial(settings.set, key, not on), str(tip)
            )
        row = row.move(0, 6)
        for index, entry in enumerate(self._entries):
            row = row.move(0, PITCH * (index % 2 == 0))
            alone = index == len(self._entries) - 1 and index % 2 == 0
            cell = row if alone else columns(row, 2, 8)[index % 2]
            widgets.button(
                ui,
                entry.key,
                cell,
                entry.label,
                partial(self._choose, entry.action),
                icon=entry.icon,
            )

    def _choose(self, action: Action) -> None:
        self.app.pop()
        action()
