"""An opponent refuses a draw, or offers to resign."""

from pygame import FRect

from game.core.language import _
from game.match.setup import Setup
from game.ui import widgets
from game.ui.motion.looks import face_of
from game.ui.paint.geometry import around
from game.ui.screens.dialogs import BUTTON, INK, Dialog
from game.ui.screens.stack import ScreenStack
from game.ui.widgets import Ui
from game.ui.widgets.controls import Action
from game.ui.widgets.layout import FILL, columns, rows

FACE = 104


class Parley(Dialog):
    """Closing it plays on. With `accept` it is an offer to resign, and otherwise a refusal."""

    def __init__(
        self, stack: ScreenStack, setup: Setup, seat: int, accept: Action | None = None
    ) -> None:
        super().__init__(stack)
        self._face, self._accept = face_of(setup, seat), accept
        if accept:
            title = _("{name} offers to resign")
            self._words = _("“I can see no way back. Will you take the win now, or play it out?”")
        else:
            title = _("{name} would rather play on")
            self._words = _("“Thank you, but I think I am ahead. Let’s see how it ends!”")
        self.title = title.format(name=setup.player(seat).name)

    def size(self) -> tuple[float, float]:
        return 560, 280

    def draw_inside(self, ui: Ui, rect: FRect) -> None:
        speech, buttons = rows(rect, [FILL, BUTTON], 14)
        face, words = columns(speech, [FACE, FILL], 20)
        ui.canvas.picture(self._face, around(face.center, FACE))
        ui.canvas.paragraph(self._words, INK.sized(20), words, middle=True)
        if self._accept:
            no, yes = columns(buttons, 2, 12)
            widgets.button(ui, "no", no, _("Keep playing"), self.stack.pop, "main")
            widgets.button(ui, "yes", yes, _("Take the win"), self._agree)
        else:
            close = around(buttons.center, 220, BUTTON)
            widgets.button(ui, "close", close, _("Play on"), self.stack.pop, "main")

    def _agree(self) -> None:
        self.stack.pop()
        if self._accept:
            self._accept()
