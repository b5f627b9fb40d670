"""What to say of whatever is under the pointer."""

from game.core.hexes import each
from game.core.language import _, listed
from game.match.setup import Setup
from game.rules.flag.state import State
from game.ui.games.flag import marks
from game.ui.table.offers import Spot
from game.ui.table.view import View


def describe(setup: Setup, view: View[State], spot: Spot) -> str:
    # Notes cover the pyramids near them, so the prompt describes everything but a home.
    state = view.state
    owner = state.board.whose_home(spot) if isinstance(spot, int) else None
    if not owner or owner not in state.playing or spot == view.picked:
        return ""
    return _describe_home(setup, state, owner, marks.threats(view).get(owner, 0))


def _describe_home(setup: Setup, state: State, owner: int, attackers: int) -> str:
    if attackers:
        sentence = _("{owner}’s home can be taken next turn, from {spaces}.")
        spaces = listed(state.board.grid.names[space] for space in each(attackers))
        return sentence.format(owner=setup.player(owner).name, spaces=spaces)
    return _("An opponent who lands on {owner}’s home wins.").format(owner=setup.player(owner).name)
