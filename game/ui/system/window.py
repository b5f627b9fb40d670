"""The real window, and the one place where its units meet pixels."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import pygame

from game.ui.paint import art
from game.ui.paint.art import Art
from game.ui.paint.geometry import Point
from game.ui.system import desktop
from game.ui.system.held_loop import TICKER

TITLE = "Sandbar"
STEADY_SECONDS = 0.5
_SYSTEM_HINTS = {
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_IME_SHOW_UI": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    # Otherwise a signal to end becomes a click on the close button, which asks first.
    "SDL_NO_SIGNAL_HANDLERS": "1",
}


class NoDisplay(Exception):
    pass


class Placement(NamedTuple):
    """How the player left the window. The size is that of its ordinary state."""

    size: tuple[int, int] | None = None
    centre: tuple[int, int] | None = None
    maximised: bool = False
    full_screen: bool = False


class Window:
    def __init__(
        self, size: tuple[int, int] | None = None, wanted: Placement | None = None
    ) -> None:
        """Without a `size`, it comes as near to `wanted` as the desktop has room for."""
        wanted = wanted or Placement()
        for name, value in _SYSTEM_HINTS.items():
            os.environ.setdefault(name, value)
        try:
            _start_display()
            area = desktop.fitted(desktop.usable_areas(), wanted.size, wanted.centre)
            self._window = pygame.Window(
                TITLE,
                size or area.size,
                pygame.WINDOWPOS_UNDEFINED if size else desktop.position_for(area),
                resizable=True,
                allow_high_dpi=True,
                maximized=wanted.maximised,
            )
        except pygame.error as error:
            raise NoDisplay from error
        self._window.set_icon(art.sprite(Art("common/logo"), (96, 96)))
        self.full_screen = False
        self._steady = Placement(size or area.size, area.center, wanted.maximised)
        self._latest, self._changed = self._steady, 0.0
        self.pointer = pygame.SYSTEM_CURSOR_ARROW
        pygame.key.set_repeat(400, 35)
        if wanted.full_screen:
            self.full_screen = True
            self._window.set_fullscreen(desktop=True)

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def size(self) -> tuple[int, int]:
        """In window units."""
        return self._window.size

    @property
    def placement(self) -> Placement:
        if self.full_screen:
            return self._steady._replace(full_screen=True)
        if desktop.is_minimised(self._window):
            return self._steady
        area = pygame.Rect(self._window.position, self._window.size)
        if desktop.is_maximised(self._window):
            return Placement(self._steady.size, area.center, maximised=True)
        return Placement(area.size, area.center)

    def events(self, while_held: Callable[[], object]) -> list[pygame.Event]:
        """`while_held` is called for each frame if the system keeps us waiting for them."""
        with TICKER.calling(while_held):
            return pygame.event.get()

    def note_placement(self, time: float) -> None:
        """A window may grow before it is said to be maximised, so only what lasts is believed."""
        if (placement := self.placement._replace(full_screen=False)) != self._latest:
            self._latest, self._changed = placement, time
        elif time - self._changed > STEADY_SECONDS:
            self._steady = placement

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
        self._steady = self.placement._replace(full_screen=False)
        self.full_screen = not self.full_screen
        if self.full_screen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()
            if self._steady.maximised:
                self._window.maximize()

    def close(self) -> None:
        self._window.destroy()


def show_message(text: str, failed: bool) -> None:
    """In a box of the system's, which needs no window of ours."""
    with suppress(pygame.error, NoDisplay):  # with no display there is nobody to tell
        if sys.platform == "linux":
            _start_display()  # since there SDL would crash in finding that out
        pygame.display.message_box(TITLE, text, "error" if failed else "info")


def _start_display() -> None:
    # Modules are started one by one, because `pygame.init` is slow and wants a sound device.
    pygame.display.init()
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy") and driver != os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplay
    if driver == "x11":
        # Our pictures are finished, so passing them through OpenGL only costs time and memory.
        # On Windows SDL does without it already, and on macOS and Wayland it cannot.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
