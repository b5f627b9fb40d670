"""The deeds that awards and achievements are made of."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from game.core.machine import Step
from game.core.scoring import Count
from game.rules.pirates import events as on
from game.rules.pirates.state import MAN_O_WAR, State


def feats(steps: Sequence[Step[State]]) -> Iterator[Count]:
    counts, ends = Counter[tuple[int, str]](), defaultdict[int, set[bool]](set)
    for step in steps:
        prizes = Counter[int]()
        for event in step.events:
            match event:
                case on.MerchantCaptured(ship, seat):
                    prizes[seat] += 1
                    counts[seat, "ambushes"] += step.before.phase in ("travel", "berth")
                    yield seat, "richest merchant", ship.gold
                    yield seat, "merchants at a stroke", prizes[seat]
                case on.PirateSunk(seat, _point, hold, by):
                    yield seat, "dearest wreck", hold
                    if isinstance(by, int):
                        yield by, "richest plunder", hold
                case on.BoreOff(seat, _origin, to, gold) if gold:
                    ends[seat].add(to > 0)
                    yield seat, "richest voyage", gold
                    yield seat, "ends banked at", len(ends[seat])
                case on.OrderSettled(seats):
                    counts[seats[-1], "rounds sailed last"] += 1
    yield from ((seat, name, count) for (seat, name), count in counts.items())
    yield from _escapes(steps)


def _escapes(steps: Sequence[Step[State]]) -> Iterator[Count]:
    """The gold aboard when a man-o'-war stopped on the next point, if it then came safely home."""
    at_stake: dict[int, int] = {}
    for step in steps:
        state = step.after.state
        for event in step.events:
            match event:
                case on.ShipTravelled(ship) if ship.kind == MAN_O_WAR and event.to > 0:
                    for seat, pirate in enumerate(state.pirates, 1):
                        if pirate.hold and abs(pirate.point - event.to) == 1:
                            at_stake[seat] = pirate.hold
                case on.PirateSunk(seat):
                    at_stake.pop(seat, None)
                case on.BoreOff(seat):
                    yield seat, "narrowest escape", at_stake.pop(seat, 0)
