"""The shapes of dice: a cube and a ten-sided trapezohedron."""

from functools import cache
from math import cos, pi, sin
from typing import NamedTuple

from pygame import Vector3


class Face(NamedTuple):
    """`up` and `right` lie in the face; x is to the right, y down and z towards the viewer."""

    value: int
    centre: Vector3
    normal: Vector3
    right: Vector3
    up: Vector3
    corners: list[Vector3]


@cache
def faces(sides: int) -> dict[int, Face]:
    return {face.value: face for face in (_cube() if sides == 6 else _trapezohedron())}


def _cube() -> list[Face]:
    result = []
    axes = [Vector3(0, 0, 1), Vector3(1, 0, 0), Vector3(0, 1, 0)]
    for index, axis in enumerate(axes):
        for value, normal in ((index + 1, axis), (6 - index, -axis)):
            up = axes[(index + 1) % 3]
            right = normal.cross(up)
            corners = [normal + right * x + up * y for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
            result.append(Face(value, normal, normal, right, up, corners))
    return result


def _trapezohedron() -> list[Face]:
    radius, apex = 1.5, 1.5
    zigzag = apex * (1 - cos(pi / 5)) / (1 + cos(pi / 5))  # the height at which the kites are flat
    belt = [
        Vector3(radius * cos(i * pi / 5), radius * sin(i * pi / 5), zigzag * (-1) ** i)
        for i in range(10)
    ]
    result = []
    for i in range(10):
        tip = Vector3(0, 0, -apex * (-1) ** i)
        corners = [tip, belt[i - 1], belt[i], belt[(i + 1) % 10]]
        centre = tip.lerp(belt[i], 0.62)
        up = (tip - centre).normalize()
        normal = up.cross(corners[1] - corners[3]).normalize()
        normal = normal if normal.dot(centre) > 0 else -normal
        result.append(Face(i * 3 % 10 + 1, centre, normal, normal.cross(up), up, corners))
    return result
