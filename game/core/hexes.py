"""A hexagon of hexagonal spaces.

A space is an integer with one bit set, and a set of spaces is their union. Rows are lettered from
the top, and spaces are numbered from the left within their row.
"""

from collections.abc import Iterator
from functools import cache
from string import ascii_lowercase


class Hexagon:
    def __init__(self, radius: int) -> None:
        """`radius` is the number of rings round the centre."""
        self.radius = radius
        # Rows lie one bit further apart than the longest, so that no step wraps round an edge.
        self._stride = 2 * radius + 2
        self.names = {
            1 << row * self._stride + max(0, radius - row) + i: f"{ascii_lowercase[row]}{i + 1}"
            for row in range(2 * radius + 1)
            for i in range(2 * radius + 1 - abs(radius - row))
        }
        self.named = {name: space for space, name in self.names.items()}
        self.whole = sum(self.names)
        self.by_length = [1 << length >> 1 for length in range(self.whole.bit_length() + 1)]
        """Given a set's `bit_length`, its last space."""
        self.rays = {space: self._rays_from(space) for space in self.names}
        """The straight lines from each space to the edge, nearest space first."""
        self.neighbours = {space: self.around(space) for space in self.names}
        self.near_in_line = {
            space: sum(sum(ray[:2]) for ray in rays) for space, rays in self.rays.items()
        }
        """The first two spaces of each of those lines."""

    def around(self, spaces: int) -> int:
        """Every space that is one step from any of these."""
        row = self._stride
        above, below = spaces >> row, spaces << row
        return (spaces << 1 | spaces >> 1 | above | above << 1 | below | below >> 1) & self.whole

    def spread(self, spaces: int) -> int:
        """These spaces and those around them."""
        # Steps to the right, down-left and up-left, taken or not, add up to all six.
        spaces |= spaces << 1
        spaces |= spaces << self._stride - 1
        return (spaces | spaces >> self._stride) & self.whole

    def place(self, space: int) -> tuple[float, int]:
        """How many spaces to the right of the centre it lies, and how many rows below."""
        row, column = divmod(space.bit_length() - 1, self._stride)
        down = row - self.radius
        return column - self.radius + down / 2, down

    def distance(self, a: int, b: int) -> int:
        (ax, ay), (bx, by) = self.place(a), self.place(b)
        return max(abs(ay - by), round(abs(ax - bx) + abs(ay - by) / 2))

    def route(self, start: int, end: int, through: int) -> list[int]:
        """A shortest walk, with both its ends, that passes only `through`; empty if none does."""
        rings, seen = [start], start
        while not rings[-1] & end:
            ring = self.around(rings[-1]) & (through | end) & ~seen
            if not ring:
                return []
            rings.append(ring)
            seen |= ring
        walk = [end]
        for ring in reversed(rings[:-1]):
            walk.append(next(each(ring & self.neighbours[walk[-1]])))
        return walk[::-1]

    def _rays_from(self, space: int) -> tuple[tuple[int, ...], ...]:
        def ray(step: int) -> tuple[int, ...]:
            found, at = [], space
            while (at := at << step if step > 0 else at >> -step) & self.whole:
                found.append(at)
            return tuple(found)

        steps = (way * step for step in (1, self._stride - 1, self._stride) for way in (1, -1))
        return tuple(filter(None, map(ray, steps)))


@cache
def hexagon(radius: int) -> Hexagon:
    return Hexagon(radius)


def each(spaces: int) -> Iterator[int]:
    """The spaces of a set, in reading order."""
    while spaces:
        space = spaces & -spaces
        yield space
        spaces ^= space
