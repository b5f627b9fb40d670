"""A scene is the pieces of one position, as values."""

from collections.abc import Hashable, Iterable, Iterator
from functools import partial
from math import ceil, floor
from time import perf_counter
from typing import ClassVar, NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from game.core.frozen import Frozen
from game.core.language import language
from game.ui.paint.cache import PICTURES, PictureCache
from game.ui.paint.canvas import Canvas
from game.ui.paint.draw_list import DrawList
from game.ui.paint.geometry import Point, shifted

AIRBORNE = 50
"""A `z` above every piece at rest, and above the table's hints."""
FAINTEST = SMALLEST = 0.02
"""Anything fainter or smaller could not be seen, but would have all that is under it repainted."""
_POSES = PictureCache(3_000_000)
"""Turned and stretched pictures. Most last for a frame, and would crowd out the rest."""


class Look(Frozen):
    """How a piece looks. Equal looks share one picture."""

    bounds: ClassVar[tuple[float, float, float, float]] = (-50, -50, 100, 100)
    """What `paint` may cover, round the point (0, 0) on which the piece stands."""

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
    ordered = list(sprites)
    ordered += [tag for sprite in ordered if sprite.tags for tag in _placed_tags(sprite)]
    ordered.sort(key=lambda sprite: (sprite.z, sprite.at[1], sprite.at[0]))
    for sprite in ordered:
        if sprite.alpha > FAINTEST and sprite.zoom > SMALLEST:
            _draw(canvas, sprite)


def prepare(canvas: Canvas, sprites: Iterable[Sprite]) -> Iterator[None]:
    """Makes the pictures that drawing them would need, and pauses twice in each."""
    for sprite in sprites:
        for each in (sprite, *_placed_tags(sprite)):
            look, scale = each.look, _scale_of(each, canvas)
            if not (look.fleeting or _key(look, scale) in PICTURES):
                drawing = _drawing(look, scale)
                yield
                PICTURES.get(_key(look, scale), partial(_trimmed, drawing))
                yield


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
    look, scale = sprite.look, _scale_of(sprite, canvas)
    if look.fleeting:
        picture = _drawing(look, scale).flattened()
    elif kept := PICTURES.find(_key(look, scale)):
        picture = kept
    elif perf_counter() < canvas.deadline:
        picture = PICTURES.get(_key(look, scale), lambda: _trimmed(_drawing(look, scale)))
    else:
        return
    area, (left, top), (x, y) = look.area, picture.get_offset(), canvas.pixel(sprite.at)
    left, top = left + floor(area.x * scale), top + floor(area.y * scale)
    if (sprite.squeeze, sprite.angle, sprite.zoom) != (1, 0, 1):
        pose = picture, sprite.squeeze, sprite.angle, sprite.zoom
        middle = Vector2(left, top) + Vector2(picture.size) / 2
        middle = Vector2(middle.x * sprite.squeeze, middle.y).rotate(-sprite.angle) * sprite.zoom
        picture = _POSES.get(pose, partial(_posed, *pose))
        left, top = floor(middle.x - picture.width / 2), floor(middle.y - picture.height / 2)
    canvas.draw_list.put(picture, (x + left, y + top), round(255 * min(1, sprite.alpha)))


def _scale_of(sprite: Sprite, canvas: Canvas) -> float:
    return round(sprite.size * canvas.scale, 3)


def _key(look: Look, scale: float) -> Hashable:
    return look, scale, language()


def _drawing(look: Look, scale: float) -> DrawList:
    area = look.area
    size = ceil(area.width * scale) + 1, ceil(area.height * scale) + 1
    canvas = Canvas(size, scale, (floor(area.x * scale), floor(area.y * scale)))
    look.paint(canvas)
    return canvas.draw_list


def _trimmed(drawing: DrawList) -> Surface:
    """Clear pixels cost as much to draw as any. A margin stays, for turning it smoothly."""
    picture = drawing.flattened()
    return picture.subsurface(picture.get_bounding_rect().inflate(4, 4).clip(picture.get_rect()))


def _posed(picture: Surface, squeeze: float, angle: float, zoom: float) -> Surface:
    if squeeze != 1:
        narrow = max(1, round(picture.width * squeeze)), picture.height
        picture = pygame.transform.smoothscale(picture, narrow)
    return pygame.transform.rotozoom(picture, angle, zoom) if angle or zoom != 1 else picture
