"""Cards that lie over another screen."""

from abc import abstractmethod
from collections.abc import Callable

from pygame import FRect

from game.core.language import Phrase, _
from game.ui import widgets
from game.ui.paint import theme
from game.ui.paint.geometry import around
from game.ui.screens.screen import Screen
from game.ui.screens.stack import ScreenStack
from game.ui.system.keys import KeyCommand
from game.ui.table.layout import fitting_zoom
from game.ui.widgets import Ui
from game.ui.widgets.controls import Action, Control
from game.ui.widgets.layout import FILL, columns, inset, rows
from game.ui.widgets.textfield import TextField

INK = theme.BODY.sized(18).tinted(theme.INK)
BUTTON = 46


class Dialog(Screen):
    """Escape, or a click outside it, closes it."""

    opaque, confirms_main = False, True
    title: str | Phrase

    def __init__(self, stack: ScreenStack) -> None:
        self.stack = stack

    @abstractmethod
    def size(self) -> tuple[float, float]: ...

    @abstractmethod
    def draw_inside(self, ui: Ui, rect: FRect) -> None: ...

    def zoom(self, room: FRect, text_scale: float) -> float:
        return fitting_zoom(room, text_scale, self.size())

    def draw(self, ui: Ui) -> None:
        canvas = ui.canvas
        card = around(canvas.rect.center, *self.size())
        canvas.box(canvas.rect, "#040a0eb8")
        ui.controls.add(Control("outside", canvas.rect, press=lambda point: self.stack.pop()))
        ui.controls.add(Control("card", card))
        widgets.parchment(canvas, card)
        heading = theme.TITLE.tinted(theme.INK)
        canvas.text(
            str(self.title), heading, (card.centerx, card.y + 44), "centre", card.width - 56
        )
        widgets.flourish(canvas, (card.centerx, card.y + 70), 200)
        self.draw_inside(ui, inset(card, 28, 84, 28, 26))

    def key(self, command: KeyCommand) -> None:
        if command is KeyCommand.BACK:
            self.stack.pop()

    def _draw_close(self, ui: Ui, inside: FRect) -> None:
        rect = around(rows(inside, [FILL, BUTTON])[1].center, 220, BUTTON)
        widgets.button(ui, "close", rect, _("Close"), self.stack.pop, "main")


class Question(Dialog):
    def __init__(
        self,
        stack: ScreenStack,
        title: str,
        text: str,
        yes: str,
        action: Action,
        harmless: bool = False,
        no: str = "",
    ) -> None:
        super().__init__(stack)
        self._harmless, self._no = harmless, no or _("Cancel")
        self.title, self._text, self._yes, self._action = title, text, yes, action

    def size(self) -> tuple[float, float]:
        return (480, 250) if len(self._text) < 150 else (720, 340)

    def draw_inside(self, ui: Ui, rect: FRect) -> None:
        words, buttons = rows(rect, [FILL, BUTTON], 10)
        ui.canvas.paragraph(self._text, INK, words, "centre", middle=True)
        no, yes = columns(buttons, 2, 12)
        widgets.button(
            ui, "no", no, self._no, self.stack.pop, "plain" if self._harmless else "main"
        )
        widgets.button(
            ui, "yes", yes, self._yes, self._agree, "main" if self._harmless else "danger"
        )

    def _agree(self) -> None:
        self.stack.pop()
        self._action()


class Message(Dialog):
    def __init__(self, stack: ScreenStack, title: str, text: str) -> None:
        super().__init__(stack)
        self.title, self._text = title, text

    def size(self) -> tuple[float, float]:
        return 830, min(680, 230 + 24 * (len(self._text) // 80 + self._text.count("\n")))

    def draw_inside(self, ui: Ui, rect: FRect) -> None:
        words, _buttons = rows(rect, [FILL, BUTTON], 10)
        ui.canvas.paragraph(self._text, INK, words, "centre", middle=True)
        self._draw_close(ui, rect)


class TextQuestion(Dialog):
    def __init__(
        self,
        stack: ScreenStack,
        title: str,
        field: TextField,
        yes: str,
        answer: Callable[[str], object],
    ) -> None:
        super().__init__(stack)
        self.title, self._field, self._yes, self._answer = title, field, yes, answer

    def size(self) -> tuple[float, float]:
        return 560, 230

    def draw_inside(self, ui: Ui, rect: FRect) -> None:
        if ui.controls.focus is None:
            ui.controls.focus = "text"
        field, _space, buttons = rows(inset(rect, top=4), [48, FILL, BUTTON])
        self._field.draw(ui, "text", field)
        no, yes = columns(buttons, 2, 12)
        widgets.button(ui, "no", no, _("Cancel"), self.stack.pop)
        widgets.button(ui, "yes", yes, self._yes, self._agree, "main")

    def _agree(self) -> None:
        self.stack.pop()
        self._answer(self._field.text)
