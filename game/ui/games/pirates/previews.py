"""What an offered action would do, in words."""

from collections.abc import Iterable, Iterator

from game.core.language import _
from game.core.machine import Event, GameWon
from game.match.setup import Setup
from game.rules.pirates import events as on


def of_events(setup: Setup, mover: int, events: Iterable[Event]) -> Iterator[str]:
    """What a move would do, a sentence at a time, from the events that it would cause."""
    events = list(events)
    if gold := sum(each.ship.gold for each in events if isinstance(each, on.MerchantCaptured)):
        yield _("Capture {gold} gold.").format(gold=gold)
    for event in events:
        match event:
            case on.PirateSunk(seat) if seat == mover:
                yield _("The other die is then barred both ways, and you are sunk.")
            case on.PirateSunk(seat, _point, hold):
                sentence = _("Sinks {name} and takes {gold} gold.") if hold else _("Sinks {name}.")
                yield sentence.format(name=setup.player(seat).name, gold=hold)
            case on.BoreOff(gold=0):
                yield _("Bear off with an empty hold. Your turn ends.")
            case on.BoreOff(gold=gold):
                yield _("Bank {gold} gold. Your turn ends.").format(gold=gold)
            case GameWon():
                yield _("You win!")
