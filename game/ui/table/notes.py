"""The bubble on the table: a refusal, a preview or a description."""

from typing import Any

from game.core.language import _
from game.ui import widgets
from game.ui.paint import theme
from game.ui.paint.fonts import Run, rich
from game.ui.paint.geometry import around
from game.ui.table.cursor import OnTable
from game.ui.table.gestures import Refused
from game.ui.table.offers import Spot
from game.ui.table.table import Table
from game.ui.table.view import View
from game.ui.widgets import Ui

REFUSAL_SECONDS = 6
DESCRIBE_AFTER = 0.6
"""Previews show at once; descriptions wait, or they would flicker as the pointer passes."""


class Notes:
    def __init__(self) -> None:
        self.refused: Refused | None = None
        self._refused_for = self._lingered = 0.0
        self._hovered: Spot = None

    def refuse(self, refused: Refused | None) -> None:
        self.refused, self._refused_for = refused, 0

    def advance(self, seconds: float) -> bool:
        """Returns whether the picture has changed."""
        self._refused_for += seconds
        expired = self.refused is not None and self._refused_for > REFUSAL_SECONDS
        if expired:
            self.refused = None
        due = (
            self._hovered is not None
            and self._lingered < DESCRIBE_AFTER <= self._lingered + seconds
        )
        self._lingered += seconds
        return expired or due

    def draw(self, ui: Ui, table: Table[Any], view: View[Any]) -> None:
        canvas, offer = ui.canvas, view.offer_at(view.hover)
        if view.hover != self._hovered:
            self._hovered, self._lingered = view.hover, 0
        by_keys = ui.controls.focus_visible and isinstance(ui.controls.focus, OnTable)
        asked = self._lingered >= DESCRIBE_AFTER and (ui.controls.browsing or by_keys)
        if self.refused and not offer:
            widgets.bubble(
                canvas, self.refused.reason, around(self.refused.where, 24), theme.BAD, "warning"
            )
        elif view.hover is not None and (offer or asked):
            text = offer.preview() if offer else table.narration.describe(view, view.hover)
            if offer and ui.controls.tapped:
                text = (*rich(text), Run("\n"), Run(_("Tap again to play this."), theme.ACCENT))
            if text:
                where = table.interaction.note_place(view.hover, view.moment)
                widgets.bubble(canvas, text, where, theme.ACCENT if offer else theme.LINE)
