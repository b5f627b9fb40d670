"""Changing who plays each seat, in the middle of a game."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.core.language import Phrase
from game.core.levels import PERSON
from game.match.match import Match
from game.ui import widgets
from game.ui.motion.looks import portrait
from game.ui.paint import theme
from game.ui.screens.dialogs import Dialog
from game.ui.screens.stack import ScreenStack
from game.ui.table.levels import LABELS
from game.ui.widgets import Ui
from game.ui.widgets.layout import FILL, columns, rows

ROW, GAP = 46, 8


class Seats(Dialog):
    title = Phrase("Who plays?")

    def __init__(
        self, stack: ScreenStack, match: Match, change: Callable[[int, str], object]
    ) -> None:
        super().__init__(stack)
        self._match, self._change = match, change

    def size(self) -> tuple[float, float]:
        return 740, 170 + (ROW + GAP) * len(self._match.setup.players)

    def draw_inside(self, ui: Ui, rect: FRect) -> None:
        players, style = self._match.setup.players, theme.HEADING.tinted(theme.INK)
        for seat, row in enumerate(rows(rect, [ROW] * len(players), GAP), 1):
            face, name, levels = columns(row, [ROW, FILL, 430], 10)
            ui.canvas.picture(portrait(players[seat - 1].colour), face)
            ui.canvas.text(players[seat - 1].name, style, name.midleft, room=name.width - 4)
            chosen = self._match.levels.get(seat, PERSON)
            widgets.choice(ui, ("seat", seat), levels, LABELS, chosen, partial(self._change, seat))
        self._draw_close(ui, rect)
