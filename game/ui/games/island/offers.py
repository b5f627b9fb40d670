"""Legal actions as gestures, with their previews; and refused gestures as actions."""

from collections.abc import Iterator

from game.core.grid import Square, square_in
from game.core.language import _, ngettext
from game.match.setup import Setup
from game.rules.island import locker, placing
from game.rules.island.cards import GOLD, PURPLE, ROGER, TITLES
from game.rules.island.state import LEGACY, Chest, State
from game.rules.island.turn import chest_size
from game.ui.games.island import log, worth
from game.ui.games.island.layout import DICE, LOCKER, ChestSlot, Pile
from game.ui.table.table import Offer, Spot, View, move


def offers_of(setup: Setup, state: State, action: str) -> Iterator[Offer]:
    play = move(action)
    match action.split():
        case ["roll"]:
            yield Offer(play, DICE)
        case ["place", _square]:
            yield Offer(play, square_in(action), None, _placing(state, square_in(action)))
        case ["open", name]:
            chest: Chest = LEGACY if name == LEGACY else square_in(action)
            preview = _("Open {chest}.").format(chest=log.chest_name(state, chest))
            yield Offer(play, ChestSlot(chest), None, preview)
            if isinstance(chest, Square):
                yield Offer(play, chest, None, preview)
        case ["salvage", kind]:
            gain = worth.pile(locker.use(state, action)[0], state.seat, kind) - worth.pile(
                state, state.seat, kind
            )
            preview = _("Salvage {kind} × {count}, for a gain in points of {points}.").format(
                kind=TITLES[kind], count=state.in_locker(kind), points=worth.points(gain)
            )
            yield Offer(play, Pile(LOCKER, kind), None, preview)
        case ["protect", kind]:
            preview = _(
                "Protect your {kind}, now worth {points}. "
                "Only a gold cannon and a skirmish can then take it."
            )
            points = worth.points(worth.pile(state, state.seat, kind))
            yield Offer(
                play,
                Pile(state.seat, kind),
                PURPLE,
                preview.format(kind=TITLES[kind], points=points),
            )
        case ["fire", colour, seat, name]:
            yield Offer(
                play,
                Pile(int(seat), name),
                locker.CANNONS[colour],
                _firing(setup, state, int(seat), name),
            )
        case ["discard", kind]:
            preview = _(
                "Put your {kind} in the Locker. "
                "It is worth {points} to you now, and {full} to whoever leads."
            ).format(
                kind=TITLES[kind],
                points=worth.points(worth.pile(state, state.seat, kind)),
                full=state.board.cards.worth(kind, 1),
            )
            yield Offer(play, Pile(state.seat, kind), None, preview)


def claimed(state: State, square: Square) -> list[Square]:
    """The squares that a counter would enclose."""
    terrain = state.board.terrain
    return list(terrain.squares(placing.enclosed(state, terrain.bit(square))))


def _placing(state: State, square: Square) -> str:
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
        lines.append(text.format(chest=log.chest_name(state, chest), count=count))
    return "\n".join(lines)


def _firing(setup: Setup, state: State, victim: int, name: str) -> str:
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


def attempt(view: View[State], spot: Spot) -> str:
    """The action that a refused click was after, with `?` for what it left unsaid."""
    if isinstance(spot, Square):
        return f"place {spot}"
    if spot in (PURPLE, GOLD):
        return f"fire {str(spot).removesuffix('-cannon')} ? ?"
    if not isinstance(spot, Pile):
        return "?"
    if spot.seat == LOCKER:
        return f"salvage {spot.name}"
    if spot.seat == view.state.seat and view.picked != GOLD:
        return f"protect {spot.name}"
    cannon = view.picked or (GOLD if view.state.in_locker(GOLD) else PURPLE)
    return f"fire {str(cannon).removesuffix('-cannon')} {spot.seat} {spot.name}"
