"""Legal actions as gestures, and refused gestures as reasons."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.core.grid import Square, square_in
from game.core.language import _
from game.match.moment import Moment
from game.match.setup import Setup
from game.rules.island import locker
from game.rules.island.cards import GOLD, PURPLE
from game.rules.island.locker import CANNONS
from game.rules.island.state import LEGACY, Chest, State
from game.ui.games.island import descriptions, previews
from game.ui.games.island.layout import IslandLayout
from game.ui.games.island.spots import CHESTS, DICE, FORECAST, LAND, LOCKER, Hoard, Pile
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
        """The rule that stands in the way, and then what to do instead."""
        position, state = view.moment.position, view.state
        if view.phase == "skirmish":
            return _("The dice must settle the skirmish first.")
        if isinstance(spot, Hoard) or spot in (CHESTS, LAND, FORECAST):
            return descriptions.describe(self.setup, state, spot)
        if spot in CANNONS.values() and _can_use(view, str(spot)):
            return _("Click a lit pile, and the cannon is used on it.")
        reason = position.refusal(_attempt(view, spot))
        if view.phase == "place":
            return " ".join([reason, _("Click one of the lit squares.")])
        return reason

    def spot_at(self, point: Point, moment: Moment[State]) -> Spot:
        return self.layout.spot_at(point, moment.state)

    def rect_of(self, spot: Spot, moment: Moment[State]) -> FRect:
        return self.layout.rect_of(spot, moment.state)

    def note_place(self, spot: Spot, moment: Moment[State]) -> FRect:
        """At an edge of the map, where a note hides neither an enclosure nor the hoards."""
        water, rect = self.layout.water, self.rect_of(spot, moment)
        if isinstance(spot, Square):
            return FRect(
                water.x, water.bottom if rect.centery < water.centery else water.top, water.width, 0
            )
        if water.contains(rect):
            return rect
        return FRect(water.right - 330, rect.centery, 330, 0).clamp(water)


def _offers_of(setup: Setup, state: State, action: str) -> Iterator[Offer]:
    play = move(action)
    match action.split():
        case ["roll"]:
            yield Offer(play, DICE)
        case ["place", _square]:
            square = square_in(action)
            yield Offer(play, square, None, partial(previews.of_placing, state, square))
        case ["open", name]:
            chest: Chest = LEGACY if name == LEGACY else square_in(action)
            target = LAND if chest == LEGACY else chest
            yield Offer(play, target, None, partial(previews.of_opening, state, chest))
        case ["salvage", kind]:
            yield Offer(play, Pile(LOCKER, kind), None, partial(previews.of_salvage, state, kind))
        case ["protect", kind]:
            preview = partial(previews.of_protection, state, kind)
            yield Offer(play, Pile(state.seat, kind), None, preview)
        case ["fire", colour, seat, name]:
            # A click on a pile fires the weaker cannon that will do. The gold one can be picked.
            cannon, pile = CANNONS[colour], Pile(int(seat), name)
            spare = cannon == GOLD and f"fire purple {seat} {name}" in locker.actions(state)
            preview = partial(previews.of_firing, setup, state, cannon, pile)
            yield Offer(play, pile, GOLD if spare else None, preview)
        case ["discard", kind]:
            preview = partial(previews.of_discard, state, kind)
            yield Offer(play, Pile(state.seat, kind), None, preview)


def _can_use(view: View[State], cannon: str) -> bool:
    uses = ("fire gold",) if cannon == GOLD else ("fire purple", "protect")
    return any(action.startswith(uses) for action in view.moment.position.legal())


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
    if spot.seat == view.state.seat:
        return f"protect {spot.name}"
    cannon = GOLD if view.state.in_locker(GOLD) else PURPLE
    return f"fire {cannon.removesuffix('-cannon')} {spot.seat} {spot.name}"
