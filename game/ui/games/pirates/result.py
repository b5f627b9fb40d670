"""The card that ends the game: who won, and everyone's figures."""

from collections import Counter

from game.core.language import _, ngettext, pgettext
from game.match.moment import Moment
from game.match.setup import Setup
from game.rules.pirates import events as on
from game.rules.pirates.state import State
from game.ui.paint.fonts import Text, say
from game.ui.table.narration import Highlight, Result, inked


def of_game(setup: Setup, moment: Moment[State]) -> Result:
    state, (winner,) = moment.state, moment.position.winners
    events = list(moment.events_back())
    captures = Counter(each.seat for each in events if isinstance(each, on.MerchantCaptured))
    sinkings = [each for each in events if isinstance(each, on.PirateSunk)]
    rivals, wrecks = Counter(each.by for each in sinkings), Counter(each.seat for each in sinkings)
    chests = {seat: pirate.chest for seat, pirate in enumerate(state.pirates, 1)}
    # Translators: the form goes by {rounds}. {gold} is at least 5.
    sentence = ngettext(
        "{name} has {gold} gold safe in the chest after {rounds} round.",
        "{name} has {gold} gold safe in the chest after {rounds} rounds.",
        state.round,
    )
    return Result(
        _("{name} wins!").format(name=setup.player(winner).name),
        say(sentence, name=inked(setup, winner), gold=chests[winner], rounds=state.round),
        (
            _("Banked"),
            # Translators: of merchants. This and the next two head columns: at most 14 letters.
            pgettext("pirates", "Captures"),
            _("Rivals sunk"),
            _("Times sunk"),
        ),
        [
            (seat, [str(each[seat]) for each in (chests, captures, rivals, wrecks)])
            for seat in sorted(chests, key=lambda seat: -chests[seat])
        ],
        highlight=_highlight(setup, moment),
    )


def _highlight(setup: Setup, end: Moment[State]) -> Highlight | None:
    """The sinking or banking that mattered most, and of equals the latest."""
    best, most = None, 0
    for moment in end.since(None):
        for event in moment.events:
            if isinstance(event, on.PirateSunk | on.BoreOff) and _swing(event) >= max(1, most):
                best, most = Highlight(moment, _told(setup, moment.state, event)), _swing(event)
    return best


def _swing(event: on.PirateSunk | on.BoreOff) -> int:
    """Gold that changes hands counts twice: as one pirate's loss, and as the other's gain."""
    if isinstance(event, on.BoreOff):
        return event.gold
    return event.hold * (2 if isinstance(event.by, int) else 1)


def _told(setup: Setup, state: State, event: on.PirateSunk | on.BoreOff) -> Text:
    name = inked(setup, event.seat)
    if isinstance(event, on.BoreOff):
        text = ngettext(
            "In round {round}, {name} brought {gold} gold home in one voyage.",
            "In round {round}, {name} brought {gold} gold home in one voyage.",
            event.gold,
        )
        return say(text, round=state.round, name=name, gold=event.gold)
    if isinstance(event.by, int):
        text = ngettext(
            "In round {round}, {rival} sank {name} and took {gold} gold.",
            "In round {round}, {rival} sank {name} and took {gold} gold.",
            event.hold,
        )
        rival = inked(setup, event.by)
        return say(text, round=state.round, rival=rival, name=name, gold=event.hold)
    text = ngettext(
        "In round {round}, {name} went down with {gold} gold aboard.",
        "In round {round}, {name} went down with {gold} gold aboard.",
        event.hold,
    )
    return say(text, round=state.round, name=name, gold=event.hold)
