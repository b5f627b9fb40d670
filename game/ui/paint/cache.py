"""One store for drawn surfaces, which forgets the least recently used when it is full."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")
SMALLEST_BUDGET = 40_000_000
BULKY = 1_500_000


class Store:
    def __init__(self) -> None:
        self.budget = SMALLEST_BUDGET
        self.bytes = 0
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self._spent: dict[Hashable, None] = {}
        """Bulky pictures that have only gone into others, and so are the first to make room."""
        self._making = 0

    def __contains__(self, key: Hashable) -> bool:
        return key in self._surfaces

    def fit(self, window: Surface) -> None:
        """Makes room for a few pictures as large as the window."""
        self.budget = max(SMALLEST_BUDGET, 6 * _weight(window))

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        if (surface := self._surfaces.get(key)) is not None:
            self._surfaces.move_to_end(key)
            self._spent.pop(key, None)
            return surface
        self._making += 1
        try:
            surface = self._surfaces[key] = make()
        finally:
            self._making -= 1
        if self._making and _weight(surface) > BULKY:
            self._spent[key] = None
        self.bytes += _weight(surface)
        while self.bytes > self.budget:
            self._forget(next(iter(self._spent or self._surfaces)))
        return surface

    def get_latest(self, slot: Hashable, key: Hashable, make: Callable[[], Surface]) -> Surface:
        """For a picture that changes as a game goes on: a new one takes the place of the last."""
        if (slot, key) not in self._surfaces:
            for old in [each for each in self._surfaces if _is_in(each, slot)]:
                self._forget(old)
        return self.get((slot, key), make)

    def clear(self) -> None:
        self._surfaces.clear()
        self._spent.clear()
        self.bytes = 0

    def _forget(self, key: Hashable) -> None:
        self.bytes -= _weight(self._surfaces.pop(key))
        self._spent.pop(key, None)


def _is_in(key: Hashable, slot: Hashable) -> bool:
    return isinstance(key, tuple) and key[0] == slot


STORE = Store()


def cached(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """Remembers a drawing function's results. Callers must not change them."""

    @wraps(draw)
    def remembered(*args: P.args, **kwargs: P.kwargs) -> Surface:
        return STORE.get((draw, args, *kwargs.items()), lambda: draw(*args, **kwargs))

    return remembered


def _weight(surface: Surface) -> int:
    return surface.get_width() * surface.get_height() * 4
