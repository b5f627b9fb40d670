"""The end of a stop: its island, and the stars as they are won."""

from collections.abc import Collection
from math import inf
from typing import NamedTuple

from pygame import FRect

from game.core.language import _
from game.match.voyage import Stop, stops
from game.ui import widgets
from game.ui.motion import motions
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.geometry import around
from game.ui.screens.dialogs import BUTTON, INK, Dialog
from game.ui.screens.playing import aims, honours
from game.ui.screens.playing.services import TableServices
from game.ui.system.preferences import is_animated
from game.ui.widgets import Ui
from game.ui.widgets.controls import Action
from game.ui.widgets.layout import FILL, columns, inset, rows

STAR, BETWEEN_STARS = 72, 0.4


class StopWays(NamedTuple):
    again: Action
    chart: Action
    review: Action


class StopResult(Dialog):
    """Enter does not press its gold button, since that press may have been meant for the table."""

    confirms_main, narrates = False, True

    def __init__(
        self,
        services: TableServices,
        stop: Stop,
        won: Collection[int],
        won_before: Collection[int],
        note: str,
        ways: StopWays,
    ) -> None:
        super().__init__(services.stack)
        self._stop, self.won, self._ways, self._note = stop, won, ways, note
        self._held = {*won, *won_before}
        self.title = _("Landfall!") if won else _("Not this time")
        if won and stop.leg == max(each.leg for each in stops().values()):
            self.title = _("The voyage is won!")
        if self._held - {*won}:
            self._note += " " + _("You keep the stars that you had.")
        self._age = 0.0 if won and is_animated(services.settings) else inf
        self._stars = FRect()
        told = f"{self.title} {self._note} {aims.in_words(stop.aims, self._held)}"
        services.speech.say(told, interrupt=True)

    def size(self) -> tuple[float, float]:
        return 780, 440

    @property
    def moving(self) -> bool:
        return self._age < honours.SECONDS

    def update(self, seconds: float) -> bool:
        before, self._age = self.moving, self._age + seconds
        return before != self.moving

    def draw_inside(self, ui: Ui, rect: FRect) -> None:
        canvas, stop, ways = ui.canvas, self._stop, self._ways
        body, buttons = rows(rect, [FILL, BUTTON], 16)
        left, right = columns(body, [290, FILL], 24)
        canvas.box(left, ("#bfe3dc", "#6fb9b8"), 10, "#b08d55")
        art = f"voyage/{stop.name}" if stop.name in stops() else f"{stop.rules.name}/badge"
        canvas.picture(Art(art), around((left.centerx, left.y + 98), 220, 165))
        self._stars = around((left.centerx, left.bottom - 46), STAR * len(stop.aims), STAR)
        for cell in columns(self._stars, len(stop.aims)):
            aims.draw_star(canvas, cell.inflate(-8, -8), False)
        title, note, goals = rows(inset(right, top=2), [32, FILL, 138], 6)
        canvas.text(
            stop.title, theme.TITLE.sized(24).tinted(theme.INK), title.midleft, room=title.width
        )
        canvas.paragraph(self._note, INK.tinted(theme.SOFT_INK), note)
        aims.draw_aims(canvas, goals, stop.aims, self._held, INK.sized(19))
        again = "again", _("Try again"), ways.again, "restart"
        words, arrow = (_("Sail on"), "right") if self.won else (_("Voyage"), "left")
        chart = "chart", words, ways.chart, arrow
        every = [
            *((chart, again) if self.won else (again, chart)),
            ("review", _("Review"), ways.review, "chart"),
            ("look", _("Final board"), self.stack.pop, "eye"),
        ]
        cells = columns(buttons, [230, FILL, FILL, FILL], 8)
        for (key, label, action, icon), cell in zip(every, cells, strict=True):
            kind: widgets.Kind = "main" if cell is cells[0] else "plain"
            widgets.button(ui, key, cell, label, action, kind, icon)

    def draw_moving(self, ui: Ui) -> None:
        for index, cell in enumerate(columns(self._stars, len(self._stop.aims))):
            start = BETWEEN_STARS * index + 0.2
            if index in self.won and (grown := motions.ramp(self._age, start, start + 0.3)):
                aims.draw_star(ui.canvas, around(cell.center, STAR * round(grown, 1) or 1), True)
        if self.moving:
            honours.draw_streamers(ui.canvas, ui.canvas.rect, "yellow", self._age)
