"""The keyboard's place on the table."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from game.ui import widgets
from game.ui.paint.fonts import plain
from game.ui.paint.geometry import shifted
from game.ui.system.keys import ARROWS, KeyCommand
from game.ui.table.offers import Spot
from game.ui.table.table import Table
from game.ui.table.view import View
from game.ui.widgets import Ui
from game.ui.widgets.controls import Control, Controls

STRIDE, REACH = 6, 1400
SIDESTEPS = (0, 14, -14, 34, -34)
"""Tried in turn, for boards on which nothing lies dead ahead."""


@dataclass(frozen=True)
class OnTable:
    """The key of a spot's control."""

    spot: Spot


def choices(view: View[Any]) -> list[Spot]:
    """The legal choices: what can be played now, and then what can be picked."""
    return list(dict.fromkeys([*(offer.target for offer in view.offers), *view.sources]))


class Cursor:
    def __init__(self, table: Table[Any], controls: Controls) -> None:
        self._table, self._controls = table, controls
        self.first: Spot = None
        """A spot to come to before any other."""

    @property
    def spot(self) -> Spot:
        focus = self._controls.focus
        return focus.spot if isinstance(focus, OnTable) else None

    def put(self, spot: Spot) -> None:
        self._controls.focus = None if spot is None else OnTable(spot)
        self._controls.focus_visible = True

    def clear(self) -> None:
        if self.spot is not None:
            self._controls.focus = None

    def in_order(self, view: View[Any]) -> list[Spot]:
        """Targets before sources, and each as they would be read: by rows, from the top left."""

        def place(spot: Spot) -> tuple[bool, bool, int, float]:
            x, y = self._table.interaction.rect_of(spot, view.moment).center
            return spot != self.first, view.offer_at(spot) is None, round(y / 10), x

        return sorted(choices(view), key=place)

    def declare(self, ui: Ui, view: View[Any], choose: Callable[[Spot], object]) -> None:
        if not view.live:
            return
        sights = self._table.interaction.sights(view.moment)
        for spot in dict.fromkeys(
            [*self.in_order(view), *sights, *([] if self.spot is None else [self.spot])]
        ):
            rect = self._table.interaction.rect_of(spot, view.moment)
            label = self._label(view, spot) if spot == self.spot else ""
            ui.controls.add(
                Control(OnTable(spot), rect, partial(choose, spot), label=label, pointable=False)
            )

    def draw(self, ui: Ui) -> None:
        if self.spot is not None and (control := ui.controls.on_screen.get(OnTable(self.spot))):
            grow = 14 if self.spot == self.first else -4  # to clear the frame that marks it
            widgets.focus_ring(ui.canvas, control.rect.inflate(grow, grow), 8)

    def step(self, view: View[Any], arrow: KeyCommand) -> None:
        """To the next spot in a direction, found by feeling along the table."""
        table, (dx, dy) = self._table, ARROWS[arrow]
        if self.spot is None:
            self.put(
                next(
                    iter(self.in_order(view)),
                    table.interaction.spot_at(table.picture.center, view.moment),
                )
            )
            return
        start = table.interaction.rect_of(self.spot, view.moment).center
        for aside in SIDESTEPS:
            for ahead in range(STRIDE, REACH, STRIDE):
                found = table.interaction.spot_at(
                    shifted(start, dx * ahead + dy * aside, dy * ahead + dx * aside), view.moment
                )
                if found not in (None, self.spot):
                    self.put(found)
                    return

    def _label(self, view: View[Any], spot: Spot) -> str:
        offer = view.offer_at(spot)
        about = offer.preview() if offer else self._table.narration.describe(view, spot)
        said = filter(None, [plain(about), self._table.narration.shown_with(view, spot)])
        return f"{self._table.narration.name_of(spot, view.moment)}. {' '.join(said)}"
