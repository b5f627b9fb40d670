"""The game's best moment."""

from collections.abc import Iterator

from game.core.language import Phrase, _
from game.match.moment import Moment
from game.match.setup import Setup
from game.rules.flag import events as on
from game.rules.flag.board import LARGE, MEDIUM, SMALL
from game.rules.flag.state import State
from game.ui.games.flag import standing
from game.ui.paint.fonts import say
from game.ui.table.narration import Highlight, inked

Merit = tuple[bool, int, int, int]
PLAIN, FLAG, LEAD, RESCUE = range(4)
_CAPTURES = {
    PLAIN: {
        SMALL: Phrase("On turn {turn}, {name} captured {owner}’s small pyramid."),
        MEDIUM: Phrase("On turn {turn}, {name} captured {owner}’s medium pyramid."),
        LARGE: Phrase("On turn {turn}, {name} captured {owner}’s large pyramid."),
    },
    LEAD: {
        SMALL: Phrase("On turn {turn}, {name} captured {owner}’s small pyramid and went ahead."),
        MEDIUM: Phrase("On turn {turn}, {name} captured {owner}’s medium pyramid and went ahead."),
        LARGE: Phrase("On turn {turn}, {name} captured {owner}’s large pyramid and went ahead."),
    },
    RESCUE: {
        SMALL: Phrase(
            "On turn {turn}, {name} caught {owner}’s small pyramid one move from the flag."
        ),
        MEDIUM: Phrase(
            "On turn {turn}, {name} caught {owner}’s medium pyramid one move from the flag."
        ),
        LARGE: Phrase(
            "On turn {turn}, {name} caught {owner}’s large pyramid one move from the flag."
        ),
    },
}


def of_game(setup: Setup, end: Moment[State]) -> Highlight | None:
    """The winner's if they have one; then by its kind, the size of the prize, and its lateness."""
    best = max(_candidates(setup, end), key=lambda each: each[0], default=None)
    return best[1] if best else None


def _candidates(setup: Setup, end: Moment[State]) -> Iterator[tuple[Merit, Highlight]]:
    for moment in end.since(None):
        deeds = [each for each in moment.events if isinstance(each, on.Captured | on.HomeTaken)]
        if not (deeds and moment.previous):
            continue
        deed = deeds[-1]
        if isinstance(deed, on.HomeTaken):
            owner, size = deed.owner, 0
            kind, sentence = FLAG, _("On turn {turn}, {name} raised a flag over {owner}’s home.")
        else:
            owner, size = deed.victim
            kind = _kind_of(deed, moment.previous.state, moment.state)
            sentence = str(_CAPTURES[kind][size])
        text = say(
            sentence,
            turn=moment.state.turn,
            name=inked(setup, deed.seat),
            owner=inked(setup, owner),
        )
        yield (deed.seat in end.state.winners, kind, size, moment.number), Highlight(moment, text)


def _kind_of(capture: on.Captured, before: State, after: State) -> int:
    if capture.space & before.threats_to(capture.seat):
        return RESCUE
    return LEAD if standing.ahead(before) != capture.seat == standing.ahead(after) else PLAIN
