"""Sprites and textures from `assets/`, in pixels."""

import re
from functools import cache, partial
from math import cos, sin, tau
from pathlib import Path
from typing import Literal, NamedTuple

import pygame
from pygame import FRect, Surface
from pygame.transform import smoothscale

from game.core.resources import ASSETS
from game.ui.paint import shapes
from game.ui.paint.cache import cached
from game.ui.paint.disk_cache import DISK_CACHE
from game.ui.paint.shapes import Size
from game.ui.paint.theme import KEYLINE

_SHOWN_LARGE = {
    "common/chest-open": 200,
    "island/legacy": 200,
    "icons/cards": 72,
    "keepsakes/trophy": 420,
}
LARGEST_KEPT = 700_000

Turn = Literal["mirrored", "upright"] | None


class Art(NamedTuple):
    """An SVG file under `assets/sprites`, such as `common/coin`."""

    name: str
    colour: str | None = None
    """The seat colour to wear."""
    tint: str | None = None
    """For white icons: the colour to take."""
    flipped: bool = False


def source(name: str) -> str:
    return (ASSETS / "sprites" / f"{name}.svg").read_text(encoding="utf-8")


@cache
def _view_box(name: str) -> tuple[float, ...]:
    found = re.search(r'viewBox="([^"]+)"', source(name))
    assert found, f"{name}.svg has no viewBox"
    return tuple(map(float, found[1].split()))


def view_box(art: Art) -> FRect:
    """The sprite's bounds in its own units."""
    x, y, width, height = _view_box(art.name)
    return FRect(-x - width if art.flipped else x, y, width, height)


def baked_path(name: str, colour: str | None, large: bool = False) -> Path:
    """Where `tools/bake.py` leaves a sprite, since drawing SVG takes many frames."""
    return ASSETS / "baked" / ".".join(filter(None, (name, colour, "webp" if large else "png")))


def baked_height(name: str) -> int:
    """Enough for a window 1080 pixels high. The large picture has twice as many."""
    return _SHOWN_LARGE.get(name) or min(256, round(2.5 * view_box(Art(name)).height))


@cached
def _master(name: str, colour: str | None, large: bool) -> Surface:
    # Not every sprite wears a colour, and those that do are red without one.
    paths = (baked_path(name, each, large) for each in (colour, None, "red"))
    path = next(filter(Path.exists, paths), baked_path(name, colour, large))
    return _with_alpha(pygame.image.load(path))


@cached
def sprite(art: Art, size: Size, keyline: int = 0) -> Surface:
    """A sprite at a size, plus `keyline` pixels of cream on every side."""
    master = _master(art.name, art.colour, size[1] > baked_height(art.name))
    surface = pygame.transform.flip(smoothscale(master, size), art.flipped, False)
    if art.tint:
        surface = shapes.silhouette(surface, art.tint)
    if not keyline:
        return surface
    outline = shapes.silhouette(surface, KEYLINE)
    lined = shapes.blank((size[0] + 2 * keyline, size[1] + 2 * keyline), f"{KEYLINE}00")
    for turn in range(12):
        dx, dy = cos(turn * tau / 12), sin(turn * tau / 12)
        lined.blit(outline, (round(keyline * (1 + dx)), round(keyline * (1 + dy))))
    lined.blit(surface, (keyline, keyline))
    return lined


@cached
def _texture_source(name: str) -> Surface:
    path = ASSETS / "textures" / f"{name}.jpg"
    decoded = pygame.image.load(path if path.exists() else path.with_suffix(".png"))
    if decoded.get_flags() & pygame.SRCALPHA:
        return _with_alpha(decoded)
    return decoded.convert(Surface((1, 1), 0, 32))


def _with_alpha(surface: Surface) -> Surface:
    converted = surface.convert(shapes.blank((1, 1)))
    converted.set_alpha(255)  # or a picture that had no alpha would go on ignoring it
    return converted


@cached
def texture(
    name: str, size: Size, radius: int = 0, stretch: bool = False, turn: Turn = None
) -> Surface:
    """A baked picture that fills a size: cropped to keep its proportions, or else stretched."""
    key = name, size, radius, stretch, turn
    # Large ones go into backdrops, which are kept whole.
    small = size[0] * size[1] < LARGEST_KEPT
    return DISK_CACHE.get(key, partial(_fitted, *key)) if small else _fitted(*key)


def _fitted(name: str, size: Size, radius: int, stretch: bool, turn: Turn) -> Surface:
    whole, lying = _texture_source(name), size[::-1] if turn == "upright" else size
    if not stretch:
        crop = pygame.Rect((0, 0), lying).fit(whole.get_rect())
        crop.size = max(1, crop.width), max(1, crop.height)
        whole = whole.subsurface(crop.clamp(whole.get_rect()))
    surface = smoothscale(whole, lying)
    if turn == "mirrored":
        surface = pygame.transform.flip(surface, True, False)
    elif turn == "upright":
        surface = pygame.transform.rotate(surface, 90)
    return shapes.round_off(_with_alpha(surface), radius) if radius else surface
