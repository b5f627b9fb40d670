"""What the screens draw on, and how it reaches the window."""

import pygame
from pygame import Surface

from game.ui.paint.cache import PICTURES
from game.ui.paint.canvas import Canvas
from game.ui.paint.draw_list import SOLID, Repainter
from game.ui.paint.geometry import Point
from game.ui.paint.shapes import Size
from game.ui.system.window import Window

# Every screen is laid out for at least this many units, and scaled to the window.
SMALLEST = 1280, 720
SMALLEST_SCALE = 0.1
FADE_SECONDS = 0.16
STEADY_SECONDS = 0.15
"""How long a window must keep a size before the screens are drawn at it."""
DIMMING, MOST_DIMMINGS = (244, 244, 244), 12


class Viewport:
    """Painting a table at a new size is slow, so until that is done the old one is stretched."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self.size = self._wanted = window.surface.size
        """The size at which screens are drawn."""
        self._resized = 0.0
        PICTURES.fit(self.size)
        self._dimmings = 0
        self._repainter = Repainter()
        self._spare: Surface | None = None
        self._shown = False
        self._fade_left = 0.0
        self._lingering = 0.0
        """How much of what the window shows is still the picture that is fading."""

    @property
    def fading(self) -> bool:
        return self._lingering > 0

    @property
    def stretching(self) -> bool:
        return self.size != self._wanted

    def begin_fade(self) -> None:
        """Lets what the window shows now give way gradually to whatever is drawn next."""
        if self._shown and not self.stretching:
            self._lingering, self._fade_left = 1, FADE_SECONDS
            self._repainter.forget()  # which lets go of the old screen's pictures

    def advance_fade(self, seconds: float) -> bool:
        """Returns whether a fade has just ended."""
        self._fade_left -= seconds
        ended = self.fading and self._fade_left <= 0
        if ended:
            self._lingering = 0
        return ended

    def follow(self, time: float) -> bool:
        """Keeps up with the window's size. Returns whether the picture must be drawn again."""
        if self._window.surface.size != self._wanted:
            self._wanted, self._resized = self._window.surface.size, time
            self._lingering, self._shown = 0, False
        elif self.stretching and time - self._resized >= STEADY_SECONDS:
            self.size, self._spare = self._wanted, None
            self._repainter.forget()
            PICTURES.fit(self.size)
        else:
            return False
        return True

    def show_waiting(self) -> None:
        """While the next screen is being painted, the last grows darker."""
        if self.fading and self._dimmings < MOST_DIMMINGS:
            self._dimmings += 1
            self._window.surface.fill(DIMMING, special_flags=pygame.BLEND_RGB_MULT)
        self._window.show()

    def expose(self) -> None:
        """For when the system may have replaced the window's pixels."""
        if not self.stretching:
            self._repainter.forget()

    def show(self, canvas: Canvas) -> None:
        window, size, blits = self._window.surface, canvas.draw_list.size, [*canvas.draw_list.blits]
        if self.fading:
            before, self._lingering = self._lingering, (self._fade_left / FADE_SECONDS) ** 2
            self._repainter.blend(blits, window, round(SOLID * (1 - self._lingering / before)))
        elif size == window.size:
            self._spare = None
            self._repainter.paint(blits, window)
        else:
            if not (self._spare and self._spare.size == size):
                self._spare = Surface(size, 0, window)
            self._repainter.paint(blits, self._spare)
            pygame.transform.scale(self._spare, window.size, window)
        self._window.show()
        self._shown, self._dimmings = True, 0

    def point(self, canvas: Canvas, position: Point) -> Point:
        """The place on a canvas of a position of the mouse."""
        (x, y), window = self._window.to_pixels(position), self._window.surface
        return x / window.width * canvas.rect.width, y / window.height * canvas.rect.height


def canvas_for(window: Size) -> Canvas:
    scale = min(window[0] / SMALLEST[0], window[1] / SMALLEST[1])
    # If it is too small to show anything, the screens must still fit.
    return Canvas(window, scale) if scale >= SMALLEST_SCALE else Canvas((128, 72), SMALLEST_SCALE)
