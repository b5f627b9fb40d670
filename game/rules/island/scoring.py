"""A pirate's score is the points from the Final Reckoning."""

from collections.abc import Iterator

from game.core.machine import Event
from game.core.scoring import Count, Scoring
from game.rules.island import events as on
from game.rules.island.feats import feats
from game.rules.island.state import State


def _score(state: State, seat: int) -> int:
    return state.pirate(seat).score


def _tally(event: Event) -> Iterator[Count]:
    match event:
        case on.CounterPlaced(seat):
            yield seat, "squares placed", 1
        case on.AreaEnclosed(seat, squares):
            yield seat, "squares enclosed", len(squares)
        case on.ChestOpened(seat):
            yield seat, "chests opened", 1
        case on.Salvaged(seat, count=count):
            yield seat, "cards salvaged", count
        case on.CannonFired(seat):
            yield seat, "cannons fired", 1
        case on.CardsTaken(seat, victim, count=count):
            yield seat, "cards taken", count
            yield victim, "cards lost", count
        case on.LegacyWon(seat):
            yield seat, "legacies won", 1
        case on.KindScored(seat):
            yield seat, "kinds won", 1


SCORING = Scoring(_score, _tally, feats=feats)
