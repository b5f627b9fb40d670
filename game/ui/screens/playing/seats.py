"""Changing who plays each seat, in the middle of a game."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.core.language import Phrase
from game.match.match import Match
from game.ui import widgets
from game.ui.app import App
from game.ui.motion.looks import portrait
from game.ui.paint import theme
from game.ui.paint.geometry import around
from game.ui.screens.dialogs import Dialog
from game.ui.table.computers import LABELS, PERSON
from game.ui.widgets import Ui

PITCH = 54


class Seats(Dialog):
    title = Phrase("Who plays?")

    def __init__(self, app: App, match: Match, change: Callable[[int, str], object]) -> None:
        super().__init__(app)
        self._match, self._change = match, change

    @property
    def size(self) -> tuple[float, float]:
        return 740, 170 + PITCH * len(self._match.setup.players)

    def draw_inside(self, ui: Ui, rect: FRect) -> None:
        for seat, player in enumerate(self._match.setup.players, 1):
            row = FRect(rect.x, rect.y + (seat - 1) * PITCH, rect.width, 46)
            ui.canvas.picture(portrait(player.colour), around((row.x + 23, row.centery), 46))
            ui.canvas.text(
                player.name,
                theme.HEADING.tinted(theme.INK),
                (row.x + 56, row.centery),
                room=row.width - 500,
            )
            levels, chosen = (
                FRect(row.right - 430, row.y, 430, row.height),
                self._match.levels.get(seat, PERSON),
            )
            widgets.choice(ui, ("seat", seat), levels, LABELS, chosen, partial(self._change, seat))
        self._draw_close(ui, rect)
