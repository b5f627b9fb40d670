"""A scene is the pieces of one position, as values."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from math import ceil, floor
from time import perf_counter
from typing import ClassVar, NamedTuple, dataclass_transform

import pygame
from pygame import FRect, Surface, Vector2

from game.ui.geometry import Point, shifted
from game.ui.paint.cache import STORE, Store
from game.ui.paint.canvas import Canvas

AIRBORNE = 50
"""A `z` above every piece at rest, and above the table's hints."""
_POSES = Store(3_000_000)
"""Turned and stretched pictures. Most last for a frame, and would crowd out the rest."""


@dataclass_transform(frozen_default=True)
class Look:
    """How a piece looks. Subclasses are frozen dataclasses, so equal looks share one picture."""

    bounds: ClassVar[tuple[float, float, float, float]] = (-50, -50, 100, 100)
    """What `paint` may cover, round the point (0, 0) on which the piece stands."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)

    @property
    def area(self) -> FRect:
        return FRect(self.bounds)

    @property
    def fleeting(self) -> bool:
        """Whether this look lasts for one frame only, and so is not worth keeping."""
        return False

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError


class Sprite(NamedTuple):
    look: Look
    at: Point
    size: float = 1
    """Layout units to one of the look's own."""
    z: float = 0
    """Higher is drawn later; among equals, whatever stands lower on the screen."""
    alpha: float = 1
    angle: float = 0
    """Degrees anticlockwise."""
    zoom: float = 1
    """For animation: stretches the picture, where `size` would paint a new one."""
    squeeze: float = 1
    """Narrows the picture, as when a card turns over."""
    tags: tuple["Sprite", ...] = ()
    """Things that go along with it. Their `at` and `size` are in its look's units."""


Scene = dict[Hashable, Sprite]
"""The keys give the pieces their identity from one scene to the next."""


def draw(canvas: Canvas, sprites: Iterable[Sprite]) -> None:
    tagged = (each for sprite in sprites for each in (sprite, *_placed_tags(sprite)))
    for sprite in sorted(tagged, key=lambda sprite: (sprite.z, sprite.at[1], sprite.at[0])):
        if sprite.alpha > 0 and sprite.zoom > 0.02:
            _draw(canvas, sprite)


def _placed_tags(sprite: Sprite) -> Iterator[Sprite]:
    scale = sprite.size * sprite.zoom
    for tag in sprite.tags:
        yield tag._replace(
            at=shifted(sprite.at, tag.at[0] * scale, tag.at[1] * scale),
            size=tag.size * sprite.size,
            z=tag.z + sprite.z,
            alpha=tag.alpha * sprite.alpha,
            zoom=tag.zoom * sprite.zoom,
        )


def _draw(canvas: Canvas, sprite: Sprite) -> None:
    look, scale = sprite.look, round(sprite.size * canvas.scale, 3)
    if perf_counter() > canvas.deadline and not look.fleeting and (look, scale) not in STORE:
        return
    area = look.area
    origin = floor(area.x * scale), floor(area.y * scale)

    def paint() -> Surface:
        size = ceil(area.width * scale) + 1, ceil(area.height * scale) + 1
        own = Canvas(size, scale, origin)
        look.paint(own)
        return own.sheet.flattened()

    picture = paint() if look.fleeting else STORE.get((look, scale), paint)
    (x, y), (left, top) = canvas.pixel(sprite.at), origin
    if (sprite.squeeze, sprite.angle, sprite.zoom) != (1, 0, 1):
        pose = picture, sprite.squeeze, sprite.angle, sprite.zoom
        middle = Vector2(origin) + Vector2(picture.size) / 2
        middle = Vector2(middle.x * sprite.squeeze, middle.y).rotate(-sprite.angle) * sprite.zoom
        picture = _POSES.get(pose, partial(_posed, *pose))
        left, top = floor(middle.x - picture.width / 2), floor(middle.y - picture.height / 2)
    canvas.sheet.put(picture, (x + left, y + top), round(255 * min(1, sprite.alpha)))


def _posed(picture: Surface, squeeze: float, angle: float, zoom: float) -> Surface:
    if squeeze != 1:
        narrow = max(1, round(picture.width * squeeze)), picture.height
        picture = pygame.transform.smoothscale(picture, narrow)
    return pygame.transform.rotozoom(picture, angle, zoom) if angle or zoom != 1 else picture
