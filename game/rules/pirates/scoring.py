"""A pirate's score is the gold in the chest."""

from collections.abc import Iterator

from game.core.machine import Event
from game.core.scoring import Count, Scoring
from game.rules.pirates import events as on
from game.rules.pirates.feats import feats
from game.rules.pirates.state import State


def _score(state: State, seat: int) -> int:
    return state.pirates[seat - 1].chest


def leaders(state: State) -> list[int]:
    """The seats with the most in the chest, once anyone has banked any gold."""
    most = max(pirate.chest for pirate in state.pirates)
    return [seat for seat, each in enumerate(state.pirates, 1) if most and each.chest == most]


def _tally(event: Event) -> Iterator[Count]:
    match event:
        case on.MerchantCaptured(ship, seat):
            yield seat, "merchants captured", 1
            yield seat, "gold captured", ship.gold
        case on.PirateSunk(seat, _point, hold, by):
            yield seat, "times sunk", 1
            yield seat, "gold lost", hold
            if isinstance(by, int):
                yield by, "rivals sunk", 1
        case on.BoreOff(seat, gold=gold):
            yield seat, "gold banked", gold


SCORING = Scoring(_score, _tally, feats=feats)
