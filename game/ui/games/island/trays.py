"""Where each pile lies in its owner's tray."""

from functools import lru_cache
from math import ceil

from pygame import FRect

from game.rules.island.cards import INDEX, ROGER
from game.rules.island.state import State
from game.ui.games.island.spots import Pile
from game.ui.paint.geometry import around
from game.ui.widgets.layout import grid, inset

HEADED = 104
"""A tray this tall has its owner's name above the piles. A lower one has their flag beside them."""
PLACE = 56, 72
"""The shape that suits a pile best."""
LARGEST_PLACE = 104, 112


def count_of(state: State, pile: Pile) -> int:
    return state.pirate(pile.seat).held(pile.name) if pile.seat else state.in_locker(pile.name)


def contents(state: State, seat: int) -> list[str]:
    """The piles, the dearest first."""
    counts = state.pirate(seat).cards if seat else state.locker
    return [name for name in (*state.board.cards.ranking(), ROGER) if counts[INDEX[name]]]


class Tray:
    def __init__(self, seat: int, rect: FRect, lining: FRect | None = None) -> None:
        """`lining` is where the piles lie, if not wherever the owner's sign leaves room."""
        self.seat, self.rect = seat, rect
        self.headed = rect.height >= HEADED
        inside = rect.inflate(-8, -6)
        if self.headed:
            self.sign = FRect(inside.topleft, (inside.width, 32))
            self.lining = lining or inset(inside, top=33, bottom=1)
        else:
            self.sign = FRect(inside.topleft, (min(34, 0.115 * rect.width), inside.height))
            self.lining = lining or inset(inside, left=self.sign.width + 2)

    def places(self, state: State) -> dict[str, FRect]:
        names = contents(state, self.seat)
        return dict(zip(names, _places(tuple(self.lining), len(names)), strict=False))

    def place_of(self, state: State, name: str) -> FRect:
        """The whole lining, for a pile that is not there."""
        return self.places(state).get(name, self.lining)


@lru_cache(maxsize=64)
def _places(lining: tuple[float, float, float, float], count: int) -> list[FRect]:
    """In as many rows as leave the piles largest."""
    if not count:
        return []
    room = FRect(lining).inflate(-4, -3)

    def size(lines: int) -> float:
        return min(room.width / ceil(count / lines) / PLACE[0], room.height / lines / PLACE[1])

    lines = max(range(1, count + 1), key=size)
    across = ceil(count / lines)
    width = min(room.width, across * LARGEST_PLACE[0], across * room.height / lines * 1.15)
    height = min(room.height, lines * min(LARGEST_PLACE[1], max(60, width / across * 1.5)))
    return grid(around(room.center, width, height), lines, across)
