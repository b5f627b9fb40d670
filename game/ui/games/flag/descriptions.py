"""What to say of whatever is under the pointer."""

from game.core.hexes import each
from game.core.language import _, listed
from game.match.setup import Setup
from game.rules.flag.state import State


def describe_home(setup: Setup, state: State, owner: int, attackers: int) -> str:
    if attackers:
        sentence = _("{owner}’s home can be taken next turn, from {spaces}.")
        spaces = listed(state.board.grid.names[space] for space in each(attackers))
        return sentence.format(owner=setup.player(owner).name, spaces=spaces)
    return _("An opponent who lands on {owner}’s home wins.").format(owner=setup.player(owner).name)
