"""Where everything stands."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Self

from game.core.options import Value
from game.rules.pirates.board import Board

SAND_BAR = 0
MERCHANT, MAN_O_WAR, TYPHOON = "merchant", "man-o-war", "typhoon"


class Ship(NamedTuple):
    """A merchant, a man-o'-war or a typhoon. `number` is its place in the order of appearance."""

    number: int
    kind: str
    point: int
    gold: int = 0

    @property
    def hunts(self) -> bool:
        return self.kind != MERCHANT


class Pirate(NamedTuple):
    point: int = SAND_BAR
    hold: int = 0
    chest: int = 0
    arrival: int = 0
    """The number of pirates who have been on its point for longer."""


class State(NamedTuple):
    board: Board
    goal: int
    typhoons: bool
    pirates: tuple[Pirate, ...]
    ships: tuple[Ship, ...] = ()
    round: int = 0
    turn: int = 0
    seat: int = 1
    travellers: tuple[Ship, ...] = ()
    """The ships still to move in this Travel phase, in order."""
    sighted: Ship | None = None
    """The ship that Luck has named and not yet placed."""
    order: tuple[tuple[int, ...], ...] = ()
    """The seats still to play in this round. Those in one group are still tied."""
    dice: tuple[int, ...] = ()
    """The dice thrown and not yet used."""
    winners: tuple[int, ...] = ()

    @property
    def mover(self) -> Pirate:
        return self.pirates[self.seat - 1]

    def seats_on(self, point: int) -> list[int]:
        """The pirates on a point, starting with the one that has been there longest."""
        seats = [seat for seat, pirate in enumerate(self.pirates, 1) if pirate.point == point]
        return sorted(seats, key=lambda seat: self.pirates[seat - 1].arrival)

    def hunter_on(self, point: int) -> Ship | None:
        for ship in self.ships:
            if ship.point == point and ship.hunts:
                return ship
        return None

    def with_pirate(self, seat: int, pirate: Pirate) -> Self:
        return self._replace(pirates=(*self.pirates[: seat - 1], pirate, *self.pirates[seat:]))

    def with_pirate_moved(self, seat: int, pirate: Pirate) -> Self:
        """Those who came after it to the point that it leaves each move up a place."""
        old, pirates = self.pirates[seat - 1], list(self.pirates)
        for index, other in enumerate(self.pirates):
            if other.point == old.point and other.arrival > old.arrival:
                pirates[index] = other._replace(arrival=other.arrival - 1)
        pirates[seat - 1] = pirate
        return self._replace(pirates=tuple(pirates))

    @property
    def next_number(self) -> int:
        """One ship appears each round, though a composed position may have had more."""
        return max(self.round, self.ships[-1].number + 1 if self.ships else 1)

    def without(self, gone: Ship) -> Self:
        return self._replace(ships=tuple(s for s in self.ships if s.number != gone.number))

    def snapshot(self) -> dict[str, Any]:
        return {
            "pirates": [{"point": p.point, "hold": p.hold, "chest": p.chest} for p in self.pirates],
            "ships": [{"kind": s.kind, "point": s.point, "gold": s.gold} for s in self.ships],
        }


def opening(board: Board, players: int, options: Mapping[str, Value]) -> State:
    return State(board, int(options["goal"]), bool(options["typhoon"]), (Pirate(),) * players)
