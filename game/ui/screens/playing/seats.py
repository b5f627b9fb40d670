"""Changing who plays each seat, in the middle of a game."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.core.language import Phrase, _
from game.core.levels import PERSON
from game.match.characters import NAMES, is_a_character
from game.match.match import Match
from game.match.setup import Player
from game.ui.motion.looks import face_of
from game.ui.paint import theme
from game.ui.screens.crew.line_up import LineUp, seat_button
from game.ui.screens.dialogs import Dialog
from game.ui.screens.stack import ScreenStack
from game.ui.widgets import Ui
from game.ui.widgets.layout import FILL, columns, rows

ROW, GAP = 46, 8


class Seats(Dialog):
    title = Phrase("Who plays?")

    def __init__(
        self,
        stack: ScreenStack,
        match: Match,
        change: Callable[[int, str], object],
        is_guest: Callable[[Player], bool],
    ) -> None:
        super().__init__(stack)
        self._match, self._change = match, change
        self._guests = [is_guest(player) for player in match.setup.players]

    def size(self) -> tuple[float, float]:
        return 520, 170 + (ROW + GAP) * len(self._match.setup.players)

    def draw_inside(self, ui: Ui, rect: FRect) -> None:
        setup, style = self._match.setup, theme.HEADING.tinted(theme.INK)
        for seat, row in enumerate(rows(rect, [ROW] * len(setup.players), GAP), 1):
            face, name, who = columns(row, [ROW, FILL, 150], 10)
            player, level = setup.player(seat), setup.levels.get(seat, PERSON)
            ui.canvas.picture(face_of(setup, seat), face)
            words = player.name
            if level and not is_a_character(words):
                # Translators: a computer player that stands in for a person.
                words = _("{opponent}, for {name}").format(opponent=NAMES[level], name=words)
            ui.canvas.text(words, style, name.midleft, room=name.width - 4)
            line_up = LineUp(self.stack, player, level, partial(self._change, seat))
            choose = partial(self.stack.push, line_up)
            seat_button(ui, ("seat", seat), who, level, choose, self._guests[seat - 1])
        self._draw_close(ui, rect)
