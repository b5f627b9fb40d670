"""The real window, and the one place where its units meet pixels."""

import os
from contextlib import suppress

import pygame

from game.ui.geometry import Point
from game.ui.paint import art
from game.ui.paint.art import Art

TITLE = "Sandbar"
_SYSTEM_HINTS = {
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_IME_SHOW_UI": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    # Otherwise a signal to end becomes a click on the close button, which asks first.
    "SDL_NO_SIGNAL_HANDLERS": "1",
}


class NoDisplay(Exception):
    pass


class Window:
    def __init__(
        self, size: tuple[int, int] | None = None, remembered: tuple[int, int] | None = None
    ) -> None:
        """`remembered` is used in place of `size` if the desktop has room for it."""
        for name, value in _SYSTEM_HINTS.items():
            os.environ.setdefault(name, value)
        # Modules are started one by one, because `pygame.init` is slow and wants a sound device.
        try:
            pygame.display.init()
            unasked = pygame.display.get_driver() != os.environ.get("SDL_VIDEODRIVER")
            if unasked and pygame.display.get_driver() in ("offscreen", "dummy"):
                raise NoDisplay
            self._window = pygame.Window(
                TITLE, size or _opening_size(remembered), resizable=True, allow_high_dpi=True
            )
        except pygame.error as error:
            raise NoDisplay from error
        self._window.set_icon(art.sprite(Art("common/logo"), (96, 96)))
        self.full_screen, self._windowed = False, self._window.size
        self.pointer = pygame.SYSTEM_CURSOR_ARROW
        pygame.key.set_repeat(400, 35)

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def size(self) -> tuple[int, int]:
        """In window units, and as it is when not on the full screen."""
        return self._windowed if self.full_screen else self._window.size

    def to_pixels(self, point: Point) -> Point:
        """The mouse reports in window units, which on a dense screen are larger than pixels."""
        density = self.surface.width / self._window.size[0]
        return point[0] * density, point[1] * density

    def type_at(self, pixels: pygame.Rect) -> None:
        """Tells input methods where to show their candidates."""
        density = self.to_pixels((1, 1))[0]
        pygame.key.set_text_input_rect(pygame.Rect(*(side / density for side in pixels)))

    def set_pointer(self, shape: int) -> None:
        if shape != self.pointer:
            self.pointer = shape
            with suppress(pygame.error):  # not every display has pointers of its own
                pygame.mouse.set_cursor(shape)

    def show(self) -> None:
        self._window.flip()

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def toggle_full_screen(self) -> None:
        self._windowed, self.full_screen = self.size, not self.full_screen
        if self.full_screen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def close(self) -> None:
        self._window.destroy()


def _opening_size(remembered: tuple[int, int] | None) -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    if remembered and remembered[0] <= width and remembered[1] <= height:
        return remembered
    share = min(0.86 * width / 1600, 0.86 * height / 960)
    return round(1600 * share), round(960 * share)
