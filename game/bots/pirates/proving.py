"""The trial of a sea."""

from collections.abc import Iterator, Sequence

from game.bots.engine import Proving
from game.bots.pirates import levels
from game.core.language import Phrase
from game.core.levels import NAVIGATOR
from game.core.machine import Event
from game.rules.pirates.events import MerchantCaptured, PirateSunk
from game.rules.pirates.state import State


def _fights(opening: State, events: Sequence[Event]) -> Iterator[str]:
    for event in events:
        if isinstance(event, MerchantCaptured):
            yield str(event.ship.point)
        elif isinstance(event, PirateSunk):
            yield str(event.point)


PROVING = Proving(
    levels.CHOOSERS[NAVIGATOR],
    _fights,
    Phrase("The hotter a point, the more merchants were captured and pirates sunk there."),
)
