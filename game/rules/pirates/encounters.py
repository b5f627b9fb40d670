"""What happens when ships meet. Each function adds what it did to `events`."""

from game.core.machine import Event
from game.rules.pirates.events import MerchantCaptured, PirateSunk, ShipWrecked
from game.rules.pirates.state import TYPHOON, Pirate, Ship, State


def ship_stops(state: State, ship: Ship, events: list[Event]) -> State:
    seats = state.seats_on(ship.point)
    if not ship.hunts:
        return capture(state, seats[0], ship, events) if seats else state
    for seat in seats:
        state = sink(state, seat, ship, events)
    if ship.kind == TYPHOON:
        for other in state.ships:
            if other.point == ship.point and other.kind != TYPHOON:
                events.append(ShipWrecked(other))
                state = state.without(other)
    return state


def pirate_stops(state: State, point: int, events: list[Event]) -> State:
    """The pirate in turn arrives on a point that no man-o'-war holds."""
    rivals = [] if state.board.peaceful(point) else state.seats_on(point)
    plunder = sum(state.pirates[seat - 1].hold for seat in rivals)
    earlier = [] if rivals else [each.arrival for each in state.pirates if each.point == point]
    arrival = max(earlier) + 1 if earlier else 0
    arrived = state.mover._replace(point=point, hold=state.mover.hold + plunder, arrival=arrival)
    state = state.with_pirate_moved(state.seat, arrived)
    for ship in state.ships:
        if ship.point == point:
            state = capture(state, state.seat, ship, events)
    for seat in rivals:
        state = sink(state, seat, state.seat, events)
    return state


def capture(state: State, seat: int, merchant: Ship, events: list[Event]) -> State:
    pirate = state.pirates[seat - 1]
    events.append(MerchantCaptured(merchant, seat))
    laden = pirate._replace(hold=pirate.hold + merchant.gold)
    return state.without(merchant).with_pirate(seat, laden)


def sink(state: State, seat: int, by: Ship | int | None, events: list[Event]) -> State:
    pirate = state.pirates[seat - 1]
    events.append(PirateSunk(seat, pirate.point, pirate.hold, by))
    return state.with_pirate_moved(seat, Pirate(chest=pirate.chest))
