"""What an offered action would do, in words."""

from game.core.grid import Square
from game.core.language import _, ngettext
from game.match.setup import Setup
from game.rules.island import placing
from game.rules.island.cards import ROGER, TITLES
from game.rules.island.state import State
from game.rules.island.turn import chest_size
from game.ui.games.island import worth
from game.ui.games.island.words import chest_name


def claimed(state: State, square: Square) -> list[Square]:
    """The squares that a counter would enclose."""
    terrain = state.board.terrain
    return list(terrain.squares(placing.enclosed(state, terrain.bit(square))))


def preview_placing(state: State, square: Square) -> str:
    area, chests = claimed(state, square), dict(state.board.chests)
    lines = []
    if area:
        lines.append(
            ngettext("Encloses {count} square.", "Encloses {count} squares.", len(area)).format(
                count=len(area)
            )
        )
    for chest in filter(chests.__contains__, (square, *area)):
        count = chest_size(state, chest)
        text = ngettext(
            "Wins {chest}, with {count} card.", "Wins {chest}, with {count} cards.", count
        )
        lines.append(text.format(chest=chest_name(state, chest), count=count))
    return "\n".join(lines)


def preview_firing(setup: Setup, state: State, victim: int, name: str) -> str:
    rival = setup.player(victim).name
    if name == ROGER:
        return _("Take a Jolly Roger from {name}, and keep one more kind.").format(name=rival)
    gain, loss = map(worth.points, worth.swing(state, victim, name))
    if name in state.pirate(victim).protected:
        text = _(
            "Fight {name} for {kind} × {count}, with a 50% chance. "
            "In points, a win gains you {gain} and costs them {loss}."
        )
    else:
        text = _(
            "Take {kind} × {count} from {name}. "
            "In points, it gains you {gain} and costs them {loss}."
        )
    return text.format(
        name=rival, kind=TITLES[name], count=state.pirate(victim).held(name), gain=gain, loss=loss
    )
