"""The deeds that awards and achievements are made of."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.core.machine import Step
from game.core.scoring import Count
from game.rules.robinson import events as on
from game.rules.robinson import raid
from game.rules.robinson.cards import CHILD, KNIGHT
from game.rules.robinson.state import State


def feats(steps: Sequence[Step[State]]) -> Iterator[Count]:
    hits, volleys = list[on.PirateDrivenOff](), Counter[int]()
    rescued, captured = set[int](), set[int]()
    for step in steps:
        before = step.before.state
        for event in step.events:
            match event:
                case on.PirateDrivenOff():
                    hits.append(event)
                    volleys[before.turn] += 1
                case on.ClimbPlayed(square=square) if square in raid.captors(before):
                    rescued.add(before.turn)
                case on.MemberCaptured():
                    captured.add(before.turn)
    yield 1, "largest volley", max(volleys.values(), default=0)
    yield 1, "longest shot", max((_range(hit) for hit in hits), default=0)
    yield 1, "hits by the child", sum(hit.member in CHILD for hit in hits)
    yield 1, "members who hit", len({hit.member for hit in hits})
    yield 1, "kinds of attack", len({hit.card.name for hit in hits})
    yield 1, "rescues", len(rescued - captured)


def _range(hit: on.PirateDrivenOff) -> int:
    if hit.card.range == KNIGHT:
        return 0
    return max(abs(hit.origin.file - hit.square.file), abs(hit.origin.rank - hit.square.rank))
