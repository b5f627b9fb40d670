"""A die drawn as a shaded, bevelled solid, at any angle."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations
from math import cos, degrees, sin, tau

import pygame
from pygame import Color, Surface, Vector2, Vector3

from game.ui.paint import fonts, shapes
from game.ui.paint.geometry import Point
from game.ui.paint.solids import Face, faces
from game.ui.paint.theme import NUMBER

REACH = 1.8
"""How far a corner can get from the centre, in half edges."""
_LIGHT = Vector3(-0.35, -0.55, 0.9).normalize()
_BEVEL = 0.85
_AXES = (1, 0, 0), (0, 1, 0), (0, 0, 1)
_PIPS = {1: [(0, 0)], 2: [(-1, -1), (1, 1)], 4: [(-1, -1), (1, -1), (-1, 1), (1, 1)]}
_PIPS |= {3: _PIPS[1] + _PIPS[2], 5: _PIPS[1] + _PIPS[4], 6: [*_PIPS[4], (-1, 0), (1, 0)]}
_CIRCLE = [(cos(i * tau / 16), sin(i * tau / 16)) for i in range(16)]


def draw(
    pixels: int, sides: int, value: int, body: str, ink: str, lie: float, roll: float
) -> Surface:
    """A die that shows `value` when `roll`, the radians it has still to tumble, is zero.

    `lie` is its angle on the table, in degrees.
    """
    solid, shade = faces(sides), _shading(body)
    size = pixels * 2
    surface = shapes.blank((size, size), (*shade(0.3)[:3], 0))

    # The turn is linear, so it is enough to know these directions as the die sees them.
    axes = [_turned(Vector3(axis), solid[value], lie, roll) for axis in _AXES]
    across, down, near = (Vector3([axis[i] for axis in axes]) for i in range(3))
    light = Vector3([axis * _LIGHT for axis in axes])
    across, down = (each * (size / 2 / REACH) for each in (across, down))
    middle = size / 2

    def flat(point: Vector3) -> Point:
        return point * across + middle, point * down + middle

    def fill(outline: Sequence[Vector3], colour: Color, hull: bool = False) -> None:
        points = [(at * across + middle, at * down + middle) for at in outline]
        pygame.draw.polygon(surface, colour, _hull(points) if hull else points)

    def lit(normal: Vector3) -> Color:
        return shade(normal * light)

    for normal, points in sorted(_bevels(sides), key=lambda bevel: bevel[0] * near):
        if normal * near > -0.3:
            fill(points, lit(normal), hull=True)
    for face in solid.values():
        facing = face.normal * near
        if facing <= 0.02:
            continue
        fill(_plate(sides, face.value), lit(face.normal))
        # Marks on the sides are faint, so that only the top face is read.
        mark = lit(face.normal).lerp(ink, min(1, 0.5 + facing**2))
        if sides == 6:
            for pip in _pips(face.value):
                fill(pip, mark)
        elif facing > 0.45:
            _numeral(surface, face, flat, mark)
    return pygame.transform.smoothscale(surface, (pixels, pixels))


def _turned(point: Vector3, top: Face, lie: float, roll: float) -> Vector3:
    upright = Vector3(point.dot(top.right), -point.dot(top.up), point.dot(top.normal))
    tumbled = upright.rotate_y(-degrees(roll)).rotate_x(degrees(roll) * 0.45)
    return tumbled.rotate_z(lie + degrees(roll) * 0.3).rotate_x(19).rotate_y(11)


def _rounded_corner(face: Face, corner: Vector3) -> list[Vector3]:
    index = face.corners.index(corner)
    before, at, after = (
        face.centre.lerp(face.corners[(index + step) % 4], _BEVEL) for step in (-1, 0, 1)
    )
    start, end = at.lerp(before, 0.2), at.lerp(after, 0.2)
    return [start.lerp(at, t).lerp(at.lerp(end, t), t) for t in (0, 0.25, 0.5, 0.75, 1)]


@cache
def _plate(sides: int, value: int) -> list[Vector3]:
    """The flat part of a face, inside its bevel."""
    face = faces(sides)[value]
    return [point for corner in face.corners for point in _rounded_corner(face, corner)]


@cache
def _pips(value: int) -> list[list[Vector3]]:
    face, radius = faces(6)[value], 0.26 if value == 1 else 0.185
    centres = (face.centre + (face.right * x + face.up * y) * 0.47 for x, y in _PIPS[value])
    return [[at + (face.right * c + face.up * s) * radius for c, s in _CIRCLE] for at in centres]


@cache
def _bevels(sides: int) -> list[tuple[Vector3, list[Vector3]]]:
    """The patches between the plates, at each corner and along each edge, with their normals."""
    solid, bevels = faces(sides).values(), []
    for tip in map(Vector3, sorted({tuple(each) for face in solid for each in face.corners})):
        arcs = [_rounded_corner(face, tip) for face in solid if tip in face.corners]
        bevels.append((tip.normalize(), [point for arc in arcs for point in arc[::2]]))
    for a, b in combinations(solid, 2):
        if len(shared := [corner for corner in a.corners if corner in b.corners]) == 2:
            arcs = [_rounded_corner(face, corner) for face in (a, b) for corner in shared]
            points = [point for arc in arcs for point in arc[::2]]
            bevels.append(((a.normal + b.normal).normalize(), points))
    return bevels


def _numeral(surface: Surface, face: Face, flat: Callable[[Vector3], Point], ink: Color) -> None:
    centre = Vector2(flat(face.centre))
    up, right = flat(face.centre + face.up) - centre, flat(face.centre + face.right) - centre
    label = f"{face.value}." if face.value in (6, 9) else str(face.value)
    glyph = shapes.silhouette(fonts.line(fonts.rich(label), NUMBER.sized(96)), ink.hex)
    size = glyph.width * right.length() / 92, glyph.height * up.length() / 92
    glyph = pygame.transform.rotate(pygame.transform.smoothscale(glyph, size), up.angle_to((0, -1)))
    surface.blit(glyph, glyph.get_rect(center=centre))


def _shading(body: str) -> Callable[[float], Color]:
    """The colour of a surface by how squarely it faces the light."""
    bright = Color(body)
    dark = bright.lerp("#2a1c14", 0.55)
    return lambda light: dark.lerp(bright, min(1, max(0, 0.42 + light * 0.66)))


def _hull(points: list[Point]) -> list[Point]:
    ordered = sorted(points)

    def half(sweep: list[Point]) -> list[Point]:
        chain: list[Point] = []
        for x, y in sweep:
            while len(chain) > 1:
                (ax, ay), (bx, by) = chain[-2:]
                if (bx - ax) * (y - ay) > (by - ay) * (x - ax):
                    break
                chain.pop()
            chain.append((x, y))
        return chain

    return half(ordered) + half(ordered[::-1])
