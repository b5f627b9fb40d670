"""Legal actions as gestures, and refused gestures as reasons."""

from collections.abc import Hashable, Iterator

from pygame import FRect

from game.core.language import _
from game.match.moment import Moment
from game.rules.pirates.sailing import sail_action
from game.rules.pirates.state import State
from game.ui.games.pirates import pieces, previews
from game.ui.games.pirates.layout import PiratesLayout
from game.ui.games.pirates.spots import BAR, DICE
from game.ui.paint.geometry import Point, around
from game.ui.table.interaction import Interaction
from game.ui.table.offers import Offer, Spot, move
from game.ui.table.view import View


class PiratesInteraction(Interaction[State, PiratesLayout]):
    """Its spots are the points, the two harbours, the dice and the bar."""

    def offers(self, moment: Moment[State]) -> Iterator[Offer]:
        position, state = moment.position, moment.state
        for action in position.legal() if position.to_act else ():
            if action == "roll":
                yield Offer(move(action), DICE)
                continue
            to = self.layout.place(state.mover.point + int(action.split()[1]))
            events = (event for step in position.steps(action) for event in step.events)
            effects = " ".join(previews.of_events(self.setup, state.seat, events))
            preview = effects or _("Sail to point {point}.").format(point=to)
            yield Offer(move(action), to, state.mover.point, preview)

    def refusal(self, view: View[State], spot: Spot) -> str:
        position = view.moment.position
        if not (position.to_act or position.over):
            return _("Everyone has sailed in this round. Click “Next round” to go on.")
        if spot == BAR and view.phase == "sail":
            return _("Only a ship that is sunk or bears off goes to the {bar}.").format(
                bar=view.state.board.bar
            )
        course = spot - view.state.mover.point if isinstance(spot, int) else 0
        return position.refusal(sail_action(course))

    def spot_at(self, point: Point, moment: Moment[State]) -> Spot:
        if moment.position.phase == "roll" and self.rect_of(DICE, moment).collidepoint(point):
            return DICE
        return BAR if self.layout.bar.collidepoint(point) else self.layout.place_at(point)

    def rect_of(self, spot: Spot, moment: Moment[State]) -> FRect:
        if isinstance(spot, int):
            return self.layout.columns[spot].inflate(0, 16)
        return around(
            self.layout.near_middle if spot == DICE else self.layout.bar.center,
            76 * self.layout.unit,
        )

    def frame_of(self, spot: Spot, moment: Moment[State]) -> FRect:
        """Clear of a point's number, which lies just beyond it."""
        return self.layout.columns[spot] if isinstance(spot, int) else self.rect_of(spot, moment)

    def piece_at(self, source: Spot, moment: Moment[State]) -> Hashable:
        return pieces.pirate_key(moment.state.seat)
