"""Choosing who takes a seat: a person, or one of the nine opponents."""

from collections.abc import Callable, Hashable
from functools import partial

from pygame import FRect

from game.core.language import Phrase, _
from game.core.levels import LEVELS, PERSON
from game.match.characters import NAMES
from game.match.setup import Player
from game.ui import widgets
from game.ui.motion.looks import portrait
from game.ui.paint import theme
from game.ui.paint.geometry import around
from game.ui.screens.crew import cabin
from game.ui.screens.dialogs import Dialog
from game.ui.screens.stack import ScreenStack
from game.ui.table.opponents import OPPONENTS, introduction, title_of
from game.ui.widgets import Ui
from game.ui.widgets.controls import Action, Control
from game.ui.widgets.layout import FILL, grid, inset, rows

A_PERSON = Phrase("One of you plays this seat.")


class LineUp(Dialog):
    title = Phrase("Who takes this seat: a person, or the computer?")

    def __init__(
        self,
        stack: ScreenStack,
        player: Player,
        level: str,
        choose: Callable[[str], object],
        even: str | None = None,
    ) -> None:
        """`even` is the level that would make an even game."""
        super().__init__(stack)
        self._player, self._level, self._choose, self._even = player, level, choose, even

    def size(self) -> tuple[float, float]:
        return 1120, 660

    def draw_inside(self, ui: Ui, rect: FRect) -> None:
        cells, abouts = grid(rect, 2, 5, 10), (str(each.about) for each in OPPONENTS.values())
        *_rest, words = _parts_of(cells[0])
        style = ui.canvas.alike(abouts, theme.BODY.sized(17).tinted(theme.INK), words)
        for level, cell in zip((PERSON, *LEVELS), cells, strict=True):
            self._draw_card(ui, cell, level, style)
        corner = FRect(rect.right - 46, rect.y - 64, 46, 46)
        widgets.button(ui, "close", corner, "", self.stack.pop, icon="close")

    def _draw_card(self, ui: Ui, rect: FRect, level: str, body: theme.Style) -> None:
        canvas, chosen = ui.canvas, level == self._level
        name, rank, about, spoken = _("A person"), "", A_PERSON, str(A_PERSON)
        if level:
            name, about, spoken = NAMES[level], OPPONENTS[level].about, introduction(level)
            rank = f"{title_of(level)} · {OPPONENTS[level].rank}"
        spoken = (
            # Translators: {opponent} is a sentence about one.
            _("{opponent} An even game.").format(opponent=spoken) if level == self._even else spoken
        )
        spoken = widgets.spoken_choice(spoken.rstrip(".") if chosen else spoken, chosen)
        control = Control(("opponent", level), rect, partial(self._take, level), label=spoken)
        hovered = widgets.clickable(ui, control, 10)
        fill = theme.GOLD[:2] if chosen else "#8a6a3440" if hovered else "#8a6a341c"
        canvas.box(rect, fill, 10, theme.SOFT_INK if chosen or hovered else "#b08d55")
        face, title, caption, words = _parts_of(rect)
        canvas.picture(
            portrait(self._player.colour, level, self._player.face), around(face.center, 116)
        )
        if level == self._even:
            cabin.draw_plate(
                canvas, around((face.centerx, face.bottom - 8), face.width, 22), _("Even game")
            )
        heading = theme.HEADING.sized(25).tinted(theme.INK)
        canvas.text(name, heading, title.center, "centre", title.width)
        style = theme.STRONG.sized(17).tinted(theme.SOFT_INK)
        canvas.text(rank, style, caption.center, "centre", caption.width)
        canvas.paragraph(str(about), body, words, "centre")

    def _take(self, level: str) -> None:
        self.stack.pop()
        self._choose(level)


def _parts_of(card: FRect) -> list[FRect]:
    *upper, words = rows(inset(card, 10, 10, 10, 8), [116, 34, 22, FILL], 2)
    return [*upper, inset(words, top=3)]


def seat_button(
    ui: Ui, key: Hashable, rect: FRect, level: str, line_up: Action, guest: bool = False
) -> None:
    """Says who has a seat, and opens the line-up."""
    tip = introduction(level) if level else _("A person plays this seat. Click for a computer.")
    icon = "computer" if level else "players"
    label = _("Guest") if guest and not level else title_of(level)
    widgets.button(ui, key, rect, label, line_up, icon=icon, tip=tip)
