"""What an editor has at its top: a board's name and line, or a position's players and options."""

from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.core import boards
from game.core.language import _
from game.core.machine import Position
from game.core.options import Option
from game.core.rulebook import players_in_words
from game.ui import widgets
from game.ui.editor import dials
from game.ui.editor.dials import Count, Pick, Row, Wording
from game.ui.editor.easel import Desk
from game.ui.games import editor_of
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.screens.dialogs import Dialog
from game.ui.screens.stack import ScreenStack
from game.ui.table import header
from game.ui.widgets import Ui
from game.ui.widgets.layout import FILL, columns, inset
from game.workshop.sketch import with_option

LONGEST_ABOUT = 160


def draw(ui: Ui, rect: FRect, stack: ScreenStack, desk: Desk) -> None:
    work = desk.sketch
    if work.is_position:
        title, terms = columns(rect, [FILL, 220], 8)
        header.draw_title(
            ui.canvas,
            title,
            work.rules.name,
            boards.translated(work.board.name),
            _("Set up a position"),
        )
        card = TermsCard(stack, desk)
        widgets.button(
            ui, "terms", terms, str(card.title), partial(stack.push, card), icon="settings"
        )
        return
    board: Any = work.board
    badge, name, about = columns(rect, [46, 230, FILL], 8)
    ui.canvas.picture(Art(f"{work.rules.name}/badge"), badge)
    naming = Wording(
        "name",
        _("The board’s name"),
        boards.translated(board.name),
        lambda text: replace(board, name=text),
    )
    line = Wording(
        "about",
        _("A line about it"),
        boards.about(work.rules, board),
        lambda text: replace(board, about=text),
        LONGEST_ABOUT,
        True,
    )
    dials.draw_wording(ui, name, naming, desk.apply)
    dials.draw_wording(ui, about, line, desk.apply)


class TermsCard(Dialog):
    def __init__(self, stack: ScreenStack, desk: Desk) -> None:
        super().__init__(stack)
        self._desk, rules = desk, desk.sketch.rules
        self.title = _("Players and options") if rules.options else _("Players")
        if not editor_of(rules.name).players:
            self.title = _("Options")

    def size(self) -> tuple[float, float]:
        return 520, 176 + dials.height_of(self._rows())

    def draw_inside(self, ui: Ui, rect: FRect) -> None:
        dials.draw_rows(ui, inset(rect, bottom=56), self._rows(), self._desk.apply, theme.SOFT_INK)
        self._draw_close(ui, rect)

    def _rows(self) -> list[Row]:
        position = self._desk.sketch.opening()
        board, count, options = position.rules.terms_of(position)
        found: list[Row] = []
        if seat := editor_of(position.rules.name).players:
            shown = players_in_words(count)
            found.append([Count("players", shown, board.seats, count, partial(seat, position))])
        for option in position.rules.options:
            found += [str(option.title), _row_for(position, option, options[option.name])]
        return found


def _row_for(position: Position[Any], option: Option, value: Any) -> Row:
    change = partial(with_option, position, option.name)
    if isinstance(option.choices, range):
        return [Count(option.name, str(value), option.choices, value, change, str(option.title))]
    return [Pick(option.name, option.choices, value, change)]
