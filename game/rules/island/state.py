"""Where everything stands."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import Any, NamedTuple, Self

from game.core.grid import Square
from game.core.options import Value
from game.rules.island.board import Board
from game.rules.island.cards import INDEX, KINDS, NONE, ROGER, Counts, by_name

LEGACY = "legacy"
Chest = Square | str
"""A treasure square, or `LEGACY`."""


class Pirate(NamedTuple):
    counters: int = 0
    """A set of squares: see `Terrain`."""
    cards: Counts = NONE
    protected: frozenset[str] = frozenset()
    score: int = 0

    def held(self, name: str) -> int:
        return self.cards[INDEX[name]]

    def kinds(self) -> list[str]:
        return [kind for kind, count in zip(KINDS, self.cards, strict=False) if count]


class Stake(Enum):
    PILE = auto()
    LEGACY = auto()
    KIND = auto()
    GAME = auto()


class Contest(NamedTuple):
    """Something that one of several must win, by a skirmish if need be."""

    stake: Stake
    fighters: tuple[int, ...]
    """Those still in it, in seat order. It is decided when one is left."""
    kind: str = ""
    defender: int = 0
    hits: tuple[int, ...] = ()
    """The seat that scored each hit."""


class State(NamedTuple):
    board: Board
    pirates: tuple[Pirate, ...]
    empty: int
    unseen: Counts
    starters: tuple[int, ...]
    """Those still throwing for the start."""
    locker: Counts = NONE
    fired: Counts = NONE
    seat: int = 1
    turn: int = 0
    cast: tuple[int, ...] = ()
    """The dice so far of a throw, or of a round of throws."""
    dice: tuple[int, ...] = ()
    """The dice still to be placed."""
    cut_off: bool = False
    may_throw: bool = False
    plundered: bool = False
    won: tuple[Chest, ...] = ()
    """The chests won and not yet opened."""
    to_draw: int = 0
    contest: Contest | None = None
    last_turns: tuple[int, ...] | None = None
    """From the Legacy on: the seats still to plunder and discard."""
    unreckoned: tuple[str, ...] = ()
    winners: tuple[int, ...] = ()

    @property
    def mover(self) -> Pirate:
        return self.pirates[self.seat - 1]

    def seats_after(self, seat: int) -> tuple[int, ...]:
        """The others, in the order in which they play."""
        return (*self.seats[seat:], *self.seats[: seat - 1])

    @property
    def seats(self) -> range:
        return range(1, len(self.pirates) + 1)

    def pirate(self, seat: int) -> Pirate:
        return self.pirates[seat - 1]

    def limit(self, seat: int) -> int:
        return self.board.cards.limit(len(self.pirates)) + self.pirate(seat).held(ROGER)

    def in_locker(self, name: str) -> int:
        return self.locker[INDEX[name]]

    def with_pirate(self, seat: int, pirate: Pirate) -> Self:
        return self._replace(pirates=(*self.pirates[: seat - 1], pirate, *self.pirates[seat:]))

    def owners(self) -> dict[Square, int]:
        squares = self.board.terrain.squares
        return {each: seat for seat in self.seats for each in squares(self.pirate(seat).counters)}

    def snapshot(self) -> dict[str, Any]:
        players = [
            {
                "treasure": {kind: pirate.held(kind) for kind in pirate.kinds()},
                "protected": sorted(pirate.protected),
                "jolly_rogers": pirate.held(ROGER),
                "score": pirate.score,
            }
            for pirate in self.pirates
        ]
        counters = {str(square): seat for square, seat in self.owners().items()}
        return {"counters": counters, "players": players, "locker": by_name(self.locker)}


def opening(board: Board, players: int, options: Mapping[str, Value]) -> State:
    seats = tuple(range(1, players + 1))
    return State(board, (Pirate(),) * players, board.terrain.land, board.cards.copies, seats)
