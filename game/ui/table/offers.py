"""What a table lets a player do."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from game.ui.paint.fonts import Text

Spot = Hashable
"""Something that can be pointed at, such as a square or a card. None is nothing."""


class Move(NamedTuple):
    """Actions to play as one. With none, it lets the dice that are waiting be thrown."""

    actions: tuple[str, ...] = ()
    question: str = ""
    """If given, it is asked first."""
    answer: str = ""
    """The label of the button that goes on regardless."""


Command = Move | Callable[[], object]
"""A move, or something that only changes what the table shows."""


def plays(command: Command | None, action: str) -> bool:
    return isinstance(command, Move) and command.actions == (action,)


def move(*actions: str) -> Move:
    return Move(actions)


class Offer(NamedTuple):
    """A legal action as a gesture: click `target`, after picking `source` if there is one."""

    command: Command
    target: Spot
    source: Spot = None
    preview: Callable[[], Text] = str
    """What it would do, in words. Few are ever pointed at, so each is worked out only then."""


class Choice(NamedTuple):
    """A button in the prompt."""

    key: str
    label: str
    command: Command | None
    icon: str | None = None
