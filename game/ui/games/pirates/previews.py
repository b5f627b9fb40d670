"""What an offered move would do, in words."""

from collections.abc import Iterator, Sequence

from game.core.language import _, ngettext
from game.core.machine import Event, GameWon
from game.match.setup import Setup
from game.rules.pirates import events as on
from game.rules.pirates.passages import Passage


def of_passage(setup: Setup, passage: Passage) -> str:
    seat = passage.end.seat
    return " ".join([*_way(passage), *_spoils(setup, seat, passage.events), *_outcome(passage)])


def of_fork(setup: Setup, routes: Sequence[Passage]) -> str:
    lines = [_("The route matters here. Click to choose one.")]
    for route in routes:
        spoils = " ".join(_spoils(setup, route.end.seat, _on_the_way(route)))
        # Translators: {spoils} is whole sentences, such as “Capture 4 gold.”
        line = _("By point {point}: {spoils}") if spoils else _("By point {point}: Open water.")
        lines.append(line.format(point=route.stops[0], spoils=spoils))
    return "\n".join(lines)


def _on_the_way(route: Passage) -> Sequence[Event]:
    """What happens before the second of two moves."""
    moves = (i for i, it in enumerate(route.events) if isinstance(it, on.PirateSailed | on.BoreOff))
    return route.events[: max(moves)]


def _way(passage: Passage) -> Iterator[str]:
    step, to = passage.stops[0], passage.stops[-1]
    if passage.end.board.holds(to):
        if passage.both_dice:
            yield _("Both dice: by point {step} to point {point}.").format(step=step, point=to)
        else:
            yield _("Sail to point {point}.").format(point=to)
    elif passage.both_dice:
        yield _("Both dice: by point {step} into harbour.").format(step=step)


def _spoils(setup: Setup, mover: int, events: Sequence[Event]) -> Iterator[str]:
    if gold := sum(each.ship.gold for each in events if isinstance(each, on.MerchantCaptured)):
        yield ngettext("Capture {gold} gold.", "Capture {gold} gold.", gold).format(gold=gold)
    for event in events:
        if isinstance(event, on.PirateSunk) and event.seat != mover:
            sentence = (
                ngettext(
                    "Sinks {name} and takes {gold} gold.",
                    "Sinks {name} and takes {gold} gold.",
                    event.hold,
                )
                if event.hold
                else _("Sinks {name}.")
            )
            yield sentence.format(name=setup.player(event.seat).name, gold=event.hold)


def _outcome(passage: Passage) -> Iterator[str]:
    end = passage.end
    for event in passage.events:
        match event:
            case on.PirateTrapped():
                yield _("The other die is then barred both ways, and you are sunk.")
            case on.BoreOff(gold=0):
                yield _("Bear off with an empty hold. Your turn ends.")
            case on.BoreOff(gold=gold):
                yield ngettext(
                    "Bank {gold} gold. That makes {chest} of {goal}, safe for good.",
                    "Bank {gold} gold. That makes {chest} of {goal}, safe for good.",
                    gold,
                ).format(gold=gold, chest=end.mover.chest, goal=end.goal)
            case GameWon():
                yield _("You win!")
    if not passage.ends_turn:
        # Translators: {face} is the number on the die that is left.
        yield _("You then have the {face} to sail.").format(face=end.dice[0])
    elif end.mover.hold:
        yield ngettext(
            "That leaves {gold} gold at risk in your hold.",
            "That leaves {gold} gold at risk in your hold.",
            end.mover.hold,
        ).format(gold=end.mover.hold)
