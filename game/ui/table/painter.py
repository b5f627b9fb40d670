"""A game in pictures."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Generic

from pygame import FRect

from game.core.machine import S
from game.match.moment import Moment
from game.match.setup import Setup
from game.ui.motion.life import Breeze
from game.ui.motion.looks import Portrait, face_of
from game.ui.motion.scene import Scene, Sprite
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around
from game.ui.table.layout import L
from game.ui.table.panels import nameplate
from game.ui.table.view import View
from game.ui.widgets import Ui


class Painter(ABC, Generic[S, L]):
    """Draws a position. The methods are in the order of their layers, from the bottom up."""

    layout: L
    """The table replaces it whenever the window changes shape."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup

    @abstractmethod
    def paint_board(self, canvas: Canvas) -> None:
        """What follows from the board and the colours alone. It is kept for other games too."""

    def paint_panel(self, ui: Ui, rect: FRect, seat: int, view: View[S]) -> None:
        """The inside of a player's panel."""
        plate = around(rect.center, rect.width - 20, min(54, rect.height - 8))
        nameplate(ui.canvas, plate, self.setup, seat, "", seat == self.acting(view.moment))

    def paint_marks(self, canvas: Canvas, view: View[S]) -> None:
        """What lies under the pieces: lit targets, the last move."""

    def ripples(self, moment: Moment[S], breeze: Breeze) -> Iterable[Sprite]:
        """What moves on the water. It fades with the breeze."""
        return ()

    @abstractmethod
    def scene(self, moment: Moment[S]) -> Scene:
        """The pieces at rest."""

    def stirred(self, sprite: Sprite, breeze: Breeze) -> Sprite:
        """A piece as the breeze has it just now."""
        return sprite

    def paint_hints(self, canvas: Canvas, view: View[S]) -> None:
        """What lies over the pieces."""

    def acting(self, moment: Moment[S]) -> int | None:
        """The seat whose panel is lit."""
        return moment.position.to_act or None

    def piece(self, seat: int) -> Sprite:
        """A player's piece, for the hand-over and the result: 100 units square, round (0, 0)."""
        return Sprite(Portrait(face_of(self.setup, seat)), (0, 0))
