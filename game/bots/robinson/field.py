"""A siege as bit sets: a square is one bit, and a crowd is the sum of its squares."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from game.core.grid import AROUND, Square
from game.rules.robinson.board import Board
from game.rules.robinson.cards import CLIMB, MEMBERS, Card
from game.rules.robinson.state import Pile, State

Formation = tuple[int, ...]
"""Each member's square, in the order of `MEMBERS`; 0 after a capture."""
Hand = tuple[int, ...]
"""A sorted index into `FieldTables.kinds` for each card."""

FRANZ = MEMBERS.index("franz")
OUTER_RINGS = 4
"""How many steps beyond the longest march still tell pirates apart."""


def each(crowd: int) -> Iterator[int]:
    while crowd:
        square = crowd & -crowd
        yield square
        crowd ^= square


def without(hand: Hand, kind: int) -> Hand:
    index = hand.index(kind)
    return hand[:index] + hand[index + 1 :]


def _kind(card: Card) -> Card:
    """Cards that differ only in name play alike, so the search treats them as one."""
    return card._replace(name="", copies=0)


class FieldTables:
    """The tables for one board."""

    def __init__(self, board: Board, up_to: bool) -> None:
        self.board = board
        # A spare file keeps a shift from wrapping round to the next rank.
        self.stride = board.grid.files + 1
        self.bits = {at: 1 << at.rank * self.stride + at.file for at in board.grid.squares()}
        self.squares = {bit: at for at, bit in self.bits.items()}
        self.whole = sum(self.squares)
        self.neighbours = {bit: self._offset(at, AROUND) for at, bit in self.bits.items()}
        self.edge = sum(bit for bit, near in self.neighbours.items() if near.bit_count() < 8)
        self.margin = self.around(self.edge)
        self.corners = sum(bit for bit, near in self.neighbours.items() if near.bit_count() < 4)
        self.longest = max(board.pace)
        self.speed = sum(board.pace) / len(board.pace)

        self.kinds = list(dict.fromkeys(map(_kind, board.cards)))
        self.kind_of = {card.name: self.kinds.index(_kind(card)) for card in board.cards}
        self.climb = self.kind_of.get(CLIMB, -1)
        self._span = self.whole.bit_length()
        self._reach = [self._reach_of(member, up_to) for member in MEMBERS]

    def _offset(self, origin: Square, offsets: Iterable[tuple[int, int]]) -> int:
        return sum(self.bits.get(origin.step(by), 0) for by in offsets)

    def _reach_of(self, member: str, up_to: bool) -> dict[int, int]:
        """What a member hits from each square, with every kind of card side by side in one set."""
        usable = {n: kind.reach(up_to) for n, kind in enumerate(self.kinds) if member in kind.who}
        return {0: 0} | {
            bit: sum(self._offset(at, reach) << n * self._span for n, reach in usable.items())
            for at, bit in self.bits.items()
        }

    def targets(self, formation: Formation, pirates: int) -> list[int]:
        """The pirates that each kind of card can hit."""
        reach, span = 0, self._span
        for table, square in zip(self._reach, formation, strict=True):
            reach |= table[square]
        return [reach >> shift & pirates for shift in range(0, span * len(self.kinds), span)]

    def zones(self, crowd: int) -> list[int]:
        """The squares within a gap of 0, 1, 2 and so on from a crowd."""
        stride, whole, zones = self.stride, self.whole, [crowd]
        for _gap in range(self.longest + OUTER_RINGS):
            crowd = (crowd | crowd << 1 | crowd >> 1 | crowd << stride | crowd >> stride) & whole
            zones.append(crowd)
        return zones

    def around(self, crowd: int) -> int:
        """A crowd's squares, and those that one step in any direction leads to."""
        crowd = (crowd | crowd << 1 | crowd >> 1) & self.whole
        return (crowd | crowd << self.stride | crowd >> self.stride) & self.whole

    def steps(self, member: int, origin: int, taken: int) -> int:
        """Where a member can move."""
        found = self.neighbours[origin] & ~taken
        return self.around(found) & ~taken & ~origin if member == FRANZ else found

    def cards(self, pile: Pile) -> Hand:
        counts = zip(self.board.cards, pile, strict=True)
        return tuple(sorted(self.kind_of[card.name] for card, n in counts for _copy in range(n)))


class Siege(NamedTuple):
    field: FieldTables
    formation: Formation
    pirates: int
    hand: Hand
    deck: Hand
    discard: Hand


_field = lru_cache(maxsize=8)(FieldTables)


def survey(state: State) -> Siege:
    field = _field(state.board, state.up_to)
    formation = tuple(field.bits[square] if square else 0 for square in state.family)
    pirates = sum(field.bits[square] for square in state.pirates if square)
    piles = map(field.cards, (state.hand, state.deck, state.discard))
    return Siege(field, formation, pirates, *piles)
