"""Saving a board, with a question first if its file would lose anything."""

from functools import partial

from pygame import FRect

from game.core import boards
from game.core.language import Phrase, _
from game.play.workbench import Workbench
from game.ui import widgets
from game.ui.screens.dialogs import BUTTON, INK, Dialog, Message
from game.ui.screens.stack import ScreenStack
from game.ui.widgets import Ui
from game.ui.widgets.controls import Action
from game.ui.widgets.layout import FILL, columns, rows


def save(stack: ScreenStack, bench: Workbench) -> None:
    def write(as_new: bool) -> None:
        try:
            bench.save(as_new)
        except OSError as error:
            text = _("{file} cannot be written: {reason}.")
            file = error.filename or boards.translated(bench.sketch.board.name)
            stack.push(
                Message(
                    stack,
                    _("The board is not saved"),
                    text.format(file=file, reason=error.strerror),
                )
            )

    if bench.is_saved:
        return
    if objection := bench.objection():
        stack.push(RewriteQuestion(stack, objection, partial(write, False), partial(write, True)))
    else:
        write(False)


class RewriteQuestion(Dialog):
    title = Phrase("Replace the saved board?")

    def __init__(self, stack: ScreenStack, objection: str, rewrite: Action, keep: Action) -> None:
        super().__init__(stack)
        self._objection, self._rewrite, self._keep = objection, rewrite, keep

    def size(self) -> tuple[float, float]:
        return 660, 250

    def draw_inside(self, ui: Ui, rect: FRect) -> None:
        words, buttons = rows(rect, [FILL, BUTTON], 10)
        ui.canvas.paragraph(self._objection, INK, words, "centre", middle=True)
        cancel, rewrite, keep = columns(buttons, 3, 12)
        widgets.button(ui, "no", cancel, _("Cancel"), self.stack.pop)
        widgets.button(
            ui, "rewrite", rewrite, _("Replace it"), partial(self._answer, self._rewrite), "danger"
        )
        widgets.button(
            ui, "as new", keep, _("Keep both"), partial(self._answer, self._keep), "main"
        )

    def _answer(self, action: Action) -> None:
        self.stack.pop()
        action()
