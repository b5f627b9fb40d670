"""Travel and Luck: the ships that nobody owns."""

from collections.abc import Iterable, Mapping
from fractions import Fraction

from game.core.dice import D6, D10, face_of
from game.core.machine import Event, Outcome
from game.rules.pirates.encounters import ship_stops
from game.rules.pirates.events import (
    RoundBegan,
    ShipAppeared,
    ShipSighted,
    ShipTravelled,
    TravelEnded,
)
from game.rules.pirates.state import MAN_O_WAR, MERCHANT, TYPHOON, Ship, State


def in_travel_order(ships: Iterable[Ship]) -> tuple[Ship, ...]:
    return tuple(sorted(ships, key=lambda ship: (ship.point, ship.number)))


def begin_round(state: State) -> Outcome[State]:
    state = state._replace(
        round=state.round + 1,
        turn=state.turn + 1,
        travellers=in_travel_order(state.ships),
        order=(tuple(range(1, len(state.pirates) + 1)),),
    )
    began = RoundBegan(state.round)
    return state, [began] if state.travellers else [began, TravelEnded()]


def travel(state: State, action: str) -> Outcome[State]:
    # Ships move down the board, lowest first, so a typhoon never wrecks one that is still to move.
    ship, waiting = state.travellers[0], state.travellers[1:]
    travelled = ShipTravelled(ship, face_of(action))
    events: list[Event] = [travelled]
    if state.board.holds(travelled.to):
        moved = ship._replace(point=travelled.to)
        ships = tuple(moved if other == ship else other for other in state.ships)
        state = ship_stops(state._replace(ships=ships, travellers=waiting), moved, events)
    else:
        state = state.without(ship)._replace(travellers=waiting)
    if not waiting:
        events.append(TravelEnded())
    return state, events


def luck_die(state: State) -> Mapping[str, int]:
    return D10 if state.typhoons else D6


def named_by(state: State, face: int) -> Ship:
    """The ship that the first Luck die names."""
    if face == 10:
        return Ship(state.next_number, TYPHOON, 0)
    if face <= (2 if state.typhoons else 1):
        return Ship(state.next_number, MAN_O_WAR, 0)
    return Ship(state.next_number, MERCHANT, 0, gold=face)


def sight(state: State, action: str) -> Outcome[State]:
    ship = named_by(state, face_of(action))
    return state._replace(sighted=ship), [ShipSighted(ship, face_of(action))]


def appear(state: State, action: str) -> Outcome[State]:
    assert state.sighted is not None
    ship = state.sighted._replace(point=state.board.berth(face_of(action)))
    events: list[Event] = [ShipAppeared(ship, face_of(action))]
    state = state._replace(sighted=None, ships=(*state.ships, ship))
    return ship_stops(state, ship, events), events


def sinking_odds(state: State, point: int) -> Fraction:
    """The chance that a pirate who stays on a point is sunk in the next Travel and Luck phases."""
    # Every hunter gets its move (see `travel`), and each has its own die.
    in_range = sum(ship.hunts and 1 <= ship.point - point <= 6 for ship in state.ships)
    safe = Fraction(5, 6) ** in_range
    if point >= state.board.berth(6):
        faces = [named_by(state, face_of(action)).hunts for action in luck_die(state)]
        safe *= 1 - Fraction(sum(faces), len(faces) * 6)
    return 1 - safe
