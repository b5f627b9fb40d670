"""What the desktop knows and pygame does not pass on, and where a window fits on it."""

import ctypes
import os
import sys
from collections.abc import Sequence
from functools import cache

import pygame
from pygame import Rect

FRAME = 8, 40
"""The room kept for the system's border, and for its title bar, in window units."""
FIRST_SHAPE, FIRST_SHARE = (1600, 960), 0.86
SMALLEST_FIRST = 1280, 768
"""On a small screen the first window takes all the room that there is, up to this."""
_MINIMISED, _MAXIMISED = 0x40, 0x80


def usable_areas() -> list[Rect]:
    """Each monitor without its task bar or dock, in window units. The main one is first."""
    areas = []
    for display, size in enumerate(pygame.display.get_desktop_sizes()):
        bounds = (ctypes.c_int * 4)()
        known = _sdl().SDL_GetDisplayUsableBounds(display, bounds) == 0
        areas.append(Rect(*bounds) if known and min(bounds[2:]) > 0 else Rect((0, 0), size))
    return areas


def fitted(
    areas: Sequence[Rect], size: tuple[int, int] | None, centre: tuple[int, int] | None
) -> Rect:
    """In the middle of the monitor that holds `centre`, or else of the main one."""
    area = next((each for each in areas if centre and each.collidepoint(centre)), areas[0])
    border, title = FRAME
    room = area.inflate(-2 * border, -border - title).move(0, (title - border) // 2)
    if not size:
        shape = Rect((0, 0), FIRST_SHAPE).fit(area.scale_by(FIRST_SHARE))
        size = max(shape.size, SMALLEST_FIRST)
    window = Rect(0, 0, max(1, min(size[0], room.width)), max(1, min(size[1], room.height)))
    window.center = room.center
    return window


def position_for(inside: Rect) -> tuple[int, int]:
    """What to ask of the system for a new window. X11 takes it as the title bar's corner."""
    return inside.x, inside.y - FRAME[1] * (pygame.display.get_driver() == "x11")


def lacks_speakers() -> bool:
    """On Windows SDL would spend eight seconds finding that out."""
    if sys.platform == "win32" and os.environ.get("SDL_AUDIODRIVER") != "dummy":
        return not ctypes.WinDLL("winmm").waveOutGetNumDevs()
    return False


def is_maximised(window: pygame.Window) -> bool:
    return _has_flag(window, _MAXIMISED)


def is_minimised(window: pygame.Window) -> bool:
    return _has_flag(window, _MINIMISED)


def _has_flag(window: pygame.Window, flag: int) -> bool:
    return bool(_sdl().SDL_GetWindowFlags(_sdl().SDL_GetWindowFromID(window.id)) & flag)


@cache
def _sdl() -> ctypes.CDLL:
    """The very copy that pygame has loaded."""
    if sys.platform == "win32":
        find = ctypes.WinDLL("kernel32").GetModuleHandleW
        find.restype = ctypes.c_void_p
        sdl = ctypes.CDLL("SDL2.dll", handle=find("SDL2.dll"))
    else:
        sdl = ctypes.CDLL(pygame.display.__file__)  # which answers for the libraries that it uses
    sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    sdl.SDL_GetWindowFlags.argtypes = [ctypes.c_void_p]
    return sdl
