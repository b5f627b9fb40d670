"""The family's score is the pirates driven off, and a quick win earns more stars."""

from collections.abc import Iterator

from game.core.machine import Event
from game.core.scoring import Count, Scoring
from game.rules.robinson import events as on
from game.rules.robinson.feats import feats
from game.rules.robinson.state import State

_TALLIES: dict[type[Event], str] = {
    on.TurnBegan: "turns",
    on.PirateDrivenOff: "pirates driven off",
    on.ClimbPlayed: "climbs",
    on.MemberCaptured: "members captured",
}


def _score(state: State, seat: int) -> int:
    return state.pirates.count(None)


def _tally(event: Event) -> Iterator[Count]:
    if name := _TALLIES.get(type(event)):
        yield 1, name, 1


def _stars(state: State) -> int:
    return state.board.stars(state.turn) if state.winners else 0


SCORING = Scoring(_score, _tally, _stars, feats)
