"""One store for drawn surfaces, which forgets the least recently used when it is full."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import partial, wraps
from math import inf
from time import perf_counter
from typing import ParamSpec

from pygame import Surface

from game.ui.paint.draw_list import Blit

P = ParamSpec("P")
SMALLEST_BUDGET = 32_000_000
BULKY = 1_500_000


class _OutOfTime(Exception):
    pass


class PictureCache:
    def __init__(self, budget: int = SMALLEST_BUDGET) -> None:
        self.budget, self._leeway = budget, 1
        self.bytes = self.freed = 0
        """What it holds, and all that it has ever let go."""
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self._spent: dict[Hashable, None] = {}
        """Bulky pictures that last went into others, and so are the first to make room."""
        self._groups: dict[Hashable, tuple[Hashable, list[Blit]]] = {}
        self._making: list[list[Hashable]] = []
        """For each picture being made, the bulky ones that it has used so far."""
        self._allowed = self._deadline = inf

    def __contains__(self, key: Hashable) -> bool:
        return key in self._surfaces

    def fit(self, window: tuple[int, int], resizing: bool) -> None:
        """Makes room for a few pictures as large as the window, or for all that go into them."""
        self.budget = max(SMALLEST_BUDGET, 4 * 4 * window[0] * window[1])
        self._leeway = 4 if resizing else 1
        self._make_room()

    def find(self, key: Hashable) -> Surface | None:
        if surface := self._surfaces.get(key):
            self._surfaces.move_to_end(key)
            if _weight(surface) > BULKY:
                self._use(key)
        return surface

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        if surface := self.find(key):
            return surface
        began = perf_counter()
        self._making.append([])
        try:
            surface = self._surfaces[key] = make()
        finally:
            ingredients = self._making.pop()
        self._spent.update(dict.fromkeys(each for each in ingredients if each in self))
        self.bytes += _weight(surface)
        if _weight(surface) > BULKY:
            self._use(key)
        self._make_room()
        self._deadline = min(self._deadline, began + self._allowed)
        if perf_counter() > self._deadline:
            raise _OutOfTime
        return surface

    def get_latest(self, slot: Hashable, key: Hashable, make: Callable[[], Surface]) -> Surface:
        """For a picture that changes as a game goes on: a new one takes the place of the last."""
        if (slot, key) not in self:
            for old in [each for each in self._surfaces if _is_in(each, slot)]:
                self._forget(old)
        return self.get((slot, key), make)

    def get_group(
        self, slot: Hashable, key: Hashable, make: Callable[[], list[Blit]]
    ) -> list[Blit]:
        """The same for blits, whose pictures are already counted."""
        if slot not in self._groups or self._groups[slot][0] != key:
            self._groups[slot] = key, make()
        return self._groups[slot][1]

    def attempt(self, draw: Callable[[], object], seconds: float) -> bool:
        """Breaks off a drawing that has spent its time on new pictures, and returns False.

        The time runs from the first of them, and they are kept, so trying again gets further.
        """
        self._allowed = seconds
        try:
            draw()
        except _OutOfTime:
            return False
        finally:
            self._allowed = self._deadline = inf
        return True

    def clear(self) -> None:
        for held in (self._surfaces, self._spent, self._groups):
            held.clear()
        self.bytes = 0

    def _use(self, key: Hashable) -> None:
        self._spent.pop(key, None)
        if self._making:
            self._making[-1].append(key)

    def _make_room(self) -> None:
        while self.bytes > self.budget * (1 if self._spent else self._leeway):
            self._forget(next(iter(self._spent or self._surfaces)))

    def _forget(self, key: Hashable) -> None:
        weight = _weight(self._surfaces.pop(key))
        self.bytes, self.freed = self.bytes - weight, self.freed + weight
        self._spent.pop(key, None)


def _is_in(key: Hashable, slot: Hashable) -> bool:
    return isinstance(key, tuple) and key[0] == slot


PICTURES = PictureCache()


def cached(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """Remembers a drawing function's results. Callers must not change them."""

    @wraps(draw)
    def remembered(*args: P.args, **kwargs: P.kwargs) -> Surface:
        key = draw, args, *kwargs.items()
        return PICTURES.find(key) or PICTURES.get(key, partial(draw, *args, **kwargs))

    return remembered


def _weight(surface: Surface) -> int:
    return surface.width * surface.height * 4
