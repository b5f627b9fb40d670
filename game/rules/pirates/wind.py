"""The order of play in the Wind phase."""

from game.core.dice import DieCast, face_of
from game.core.machine import Event, Outcome
from game.rules.pirates.events import OrderSettled, RoundEnded, TurnBegan, WindRolled
from game.rules.pirates.state import State


def tied(state: State) -> tuple[int, ...]:
    return next(group for group in state.order if len(group) > 1)


def thrower(state: State) -> int:
    return tied(state)[len(state.dice)]


def roll(state: State, action: str) -> Outcome[State]:
    """One die for the highest group that is still tied."""
    seats = tied(state)
    place = state.order.index(seats)
    faces = (*state.dice, face_of(action))
    events: list[Event] = [DieCast(faces[-1])]
    if len(faces) < len(seats):
        return state._replace(dice=faces), events
    rolls = tuple(zip(seats, faces, strict=True))
    groups = [
        tuple(seat for seat, face in rolls if face == best)
        for best in sorted(set(faces), reverse=True)
    ]
    order = (*state.order[:place], *groups, *state.order[place + 1 :])
    events.append(WindRolled(rolls))
    if len(order) == len(state.pirates):
        events.append(OrderSettled(tuple(seat for (seat,) in order)))
    return state._replace(dice=(), order=order), events


def next_turn(state: State) -> Outcome[State]:
    if not state.order:
        return state, [RoundEnded()]
    (seat,) = state.order[0]
    return state._replace(seat=seat, turn=state.turn + 1, order=state.order[1:]), [TurnBegan(seat)]
