"""What the app asks of a screen."""

from abc import ABC, abstractmethod

import pygame

from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.widgets import Ui


class Screen(ABC):
    def __init__(self, app: App) -> None:
        self.app = app

    @abstractmethod
    def draw(self, ui: Ui) -> None: ...

    @abstractmethod
    def key(self, event: pygame.Event) -> None:
        """A key that no control has used."""

    def update(self, seconds: float) -> bool:
        """Lets time pass. Returns whether the picture has changed."""
        return False

    def ask_to_quit(self) -> None:
        self.app.quit()


def draw_cloth(canvas: Canvas) -> None:
    """The table top behind everything."""
    canvas.layer(
        "cloth", canvas.rect, lambda layer: layer.texture("table", layer.rect), opaque=True
    )
