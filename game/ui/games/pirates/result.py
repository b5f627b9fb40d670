"""The card that ends the game: who won, and everyone's figures."""

from collections import Counter

from game.core.language import _, ngettext
from game.match.moment import Moment
from game.match.setup import Setup
from game.rules.pirates import events as on
from game.rules.pirates.state import State
from game.ui.paint.fonts import say
from game.ui.table.narration import Result, inked


def of_game(setup: Setup, moment: Moment[State]) -> Result:
    state, (winner,) = moment.state, moment.position.winners
    events = list(moment.events_back())
    captures = Counter(each.seat for each in events if isinstance(each, on.MerchantCaptured))
    sinkings = [each for each in events if isinstance(each, on.PirateSunk)]
    rivals, wrecks = Counter(each.by for each in sinkings), Counter(each.seat for each in sinkings)
    chests = {seat: pirate.chest for seat, pirate in enumerate(state.pirates, 1)}
    sentence = ngettext(
        "{name} has {gold} gold safe in the chest after {rounds} round.",
        "{name} has {gold} gold safe in the chest after {rounds} rounds.",
        state.round,
    )
    return Result(
        _("{name} wins!").format(name=setup.player(winner).name),
        say(sentence, name=inked(setup, winner), gold=chests[winner], rounds=state.round),
        (_("Chest"), _("Captures"), _("Rivals sunk"), _("Times sunk")),
        [
            (seat, [str(each[seat]) for each in (chests, captures, rivals, wrecks)])
            for seat in sorted(chests, key=lambda seat: -chests[seat])
        ],
    )
