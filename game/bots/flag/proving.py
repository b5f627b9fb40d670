"""The trial of a field."""

from collections.abc import Sequence

from game.bots.engine import Proving
from game.bots.flag import brisk
from game.core.language import Phrase
from game.core.machine import Event
from game.rules.flag.events import Moved
from game.rules.flag.state import State


def _landings(opening: State, events: Sequence[Event]) -> set[str]:
    """Each counts once in a game, or a pyramid with nothing to do would outshine the rest."""
    names = opening.board.grid.names
    return {names[event.to] for event in events if isinstance(event, Moved)}


PROVING = Proving(
    brisk.choose,
    _landings,
    Phrase("The hotter a space, the more games in which a pyramid moved to it."),
    if_uneven=Phrase("Try giving every side the same pyramids, further from the other homes."),
    if_drawn=Phrase("Try opening more ways between the homes."),
    if_short=Phrase("Try starting the pyramids further from the other homes."),
    # Translators: the field is the board.
    if_long=Phrase("Try a smaller field, or fewer pyramids."),
)
