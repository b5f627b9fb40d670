"""What an offered action would do, in words."""

from game.core.grid import Square
from game.core.language import _, ngettext
from game.match.setup import Setup
from game.rules.island import locker, placing
from game.rules.island.cards import ROGER, TITLES
from game.rules.island.state import Chest, State
from game.rules.island.turn import chest_size
from game.ui.games.island import worth
from game.ui.games.island.words import chest_name


def claimed(state: State, square: Square) -> list[Square]:
    """The squares that a counter would enclose."""
    terrain = state.board.terrain
    return list(terrain.squares(placing.enclosed(state, terrain.bit(square))))


def of_placing(state: State, square: Square) -> str:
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


def of_opening(state: State, chest: Chest) -> str:
    return _("Open {chest}.").format(chest=chest_name(state, chest))


def of_salvage(state: State, kind: str) -> str:
    salvaged, _events = locker.use(state, f"salvage {kind}")
    gain = worth.pile(salvaged, state.seat, kind) - worth.pile(state, state.seat, kind)
    return _("Salvage {kind} × {count}, for a gain in points of {points}.").format(
        kind=TITLES[kind], count=state.in_locker(kind), points=worth.points(gain)
    )


def of_protection(state: State, kind: str) -> str:
    text = _(
        "Protect your {kind}, now worth {points}. "
        "Only a gold cannon and a skirmish can then take it."
    )
    return text.format(kind=TITLES[kind], points=worth.points(worth.pile(state, state.seat, kind)))


def of_discard(state: State, kind: str) -> str:
    text = _(
        "Put your {kind} in the Locker. "
        "It is worth {points} to you now, and {full} to whoever leads."
    )
    points = worth.points(worth.pile(state, state.seat, kind))
    return text.format(kind=TITLES[kind], points=points, full=state.board.cards.worth(kind, 1))


def of_firing(setup: Setup, state: State, victim: int, name: str) -> str:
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
