"""Ships, gold and dice in mid-game."""

from game.core.machine import Position
from game.rules.pirates import RULES
from game.rules.pirates.state import SAND_BAR, Pirate, Ship, State


def at_rest(state: State) -> Position[State]:
    """A seat is about to throw or, if it has dice and is at sea, to sail."""
    dice = state.dice if state.mover.point != SAND_BAR else ()
    later = (seat for group in state.order for seat in group)
    order = tuple((seat,) for seat in later if state.seat != seat <= len(state.pirates))
    rested = State(state.board, state.goal, state.typhoons, state.pirates, state.ships)._replace(
        round=state.round or 1, turn=state.turn or 1, seat=state.seat, order=order, dice=dice
    )
    return Position(RULES, "sail" if dice else "roll", rested)


def from_game(position: Position[State]) -> Position[State]:
    """Pirates who have still to roll for their starting points are given some."""
    state = position.state
    if position.phase == "set-up":
        for seat in range(1, len(state.pirates) + 1):
            state = put_pirate(state, state.pirates[seat - 1].point or seat, seat)
    if position.phase not in ("roll", "sail"):
        state = with_turn(state._replace(dice=()), state.seat)
    return at_rest(state)


def with_turn(state: State, seat: int) -> State:
    """The higher seats are then still to play in the round."""
    later = range(seat + 1, len(state.pirates) + 1)
    return state._replace(seat=seat, order=tuple((each,) for each in later))


def with_to_play(state: State, seat: int, still: bool) -> State:
    """Those who are still to play do so in the order in which they were named."""
    others = tuple(group for group in state.order if seat not in group)
    return state._replace(order=(*others, (seat,)) if still else others)


def put_pirate(state: State, point: int, seat: int) -> State:
    pirate = state.pirates[seat - 1]
    if point == pirate.point:
        return state
    hold = 0 if point == SAND_BAR else pirate.hold
    return state.with_pirate(seat, Pirate(point, hold, pirate.chest, len(state.pirates)))


def put_ship(state: State, point: int, kind: str, gold: int = 0) -> State:
    return state._replace(ships=(*state.ships, Ship(state.next_number, kind, point, gold)))


def clear(state: State, point: int) -> State:
    """Its ships go, or if it has none, its pirates go to the bar."""
    ships = tuple(ship for ship in state.ships if ship.point != point)
    for seat in state.seats_on(point) if ships == state.ships else ():
        state = put_pirate(state, SAND_BAR, seat)
    return state._replace(ships=ships)


def with_hold(state: State, seat: int, gold: int) -> State:
    return state.with_pirate(seat, state.pirates[seat - 1]._replace(hold=gold))


def with_chest(state: State, seat: int, gold: int) -> State:
    return state.with_pirate(seat, state.pirates[seat - 1]._replace(chest=gold))


def with_players(state: State, count: int) -> State:
    pirates = (*state.pirates, *[Pirate()] * count)[:count]
    return with_turn(state._replace(pirates=pirates), min(state.seat, count))
