"""What the screens draw on, and how it reaches the window."""

import pygame
from pygame import FRect, Surface

from game.ui.geometry import Point
from game.ui.paint.canvas import Canvas
from game.ui.window import Window

# Every screen is laid out for at least this many units, and scaled to the window.
SMALLEST = 1280, 720
SMALLEST_SCALE = 0.1
STEADY_SECONDS = 0.15
FADE_SECONDS = 0.16


class Easel:
    """Painting a table at a new size is slow, so until a resize ends the old one is stretched."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self._size = self._wanted = window.surface.size
        self._resized = 0.0
        self._spare: Surface | None = None
        self._kept: Surface | None = None
        self._written: list[tuple[str, FRect]] = []
        self._shown = False
        self._leaving: Surface | None = None
        self._fade_left = 0.0

    @property
    def fading(self) -> bool:
        return self._leaving is not None

    def begin_fade(self) -> None:
        """Lets what the window shows now give way gradually to whatever is drawn next."""
        if self._shown:
            self._leaving, self._fade_left = self._window.surface.copy(), FADE_SECONDS

    def advance_fade(self, seconds: float) -> bool:
        """Returns whether a fade has just ended."""
        self._fade_left -= seconds
        ended = self.fading and self._fade_left <= 0
        if ended:
            self._leaving = None
        return ended

    def follow(self, time: float) -> bool:
        """Keeps up with the window's size. Returns whether the picture must be drawn again."""
        if self._window.surface.size != self._wanted:
            self._wanted, self._resized = self._window.surface.size, time
            self._leaving, self._shown = None, False
            return True
        if self._size == self._wanted or time - self._resized < STEADY_SECONDS:
            return False
        self._size, self._spare = self._wanted, None
        return True

    def new_canvas(self) -> Canvas:
        surface, size = self._window.surface, self._size
        scale = min(size[0] / SMALLEST[0], size[1] / SMALLEST[1])
        if scale < SMALLEST_SCALE:  # too small to show anything, but the screens must still fit
            size, scale = (128, 72), SMALLEST_SCALE
        if surface.size != size:
            if not (self._spare and self._spare.size == size):
                self._spare = Surface(size, 0, surface)
            surface = self._spare
        return Canvas(surface, scale)

    def keep(self, canvas: Canvas) -> None:
        """Remembers the picture so far, for `restore`."""
        if not (self._kept and self._kept.size == canvas.surface.size):
            self._kept = Surface(canvas.surface.size, 0, canvas.surface)
        self._kept.blit(canvas.surface)
        self._written = list(canvas.written)

    def restore(self, canvas: Canvas) -> None:
        assert self._kept
        canvas.surface.blit(self._kept)
        canvas.written = list(self._written)

    def show(self, canvas: Canvas) -> None:
        window = self._window.surface
        if canvas.surface.size != window.size:
            window.blit(pygame.transform.scale(canvas.surface, window.size))
        if self._leaving:
            # Not 255, at which SDL takes a path ten times as slow.
            self._leaving.set_alpha(round(254 * (self._fade_left / FADE_SECONDS) ** 2))
            window.blit(self._leaving)
        self._window.show()
        self._shown = True

    def point(self, canvas: Canvas, position: Point) -> Point:
        """The place on a canvas of a position of the mouse."""
        (x, y), window = self._window.to_pixels(position), self._window.surface
        return x / window.width * canvas.rect.width, y / window.height * canvas.rect.height
