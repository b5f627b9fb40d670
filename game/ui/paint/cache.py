"""One store for drawn surfaces, which forgets the least recently used when it is full."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")
SMALLEST_BUDGET = 48_000_000


class Store:
    def __init__(self) -> None:
        self.budget = SMALLEST_BUDGET
        self.bytes = 0
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()

    def fit(self, window: Surface) -> None:
        """Makes room for a few pictures as large as the window."""
        self.budget = max(SMALLEST_BUDGET, 6 * _weight(window))

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        if (surface := self._surfaces.get(key)) is not None:
            self._surfaces.move_to_end(key)
            return surface
        surface = self._surfaces[key] = make()
        self.bytes += _weight(surface)
        while self.bytes > self.budget:
            self.bytes -= _weight(self._surfaces.popitem(last=False)[1])
        return surface

    def clear(self) -> None:
        self._surfaces.clear()
        self.bytes = 0


STORE = Store()


def cached(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """Remembers a drawing function's results. Callers must not change them."""

    @wraps(draw)
    def remembered(*args: P.args, **kwargs: P.kwargs) -> Surface:
        return STORE.get((draw, args, *kwargs.items()), lambda: draw(*args, **kwargs))

    return remembered


def _weight(surface: Surface) -> int:
    return surface.get_width() * surface.get_height() * 4
