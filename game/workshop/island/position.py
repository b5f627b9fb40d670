"""Counters, hoards and the throw in mid-game."""

from game.core.grid import Square
from game.core.machine import Position
from game.rules.island import RULES
from game.rules.island.state import Pirate, State
from game.workshop.island.cards import counted

THROW, PLACE, PLUNDER = "throw", "place", "plunder"


def at_rest(state: State, phase: str = THROW) -> Position[State]:
    """A seat is about to throw, to place a counter with both dice unused, or to plunder."""
    phase = phase if phase in (PLACE, PLUNDER) else THROW
    pirates = tuple(each._replace(score=0) for each in state.pirates)
    rested = State(state.board, pirates, state.empty, state.unseen, (), state.locker, state.fired)
    dice = (*state.dice, 1, 2)[:2] if phase == PLACE else ()
    return Position(RULES, phase, rested._replace(seat=state.seat, turn=state.turn or 1, dice=dice))


def put_counter(state: State, square: Square, seat: int = 0) -> State:
    """Without a seat, the square is left empty."""
    bit = state.board.terrain.bit(square)
    pirates = (
        each._replace(counters=each.counters & ~bit | bit * (owner == seat))
        for owner, each in enumerate(state.pirates, 1)
    )
    return state._replace(pirates=tuple(pirates))


def with_held(state: State, seat: int, name: str, count: int) -> State:
    pirate = state.pirate(seat)
    protected = pirate.protected if count else pirate.protected - {name}
    cards = counted(pirate.cards, name, count)
    return state.with_pirate(seat, pirate._replace(cards=cards, protected=protected))


def with_protection(state: State, seat: int, kind: str, protected: bool) -> State:
    pirate = state.pirate(seat)
    kinds = pirate.protected | {kind} if protected else pirate.protected - {kind}
    return state.with_pirate(seat, pirate._replace(protected=kinds))


def with_locked(state: State, name: str, count: int) -> State:
    return state._replace(locker=counted(state.locker, name, count))


def with_fired(state: State, name: str, count: int) -> State:
    return state._replace(fired=counted(state.fired, name, count))


def with_players(state: State, count: int) -> State:
    pirates = (*state.pirates, *[Pirate()] * count)[:count]
    return state._replace(pirates=pirates, seat=min(state.seat, count))
