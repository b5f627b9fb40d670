"""What the app asks of a screen."""

from abc import ABC, abstractmethod

from pygame import FRect

from game.core.language import Phrase
from game.ui.motion.life import CALM
from game.ui.paint.canvas import Canvas
from game.ui.system.keys import KeyCommand
from game.ui.widgets import Ui


class Screen(ABC):
    opaque = True
    """Whether it hides the screens under it."""
    uses_arrows = False
    """If not, they move the focus."""
    narrates = False
    """Whether it speaks for itself, rather than having its text read out as it opens."""
    confirms_main = False
    """Whether Enter presses its gold button."""
    lively = False
    """Whether `draw_moving` shows the breeze."""
    edits = False
    """Whether a board or a position that is dropped or pasted on it is opened for editing."""
    keeps_focus = False
    """Whether it opens with the keyboard where it was on the last screen of its kind."""
    leaving = Phrase("Leave this game?")
    unsaved = Phrase("This game could not be saved, and it will be lost.")
    """The question, and the reason for it, if `secure` fails."""
    breeze = CALM

    @abstractmethod
    def draw(self, ui: Ui) -> None: ...

    @abstractmethod
    def key(self, command: KeyCommand) -> None:
        """A command that no control has used."""

    @property
    def summary(self) -> str:
        """What is spoken as it opens, if not all its text."""
        return ""

    def zoom(self, room: FRect, text_scale: float) -> float:
        """How much larger than usual it is drawn, in a window of this many usual units."""
        return 1

    def number_key(self, digit: int) -> None:
        self.key(KeyCommand.OTHER)

    def show_rules(self) -> bool:
        """Opens its game's rule book, even from under a dialog. Returns whether it has one."""
        return False

    @property
    def moving(self) -> bool:
        """Whether `draw_moving` has something new to show in every frame."""
        return False

    def draw_moving(self, ui: Ui) -> None:  # noqa: B027 (most screens have nothing that moves)
        """Draws over the picture that `draw` made, which is reused for as long as it can be."""

    def update(self, seconds: float) -> bool:
        """Lets time pass. Returns whether what `draw` shows has changed."""
        return False

    def reword(self) -> None:  # noqa: B027 (most screens keep no words)
        """The language has changed."""

    def hurry(self) -> bool:
        """Ends any animation that hides controls. Returns whether there was one."""
        return False

    def secure(self) -> bool:
        """Waits until its game, if it has one, is on the disk. Returns False if that has failed."""
        return True

    def closed(self) -> None:  # noqa: B027 (most screens have nothing to stop)
        """Stops whatever it has running."""


def draw_cloth(canvas: Canvas) -> None:
    """The table top behind everything."""
    canvas.backdrop(("cloth",), paint_cloth)


def paint_cloth(layer: Canvas) -> None:
    layer.texture("table", layer.rect)
