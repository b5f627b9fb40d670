"""The ways in which a pirate can play one die or both, and what comes of each."""

from collections.abc import Iterator
from typing import NamedTuple

from game.core.machine import Event
from game.rules.pirates import sailing
from game.rules.pirates.state import State


class Passage(NamedTuple):
    """One move, or two in a row."""

    courses: tuple[int, ...]
    stops: tuple[int, ...]
    """Where each move ends: a point, or 0 or `last + 1` if it bears off."""
    events: tuple[Event, ...]
    end: State

    @property
    def actions(self) -> tuple[str, ...]:
        return tuple(map(sailing.sail_action, self.courses))

    @property
    def both_dice(self) -> bool:
        return len(self.courses) == 2

    @property
    def ends_turn(self) -> bool:
        return not self.end.dice


def moves(state: State) -> Iterator[Passage]:
    """Every legal move of one die."""
    for course in sailing.courses(state) if state.dice else ():
        end, events = sailing.sail(state, sailing.sail_action(course))
        if end.dice:
            end, sequel = sailing.look_out(end)
            events = [*events, *sequel]
        stop = min(state.board.last + 1, max(0, state.mover.point + course))
        yield Passage((course,), (stop,), tuple(events), end)


def passages(state: State) -> list[Passage]:
    """The moves of one die and then those of both, without any that ends as an earlier one does."""
    found = list(moves(state))
    found += [
        Passage(
            first.courses + second.courses,
            first.stops + second.stops,
            first.events + second.events,
            second.end,
        )
        for first in found
        for second in moves(first.end)
    ]
    distinct: dict[tuple[int, State], Passage] = {}
    for passage in found:
        distinct.setdefault((passage.stops[-1], passage.end), passage)
    return list(distinct.values())
