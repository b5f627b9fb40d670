"""Whole turns, played by the rules' own functions.

Search runs from one lull to the next. A lull is a state between turns: its `order` lists the seats
still to play in the round, and is empty when Travel comes next.
"""

from collections.abc import Iterator, Sequence
from random import Random

from game.core.dice import D6
from game.rules.pirates import sailing, shipping
from game.rules.pirates.state import State

FACES = range(1, 7)
THROWS = {(low, high): (2 - (low == high)) / 36 for high in FACES for low in range(1, high + 1)}
"""Each throw of two dice, with its chance."""


def endings(state: State) -> Iterator[State]:
    """The lull after each way of playing the dice that are left."""
    if not state.dice:
        yield state
    elif actions := sailing.sails(state):
        for action in actions:
            yield from endings(sailing.sail(state, action)[0])
    else:
        yield sailing.look_out(state)[0]


def plans(state: State) -> dict[State, str]:
    """Each lull that the pirate in turn can reach, with a first move that leads there."""
    found: dict[State, str] = {}
    for action in sailing.sails(state):
        for ending in endings(sailing.sail(state, action)[0]):
            found.setdefault(ending, action)
    return found


def entries(state: State) -> list[State]:
    """The lull after each face with which the pirate in turn may leave the bar."""
    return [sailing.enter(state, die)[0] for die in D6]


def before_turn(state: State) -> State:
    """The lull before the turn in progress, in which nobody has moved yet."""
    return state._replace(order=((state.seat,), *state.order), dice=())


def in_order(state: State, seats: Sequence[int], first: int) -> State:
    """The lull after Wind, with the seats rotated to start at an index."""
    first %= len(seats)
    return state._replace(
        order=tuple((seat,) for seat in (*seats[first:], *seats[:first])), dice=()
    )


def round_starts(state: State, count: int, seed: int) -> list[State]:
    """A sample of the lulls that follow what is left of Travel, then Luck and Wind.

    Every die spreads its faces evenly across the sample, which removes most of the noise. A
    ship's dice depend only on the seed and its number, so rival plans meet the same weather.
    """

    def dealt(faces: Sequence[str], salt: int) -> list[str]:
        deck = [faces[index * len(faces) // count] for index in range(count)]
        Random(seed + salt).shuffle(deck)
        return deck

    travels = [dealt(list(D6), ship.number) for ship in state.travellers]
    lucks, berths = dealt(list(shipping.luck_die(state)), -1), dealt(list(D6), -2)
    seats = Random(seed).sample(range(1, len(state.pirates) + 1), len(state.pirates))
    lulls = []
    for index in range(count):
        after = state
        for dice in travels:
            after = shipping.travel(after, dice[index])[0]
        if after.sighted is None:
            after = shipping.sight(after, lucks[index])[0]
        lulls.append(in_order(shipping.appear(after, berths[index])[0], seats, index))
    return lulls
