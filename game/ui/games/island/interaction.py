"""Legal actions as gestures, and refused gestures as reasons."""

from collections.abc import Iterator

from pygame import FRect

from game.core.grid import Square, square_in
from game.core.language import _
from game.match.moment import Moment
from game.match.setup import Setup
from game.rules.island.cards import GOLD, PURPLE
from game.rules.island.locker import CANNONS
from game.rules.island.state import LEGACY, Chest, State
from game.ui.games.island import previews
from game.ui.games.island.layout import IslandLayout
from game.ui.games.island.spots import DICE, LOCKER, ChestSlot, Pile
from game.ui.paint.geometry import Point
from game.ui.table.interaction import Interaction
from game.ui.table.offers import Offer, Spot, move
from game.ui.table.view import View


class IslandInteraction(Interaction[State, IslandLayout]):
    """Its spots are those that `IslandLayout.spot_at` lists."""

    def offers(self, moment: Moment[State]) -> Iterator[Offer]:
        for action in moment.position.legal() if moment.position.to_act else ():
            yield from _offers_of(self.setup, moment.state, action)

    def refusal(self, view: View[State], spot: Spot) -> str:
        position, action = view.moment.position, _attempt(view, spot)
        if view.phase == "skirmish":
            return _("The skirmish comes first. Click “Fight” to throw for it.")
        if action in position.legal():
            return _("Pick a cannon in the Locker first.")
        return position.refusal(action)

    def spot_at(self, point: Point, moment: Moment[State]) -> Spot:
        return self.layout.spot_at(point)

    def rect_of(self, spot: Spot, moment: Moment[State]) -> FRect:
        return self.layout.rect_of(spot)

    def note_place(self, spot: Spot, moment: Moment[State]) -> FRect:
        """At the far edge of the map, where a note hides neither an enclosure nor the ledger."""
        water, rect = self.layout.water, self.rect_of(spot, moment)
        if isinstance(spot, Square):
            return FRect(
                water.x, water.bottom if rect.centery < water.centery else water.top, water.width, 0
            )
        return FRect(water.right - 330, rect.centery, 330, 0)


def _offers_of(setup: Setup, state: State, action: str) -> Iterator[Offer]:
    play = move(action)
    match action.split():
        case ["roll"]:
            yield Offer(play, DICE)
        case ["place", _square]:
            square = square_in(action)
            yield Offer(play, square, None, previews.of_placing(state, square))
        case ["open", name]:
            chest: Chest = LEGACY if name == LEGACY else square_in(action)
            preview = previews.of_opening(state, chest)
            yield Offer(play, ChestSlot(chest), None, preview)
            if isinstance(chest, Square):
                yield Offer(play, chest, None, preview)
        case ["salvage", kind]:
            yield Offer(play, Pile(LOCKER, kind), None, previews.of_salvage(state, kind))
        case ["protect", kind]:
            yield Offer(play, Pile(state.seat, kind), PURPLE, previews.of_protection(state, kind))
        case ["fire", colour, seat, name]:
            preview = previews.of_firing(setup, state, int(seat), name)
            yield Offer(play, Pile(int(seat), name), CANNONS[colour], preview)
        case ["discard", kind]:
            yield Offer(play, Pile(state.seat, kind), None, previews.of_discard(state, kind))


def _attempt(view: View[State], spot: Spot) -> str:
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
