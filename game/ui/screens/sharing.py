"""Copying something as a code, for a friend."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from game.core.language import Phrase, _
from game.storage import codes
from game.ui import widgets
from game.ui.paint import theme
from game.ui.screens.dialogs import BUTTON, INK, Dialog
from game.ui.screens.stack import ScreenStack
from game.ui.system import clipboard
from game.ui.system.speech import Speech
from game.ui.widgets import Ui
from game.ui.widgets.layout import FILL, columns, inset, rows

SHOWN = 34
"""Letters from each end of a long code."""
TO_A_FRIEND = Phrase(
    "Send the code in any chat or e-mail. "
    "Your friend copies it, and presses Ctrl+V in Sandbar, or the paste button on its shelf."
)


class Parcel(NamedTuple):
    key: str
    label: str
    thing: codes.Shared


class ShareCard(Dialog):
    """The first of its parcels is copied as it opens."""

    title = Phrase("Share")

    def __init__(
        self,
        stack: ScreenStack,
        speech: Speech,
        parcels: Sequence[Parcel],
        save_picture: Callable[[], Path] | None = None,
    ) -> None:
        """`save_picture` raises `OSError` if it cannot."""
        super().__init__(stack)
        self._speech, self._parcels, self._save_picture = speech, parcels, save_picture
        self._copy(parcels[0])

    def size(self) -> tuple[float, float]:
        return 800, 400 if self._parcels[1:] else 340

    def draw_inside(self, ui: Ui, rect: FRect) -> None:
        if self._parcels[1:]:
            row, rect = rows(inset(rect, top=4), [BUTTON, FILL], 10)
            labels = {each.key: each.label for each in self._parcels}
            widgets.choice(ui, "parcel", row, labels, self._key, self._choose)
        code, words, buttons = rows(inset(rect, top=4), [46, FILL, BUTTON], 8)
        ui.canvas.box(code, theme.WELL, 8, theme.LINE)
        shown = (
            self.code
            if len(self.code) < 2 * SHOWN + 6
            else f"{self.code[:SHOWN]} … {self.code[-SHOWN:]}"
        )
        with ui.canvas.unwritten():
            ui.canvas.text(
                shown,
                theme.HEADING.sized(15).tinted(theme.ACCENT),
                code.center,
                "centre",
                code.width - 20,
            )
        ui.canvas.paragraph(self._news, INK, words, "centre", middle=True)
        if not self._save_picture:
            self._draw_close(ui, rect)
            return
        picture, close = columns(buttons.inflate(-260, 0), 2, 12)
        save = partial(self._take_picture, self._save_picture)
        widgets.button(ui, "picture", picture, _("Save a picture"), save, icon="picture")
        widgets.button(ui, "close", close, _("Close"), self.stack.pop, "main")

    def _choose(self, key: str) -> None:
        self._copy(next(each for each in self._parcels if each.key == key))
        self._speech.say(self._news, interrupt=True)

    def _copy(self, parcel: Parcel) -> None:
        self._key, self.code = parcel.key, ""
        try:
            self.code = codes.pack(parcel.thing)
        except codes.BadCode as error:
            self._news = str(error)
            return
        # Translators: {thing} is a label, such as “This position”, or the name of a board.
        copied = _("{thing}: its code has been copied.").format(thing=parcel.label)
        self._news = (
            f"{copied}\n{TO_A_FRIEND}" if clipboard.copy(self.code) else _("There is no clipboard")
        )

    def _take_picture(self, save: Callable[[], Path]) -> None:
        try:
            self._news = _("The picture is in {file}").format(file=save())
        except OSError as error:
            self._news = _("The picture cannot be saved: {reason}.").format(reason=error.strerror)
        self._speech.say(self._news, interrupt=True)
