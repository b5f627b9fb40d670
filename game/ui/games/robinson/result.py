"""The end of a siege: the stars, its best moment, and the siege to try next."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from game.core import boards
from game.core.language import _, ngettext, pgettext
from game.match.moment import Moment
from game.rules.robinson import RULES, raid
from game.rules.robinson import events as on
from game.rules.robinson.board import Board
from game.rules.robinson.cards import NAMES, WOMEN
from game.rules.robinson.state import State
from game.ui.table.narration import Highlight, Result, Sequel

SIEGES = ("redoubt", "split-landing", "storming-party", "wet-powder")
"""The bundled ones, from the easiest to the hardest."""
Rated = tuple[float, Highlight]
"""A highlight, and how good it is in pirates driven off in one turn."""
RESCUE = 3.5


def of_game(moment: Moment[State]) -> Result:
    state, board = moment.state, moment.state.board
    driven = len(state.pirates) - len(state.raiders())
    # Translators: over the numbers of turns, pirates, and those not captured: 12 letters each.
    columns = (_("Turns"), _("Driven off"), _("Family free"))
    rows = [(1, [str(state.turn), f"{driven} / {len(state.pirates)}", str(len(state.members()))])]
    best = _highlight(moment)
    if not state.winners:
        return Result(_("The pirates win"), _defeat(moment), columns, rows, 0, best)
    text = ngettext(
        "You won in turn {turn}. Three stars need {three} turn, and two need {two}.",
        "You won in turn {turn}. Three stars need {three} turns or fewer, and two need {two}.",
        board.par[0],
    )
    words = text.format(turn=state.turn, three=board.par[0], two=board.par[1])
    stars = board.stars(state.turn)
    # Translators: a heading, in 22 letters at most.
    return Result(_("The family is safe!"), words, columns, rows, stars, best, _sequel(board))


def _defeat(moment: Moment[State]) -> str:
    turn = moment.state.turn
    captives = [each.member for each in moment.events if isinstance(each, on.MemberCaptured)]
    if not captives:  # the game began at its end
        return _("The siege was lost in turn {turn}.").format(turn=turn)
    if captives[-1] in WOMEN:
        text = pgettext(
            "female", "{name} was captured in turn {turn}. A red tag warns you who is in danger."
        )
    else:
        text = pgettext(
            "male", "{name} was captured in turn {turn}. A red tag warns you who is in danger."
        )
    return text.format(name=NAMES[captives[-1]], turn=turn)


def _sequel(won: Board) -> Sequel | None:
    for board, harder in pairwise(boards.choose(RULES, name, 1) for name in SIEGES):
        if board == won:
            # Translators: a button; {siege} is the name of a board.
            return Sequel(_("Next: {siege}").format(siege=boards.translated(harder.name)), harder)
    return None


def _highlight(end: Moment[State]) -> Highlight | None:
    """The best volley or rescue; of equals, the latest."""
    turns = [[*turn] for _number, turn in groupby(end.since(None), lambda each: each.state.turn)]
    rated = [each for turn in turns for each in (*_rescues(turn), *_volley(turn))]
    return max(reversed(rated), key=lambda each: each[0])[1] if rated else None


def _rescues(turn: list[Moment[State]]) -> Iterator[Rated]:
    if any(isinstance(event, on.MemberCaptured) for each in turn for event in each.events):
        return
    text = _("In turn {turn} a Steep Climb saved {name} from capture.")
    for before, after in pairwise(turn):
        for climb in (each for each in after.events if isinstance(each, on.ClimbPlayed)):
            if saved := raid.captors(before.state).get(climb.square):
                words = text.format(turn=before.state.turn, name=NAMES[saved])
                yield RESCUE, Highlight(before, words)


def _volley(turn: list[Moment[State]]) -> Iterator[Rated]:
    """Shown just before its first attack, while the pirates still stand."""
    hits = [
        (before, event)
        for before, after in pairwise(turn)
        for event in after.events
        if isinstance(event, on.PirateDrivenOff)
    ]
    if not hits:
        return
    before, hit = hits[0]
    if hits[1:]:
        text = _("In turn {turn} the family drove off {count} pirates.")
    else:
        text = _("In turn {turn} {name} drove off a pirate with {card}.")
    words = text.format(
        turn=before.state.turn, count=len(hits), name=NAMES[hit.member], card=hit.card.title
    )
    yield len(hits), Highlight(before, words)
