"""The card that ends the game: who won, and everyone's figures."""

from game.core.language import _
from game.match.moment import Moment
from game.rules.robinson import events as on
from game.rules.robinson.cards import NAMES
from game.rules.robinson.state import State
from game.ui.table.narration import Result


def of_game(moment: Moment[State]) -> Result:
    state, board = moment.state, moment.state.board
    driven = len(state.pirates) - len(state.raiders())
    columns = (_("Turns"), _("Driven off"), _("Family free"))
    rows = [(1, [str(state.turn), f"{driven} / {len(state.pirates)}", str(len(state.members()))])]
    if not state.winners:
        return Result(_("The pirates win"), _defeat(moment), columns, rows, stars=0)
    text = _("You won in turn {turn}. Three stars need {three} turns or fewer, and two need {two}.")
    words = text.format(turn=state.turn, three=board.par[0], two=board.par[1])
    return Result(_("The family is safe!"), words, columns, rows, board.stars(state.turn))


def _defeat(moment: Moment[State]) -> str:
    turn = moment.state.turn
    captives = [each.member for each in moment.events if isinstance(each, on.MemberCaptured)]
    if not captives:  # the game began at its end
        return _("The siege was lost in turn {turn}.").format(turn=turn)
    text = _("{name} was captured in turn {turn}. Keep the family off the striped squares.")
    return text.format(name=NAMES[captives[-1]], turn=turn)
