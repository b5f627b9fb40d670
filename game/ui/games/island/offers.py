"""Legal actions as gestures, with their previews; and refused gestures as actions."""

from collections.abc import Iterator

from game.core.grid import Square, square_in
from game.core.language import _
from game.match.setup import Setup
from game.rules.island import locker
from game.rules.island.cards import GOLD, PURPLE, TITLES
from game.rules.island.state import LEGACY, Chest, State
from game.ui.games.island import previews, worth
from game.ui.games.island.spots import DICE, LOCKER, ChestSlot, Pile
from game.ui.games.island.words import chest_name
from game.ui.table.offers import Offer, Spot, move
from game.ui.table.view import View


def offers_of(setup: Setup, state: State, action: str) -> Iterator[Offer]:
    play = move(action)
    match action.split():
        case ["roll"]:
            yield Offer(play, DICE)
        case ["place", _square]:
            yield Offer(
                play, square_in(action), None, previews.preview_placing(state, square_in(action))
            )
        case ["open", name]:
            chest: Chest = LEGACY if name == LEGACY else square_in(action)
            preview = _("Open {chest}.").format(chest=chest_name(state, chest))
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
                previews.preview_firing(setup, state, int(seat), name),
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
