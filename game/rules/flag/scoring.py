"""The game has no points, so a player's score is the pyramids that they have captured."""

from collections.abc import Iterator

from game.core.machine import Event
from game.core.scoring import Count, Scoring
from game.rules.flag import events as on
from game.rules.flag.feats import feats
from game.rules.flag.state import State


def _score(state: State, seat: int) -> int:
    return len(state.captured_by(seat))


def _tally(event: Event) -> Iterator[Count]:
    match event:
        case on.Captured(seat, victim):
            yield seat, "captures", 1
            yield victim.seat, "pyramids lost", 1
        case on.Promoted(pyramid):
            yield pyramid.seat, "promotions", 1
        case on.HomeTaken(seat):
            yield seat, "homes taken", 1
        case on.WentOut(seat, resigned=True):
            yield seat, "resignations", 1


SCORING = Scoring(_score, _tally, feats=feats)
