"""Legal actions as gestures, and refused gestures as reasons."""

from collections.abc import Hashable, Iterator
from functools import partial

from pygame import FRect

from game.core.language import _, alternatives, ngettext
from game.match.moment import Moment
from game.match.setup import Setup
from game.rules.pirates import events as on
from game.rules.pirates.passages import Passage, moves
from game.rules.pirates.sailing import sail_action, sail_refusal
from game.rules.pirates.state import State
from game.ui.games.pirates import buoys, pieces, previews
from game.ui.games.pirates.helm import Helm
from game.ui.games.pirates.layout import PiratesLayout
from game.ui.games.pirates.spots import BAR, DICE, ByWayOf
from game.ui.paint.geometry import Point, around
from game.ui.table.interaction import Interaction
from game.ui.table.offers import Move, Offer, Spot, move
from game.ui.table.view import View


class PiratesInteraction(Interaction[State, PiratesLayout]):
    """Its spots are the points, the two harbours, some buoys, the dice and the bar."""

    def __init__(self, setup: Setup, helm: Helm) -> None:
        super().__init__(setup)
        self._helm = helm

    def offers(self, moment: Moment[State]) -> Iterator[Offer]:
        helm, state, fork = self._helm, moment.state, self._helm.asking(moment)
        if fork is None:
            helm.drop_question()  # or an undo would come back to it
        if moment.position.phase == "roll":
            yield Offer(move("roll"), DICE)
        if moment.position.phase != "sail":
            return
        here, singles = state.mover.point, list(moves(state))
        # Two dice that bear off alike share a buoy, but a hint may name either.
        choices: list[tuple[Passage, Spot]] = [(each, each.stops[0]) for each in singles]
        choices = choices if fork is None else []
        choices += [(it.passage, it.spot) for it in helm.buoys(moment) if it.passage.both_dice]
        may_stay = not all(map(_banks_nothing, singles))
        for passage, spot in choices:
            command = Move(passage.actions)
            if may_stay and _banks_nothing(passage):
                command = Move(passage.actions, _empty_hold_question(), _("Bear off"))
            yield Offer(command, spot, here, partial(previews.of_passage, self.setup, passage))
        for place in helm.forks(moment) if fork is None else ():
            routes = [each.passage for each in helm.buoys(moment) if each.place == place]
            preview = partial(previews.of_fork, self.setup, routes)
            yield Offer(partial(helm.ask, moment, place), place, here, preview)

    def back_out(self, moment: Moment[State]) -> bool:
        asking = self._helm.asking(moment) is not None
        self._helm.drop_question()
        return asking

    def refusal(self, view: View[State], spot: Spot) -> str:
        position, state = view.moment.position, view.state
        if not (position.to_act or position.over):
            return _("Everyone has sailed in this round. Click “Next round” to go on.")
        if self._helm.asking(view.moment) is not None:
            return _("Click a gold point to sail by way of it, or “Back” to go somewhere else.")
        if spot == BAR and view.phase == "sail":
            return _("Only a ship that is sunk or bears off goes to the bar.")
        course = spot - state.mover.point if isinstance(spot, int) else 0
        two_dice = view.phase == "sail" and len(state.dice) == 2
        if two_dice and course and abs(course) not in state.dice:
            return _out_of_reach(state, course)
        return position.refusal(sail_action(course))

    def spot_at(self, point: Point, moment: Moment[State]) -> Spot:
        if moment.position.phase == "roll" and self.rect_of(DICE, moment).collidepoint(point):
            return DICE
        for buoy, rect in buoys.laid_out(self.layout, self._helm.buoys(moment)):
            if rect.collidepoint(point):
                return buoy.spot
        return BAR if self.layout.bar.collidepoint(point) else self.layout.place_at(point)

    def rect_of(self, spot: Spot, moment: Moment[State]) -> FRect:
        if isinstance(spot, ByWayOf):
            afloat = buoys.laid_out(self.layout, self._helm.buoys(moment))
            own = (rect for buoy, rect in afloat if buoy.spot == spot)
            return next(own, self.layout.columns[spot.place])
        if isinstance(spot, int):
            return self.layout.columns[spot].inflate(0, 16)
        return around(
            self.layout.near_middle if spot == DICE else self.layout.bar.center,
            76 * self.layout.unit,
        )

    def frame_of(self, spot: Spot, moment: Moment[State]) -> FRect:
        """It takes in a point's buoys, and is clear of its number."""
        return self.layout.lane(spot) if isinstance(spot, int) else self.rect_of(spot, moment)

    def note_place(self, spot: Spot, moment: Moment[State]) -> FRect:
        return self.frame_of(spot.place if isinstance(spot, ByWayOf) else spot, moment)

    def piece_at(self, source: Spot, moment: Moment[State]) -> Hashable:
        return pieces.pirate_key(moment.state.seat)


def _banks_nothing(passage: Passage) -> bool:
    return any(isinstance(event, on.BoreOff) and not event.gold for event in passage.events)


def _empty_hold_question() -> str:
    return _(
        "Your hold is empty, so bearing off banks no gold. Your ship goes to the bar, "
        "and your next turn only puts it to sea again."
    )


def _out_of_reach(state: State, course: int) -> str:
    """Why neither die, nor both, can go so far."""
    to, (low, high) = state.mover.point + course, sorted(state.dice)
    at_sea = state.board.holds(to)
    if abs(course) in (high - low, high + low) if at_sea else abs(course) <= high + low:
        if state.hunter_on(to):
            return sail_refusal(state._replace(dice=(abs(course),)), sail_action(course))
        return _("Your dice would reach, but the points on the way are barred.")
    if not at_sea:
        return _("Bearing off there takes {distance} or more, and your dice make {sum}.").format(
            distance=abs(course), sum=low + high
        )
    return ngettext(
        "Point {point} is {distance} away, and your dice take you {distances}.",
        "Point {point} is {distance} away, and your dice take you {distances}.",
        abs(course),
    ).format(
        point=to,
        distance=abs(course),
        distances=alternatives(sorted({low, high, high - low, high + low} - {0})),
    )
