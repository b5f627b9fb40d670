"""Motions: each gives a sprite's pose for a progress from 0 to 1."""

from collections.abc import Callable, Iterator, Sequence
from math import cos, pi, sin

from pygame import FRect

from game.ui.motion.looks import Die
from game.ui.motion.scene import AIRBORNE, Look, Sprite
from game.ui.paint.geometry import Point, along, between, shifted

Motion = Callable[[float], Sprite]


def ease(t: float) -> float:
    return t * t * (3 - 2 * t)


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def ramp(t: float, start: float, end: float) -> float:
    """0 until `start`, rising evenly to 1 at `end`."""
    return min(1, max(0, (t - start) / (end - start)))


def _mix(a: float, b: float, t: float) -> float:
    return a + (b - a) * t


def still(sprite: Sprite) -> Motion:
    return lambda t: sprite


def glide(start: Sprite, end: Sprite, via: Sequence[Point] = ()) -> Motion:
    """From one pose to another, through any points on the way."""
    path = [start.at, *via, end.at]

    def pose(t: float) -> Sprite:
        t = ease(t)
        return end._replace(
            at=along(path, t),
            z=max(start.z, end.z),
            alpha=_mix(start.alpha, end.alpha, t),
            angle=_mix(start.angle, end.angle, t),
            zoom=_mix(start.zoom * start.size / end.size, end.zoom, t),
        )

    return pose


def arc(start: Sprite, end: Sprite, height: float) -> Motion:
    """Through the air."""
    level = glide(start, end)

    def pose(t: float) -> Sprite:
        sprite = level(t)
        return sprite._replace(at=shifted(sprite.at, 0, -height * sin(pi * ease(t))), z=AIRBORNE)

    return pose


def appear(sprite: Sprite) -> Motion:
    def pose(t: float) -> Sprite:
        zoom = 0.5 + 0.5 * ease_out(t) + 0.12 * sin(pi * t)
        return sprite._replace(alpha=sprite.alpha * ramp(t, 0, 0.5), zoom=sprite.zoom * zoom)

    return pose


def vanish(sprite: Sprite, zoom: float = 1) -> Motion:
    return glide(sprite, sprite._replace(alpha=0, zoom=zoom))


def flash(sprite: Sprite, rise: float = 0) -> Motion:
    """Comes quickly, stays to be read, and fades."""

    def pose(t: float) -> Sprite:
        return sprite._replace(
            at=shifted(sprite.at, 0, -rise * ease_out(t)),
            alpha=ramp(t, 0, 0.12) - ramp(t, 0.8, 1),
            zoom=0.85 + 0.15 * ease_out(ramp(t, 0, 0.2)),
            z=AIRBORNE + 2,
        )

    return pose


def turning_over(motion: Motion, back: Look) -> Motion:
    """A card that sets off face down, and turns over on the way."""

    def pose(t: float) -> Sprite:
        sprite, turn = motion(t), cos(pi * ramp(t, 0.2, 0.9))
        return sprite._replace(look=back if turn > 0 else sprite.look, squeeze=abs(turn))

    return pose


def fountain(sprite: Sprite, area: FRect, count: int = 48) -> Iterator[Motion]:
    """Copies that leap from the middle of an area and rain along its foot."""
    for i in range(count):
        foot = area.x + area.width * (i * 0.618 % 1), area.bottom
        start, end = (
            sprite._replace(at=area.center, zoom=0.4),
            sprite._replace(at=foot, angle=i * 97 % 360),
        )
        yield arc(start, end, area.height * (0.25 + i * 0.37 % 0.4))


def tumble(die: Sprite, origin: Point, turns: float = 1.4, frames: int = 0) -> Motion:
    """Thrown from a point, bouncing, to settle as it lies in `die`.

    When many dice roll at once, `frames` limits the angles, so that they share their pictures.
    """
    look = die.look
    assert isinstance(look, Die)

    def pose(t: float) -> Sprite:
        left = (1 - t) ** 2
        bounce = abs(cos(t * 2.5 * pi)) * left * 46 * die.size
        spin = round(left * frames) / frames if frames else left
        return die._replace(
            look=look.but(roll=spin * turns * 2 * pi, shared=bool(frames)),
            at=shifted(between(die.at, origin, left), 0, -bounce),
            alpha=ramp(t, 0, 0.1),
            z=AIRBORNE if t < 1 else die.z,
        )

    return pose
