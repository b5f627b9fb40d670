"""What to say of whatever is under the pointer."""

from game.core.language import _
from game.match.setup import Setup
from game.rules.flag.state import State
from game.ui.games.flag import dangers
from game.ui.games.flag.words import any_of
from game.ui.table.offers import Spot
from game.ui.table.view import View


def describe(setup: Setup, view: View[State], spot: Spot) -> str:
    # Notes cover the pyramids near them, so they are kept for homes and for pyramids at risk.
    if not isinstance(spot, int) or spot == view.picked:
        return ""
    return _describe_home(setup, view, spot) or _describe_risk(view, spot)


def _describe_home(setup: Setup, view: View[State], space: int) -> str:
    state, threats = view.state, dangers.threats(view)
    owner = state.board.whose_home(space)
    if not owner or state.is_out(owner):
        return ""
    name = setup.player(owner).name
    if owner in threats:
        sentence = _("{owner}’s home can be taken next turn, from {spaces}.")
        return sentence.format(owner=name, spaces=any_of(state, threats[owner]))
    if space in dangers.risks(view):
        return ""
    return _("An opponent who lands on {owner}’s home wins.").format(owner=name)


def _describe_risk(view: View[State], space: int) -> str:
    state, captors = view.state, dangers.risks(view).get(space)
    if not captors:
        return ""
    # Translators: the pyramid on {space}. {spaces} is “c3” or “c3 or e4”.
    sentence = _("{space} can be captured from {spaces}.")
    return sentence.format(space=state.board.grid.names[space], spaces=any_of(state, captors))
