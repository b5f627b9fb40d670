"""Pictures kept in memory. When there are too many, the least recently used are forgotten."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import partial, wraps
from typing import ParamSpec
from weakref import WeakValueDictionary

from pygame import Surface

from game.ui.paint.draw_list import Blit

P = ParamSpec("P")
SMALLEST_BUDGET = 25_000_000
BULKY = 1_500_000


class PictureCache:
    def __init__(self, budget: int = SMALLEST_BUDGET) -> None:
        self.budget = budget
        self.bytes = 0
        self.on_clear: Callable[[], object] = lambda: None
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self._let_go: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()
        """Those that are still on show take no more room, and must not be made again."""
        self._groups: dict[Hashable, tuple[Hashable, list[Blit]]] = {}
        self._making: list[list[Hashable]] = []
        """For each picture being made, the bulky ones that it has used so far."""
        self._backdrop: Hashable = None
        """The latest. Being drawn first it always seems least recently used, but it goes last."""

    def __contains__(self, key: Hashable) -> bool:
        return key in self._surfaces

    def fit(self, window: tuple[int, int]) -> None:
        """Makes room for a few pictures as large as the window."""
        self.budget = max(SMALLEST_BUDGET, 3 * 4 * window[0] * window[1])
        self._make_room()

    def find(self, key: Hashable) -> Surface | None:
        if surface := self._surfaces.get(key):
            self._note_use(key)
        elif surface := self._let_go.pop(key, None):
            self._keep(key, surface)
        return surface

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        if surface := self.find(key):
            return surface
        self._making.append([])
        try:
            surface = make()
        finally:
            ingredients = self._making.pop()
        # Having gone into this picture, they are seldom needed again, and so make room first.
        for each in filter(self.__contains__, ingredients):
            if key == self._backdrop:  # and all the rest of its screen is still to be made
                self._forget(each)
            else:
                self._surfaces.move_to_end(each, last=False)
        self._keep(key, surface)
        return surface

    def get_backdrop(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        """Painting one takes more memory than anything else, so the last screen's pictures go."""
        if key not in self:
            self.clear()
        self._backdrop = key
        return self.get(key, make)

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

    def clear(self) -> None:
        self._surfaces.clear()
        self._let_go.clear()
        self._groups.clear()
        self.bytes = 0
        self.on_clear()

    def _keep(self, key: Hashable, surface: Surface) -> None:
        self._surfaces[key] = surface
        self._note_use(key)
        self.bytes += _weight(surface)
        self._make_room()

    def _note_use(self, key: Hashable) -> None:
        self._surfaces.move_to_end(key)
        if self._making and _weight(self._surfaces[key]) > BULKY:
            self._making[-1].append(key)

    def _make_room(self) -> None:
        while self.bytes > self.budget:
            others = (key for key in self._surfaces if key != self._backdrop)
            key = next(others, self._backdrop)
            self._let_go[key] = self._surfaces[key]
            self._forget(key)

    def _forget(self, key: Hashable) -> None:
        self.bytes -= _weight(self._surfaces.pop(key))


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
