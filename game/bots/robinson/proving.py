"""The trial of a siege."""

from collections.abc import Sequence

from game.bots.engine import Proving
from game.bots.robinson import one_move
from game.core.language import Phrase
from game.core.machine import Event
from game.rules.robinson.events import MemberCaptured, PirateDrivenOff
from game.rules.robinson.generator.grades import GRADES
from game.rules.robinson.state import State


def _fights(opening: State, events: Sequence[Event]) -> list[str]:
    fights = (event for event in events if isinstance(event, PirateDrivenOff | MemberCaptured))
    return [str(event.square) for event in fights]


def _grade(rate: float) -> Phrase:
    return min(GRADES.values(), key=lambda grade: abs(grade.per_cent - 100 * rate)).title


PROVING = Proving(
    one_move.choose,
    _fights,
    Phrase("The hotter a square, the more pirates were driven off or family captured there."),
    most_turns=200,
    if_uneven=Phrase("Try fewer or slower pirates, or more cards that attack."),
    if_short=Phrase("Try more pirates, or faster ones."),
    if_long=Phrase("Try faster pirates, or cards that more of the family can play."),
    grade=_grade,
)
