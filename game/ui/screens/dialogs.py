"""Cards that lie over another screen."""

from abc import abstractmethod
from collections.abc import Callable

from pygame import FRect

from game.core.language import Phrase, _
from game.ui import widgets
from game.ui.app import App
from game.ui.paint import theme
from game.ui.paint.geometry import around, columns
from game.ui.screens.screen import Screen
from game.ui.system.keys import KeyCommand
from game.ui.widgets import Ui
from game.ui.widgets.controls import Action, Control
from game.ui.widgets.textfield import TextField

INK = theme.BODY.sized(18).tinted(theme.INK)


class Dialog(Screen):
    """Escape, or a click outside it, closes it."""

    opaque = False
    title: str | Phrase

    @property
    @abstractmethod
    def size(self) -> tuple[float, float]: ...

    @abstractmethod
    def draw_inside(self, ui: Ui, rect: FRect) -> None: ...

    def draw(self, ui: Ui) -> None:
        canvas = ui.canvas
        card = around(canvas.rect.center, *self.size)
        canvas.box(canvas.rect, "#040a0eb8")
        ui.controls.add(Control("outside", canvas.rect, press=lambda point: self.app.pop()))
        ui.controls.add(Control("card", card))
        widgets.parchment(canvas, card)
        inside = card.inflate(-56, -52)
        heading = theme.TITLE.tinted(theme.INK)
        canvas.text(str(self.title), heading, (card.centerx, card.y + 44), "centre", inside.width)
        widgets.flourish(canvas, (card.centerx, card.y + 70), 200)
        self.draw_inside(
            ui, FRect(inside.x, card.y + 84, inside.width, inside.bottom - card.y - 84)
        )

    def key(self, command: KeyCommand) -> None:
        if command is KeyCommand.BACK:
            self.app.pop()
        elif command is KeyCommand.CONFIRM:
            self.app.controls.press_main()

    def _draw_close(self, ui: Ui, inside: FRect) -> None:
        rect = around((inside.centerx, inside.bottom - 23), 220, 46)
        widgets.button(ui, "close", rect, _("Close"), self.app.pop, "main")


class Question(Dialog):
    def __init__(
        self,
        app: App,
        title: str,
        text: str,
        yes: str,
        action: Action,
        harmless: bool = False,
        no: str = "",
    ) -> None:
        super().__init__(app)
        self._harmless, self._no = harmless, no or _("Cancel")
        self.title, self._text, self._yes, self._action = title, text, yes, action

    @property
    def size(self) -> tuple[float, float]:
        return (480, 250) if len(self._text) * self.app.canvas.text_scale**2 < 150 else (720, 340)

    def draw_inside(self, ui: Ui, rect: FRect) -> None:
        words = FRect(rect.x, rect.y, rect.width, rect.height - 56)
        ui.canvas.paragraph(self._text, INK, words, "centre", middle=True)
        no, yes = columns(FRect(rect.x, rect.bottom - 46, rect.width, 46), 2, 12)
        widgets.button(ui, "no", no, self._no, self.app.pop, "plain" if self._harmless else "main")
        widgets.button(
            ui, "yes", yes, self._yes, self._agree, "main" if self._harmless else "danger"
        )

    def _agree(self) -> None:
        self.app.pop()
        self._action()


class QuitQuestion(Question):
    def __init__(self, app: App, text: str) -> None:
        super().__init__(app, _("Close Sandbar?"), text, _("Close"), app.quit)

    def ask_to_quit(self) -> None:
        self.app.quit()


class Message(Dialog):
    def __init__(self, app: App, title: str, text: str) -> None:
        super().__init__(app)
        self.title, self._text = title, text

    @property
    def size(self) -> tuple[float, float]:
        return 860, min(680, 230 + 24 * (len(self._text) // 80 + self._text.count("\n")))

    def draw_inside(self, ui: Ui, rect: FRect) -> None:
        words = FRect(rect.x, rect.y, rect.width, rect.height - 56)
        ui.canvas.paragraph(self._text, INK, words, "centre", middle=True)
        self._draw_close(ui, rect)


class TextQuestion(Dialog):
    def __init__(
        self, app: App, title: str, field: TextField, yes: str, answer: Callable[[str], object]
    ) -> None:
        super().__init__(app)
        self.title, self._field, self._yes, self._answer = title, field, yes, answer

    @property
    def size(self) -> tuple[float, float]:
        return 560, 230

    def draw_inside(self, ui: Ui, rect: FRect) -> None:
        if ui.controls.focus is None:
            ui.controls.focus = "text"
        self._field.draw(ui, "text", FRect(rect.x, rect.y + 4, rect.width, 48))
        no, yes = columns(FRect(rect.x, rect.bottom - 46, rect.width, 46), 2, 12)
        widgets.button(ui, "no", no, _("Cancel"), self.app.pop)
        widgets.button(ui, "yes", yes, self._yes, self._agree, "main")

    def _agree(self) -> None:
        self.app.pop()
        self._answer(self._field.text)
