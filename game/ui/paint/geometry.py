"""Points and rectangles in layout units."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import cos, dist, sin, tau

from pygame import FRect

Point = tuple[float, float]


def around(centre: Point, width: float, height: float | None = None) -> FRect:
    height = width if height is None else height
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def shifted(point: Point, dx: float, dy: float) -> Point:
    return point[0] + dx, point[1] + dy


def between(a: Point, b: Point, t: float) -> Point:
    return a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t


def curve(a: Point, pull: Point, b: Point, pieces: int = 24) -> list[Point]:
    """A path from `a` to `b` that bends towards `pull`."""
    steps = (i / pieces for i in range(pieces + 1))
    return [between(between(a, pull, t), between(pull, b, t), t) for t in steps]


def smoothed(path: Sequence[Point], rounds: int = 3) -> list[Point]:
    """The path with its corners cut off, and the same two ends."""
    for _ in range(rounds):
        cuts = (between(a, b, t) for a, b in pairwise(path) for t in (0.25, 0.75))
        path = [path[0], *cuts, path[-1]]
    return list(path)


def length(path: Sequence[Point]) -> float:
    return sum(dist(a, b) for a, b in pairwise(path))


def along(path: Sequence[Point], t: float) -> Point:
    """The point at a fraction of a path's length."""
    left = t * length(path)
    for a, b in pairwise(path):
        if left < (leg := dist(a, b)):
            return between(a, b, left / leg)
        left -= leg
    return path[-1]


def spaced(path: Sequence[Point], pitch: float) -> Iterator[Point]:
    """Points at even steps of about `pitch`, from one end of a path to the other."""
    step = length(path) / max(1, round(length(path) / pitch))
    ahead = 0.0
    for a, b in pairwise(path):
        leg = dist(a, b)
        while ahead < leg - 1e-6:
            yield between(a, b, ahead / leg)
            ahead += step
        ahead -= leg
    yield path[-1]


def oval(centre: Point, across: float, down: float, pieces: int = 48) -> list[Point]:
    """A closed path, from its two radii."""
    angles = (i * tau / pieces for i in range(pieces + 1))
    return [shifted(centre, across * cos(angle), down * sin(angle)) for angle in angles]
