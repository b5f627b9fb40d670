"""Turns presses and drags on the table into offers, by click-then-click or by dragging."""

from collections.abc import Hashable, Iterable
from dataclasses import replace
from math import dist
from typing import Any, NamedTuple

from game.match.moment import Moment
from game.ui.motion.scene import AIRBORNE, Scene, Sprite
from game.ui.paint.geometry import Point, shifted
from game.ui.table.offers import Offer, Spot
from game.ui.table.table import Table
from game.ui.table.view import View

DRAG_THRESHOLD = 7


class Refused(NamedTuple):
    reason: str
    where: Point


class _Grip(NamedTuple):
    start: Point
    puts_down: bool
    """Whether letting go without dragging drops the pick, as a second click on a piece does."""
    pointer: Point | None = None
    """Set once the press has become a drag."""


class Gestures:
    def __init__(self, table: Table[Any], moment: Moment[Any]) -> None:
        self._table = table
        self.reset(moment)

    def reset(self, moment: Moment[Any]) -> None:
        self._moment = moment
        self._offers = list(self._table.interaction.offers(moment))
        sources = dict.fromkeys(offer.source for offer in self._offers)
        self._sources = [source for source in sources if source is not None]
        self._chosen: Spot = None
        self._grip: _Grip | None = None

    def reword(self) -> None:
        self._offers = list(self._table.interaction.offers(self._moment))

    @property
    def picked(self) -> Spot:
        """When there is nothing else to do, the one piece that can move is picked already."""
        if len(self._sources) == 1 and all(offer.source is not None for offer in self._offers):
            return self._sources[0]
        return self._chosen

    def pick(self, source: Spot) -> None:
        self._chosen = source

    def cancel(self) -> bool:
        """Drops the pick, any drag and any question. Returns whether there was one."""
        if self._table.interaction.back_out(self._moment):
            self.reset(self._moment)
            return True
        had = self._chosen is not None
        self._chosen = self._grip = None
        return had

    def let_go(self) -> None:
        if self._grip:
            self.cancel()

    def view(self, pointer: Point | None, switches: Iterable[str] = ()) -> View[Any]:
        picked = self.picked
        offers = [offer for offer in self._offers if self._stands(offer, picked)]
        # What the pick can do comes first, where a target has both kinds.
        offers.sort(key=lambda offer: offer.source is None)
        view = View(self._moment, True, offers, self._sources, picked, None, frozenset(switches))
        return (
            replace(view, hover=self._table.interaction.spot_at(pointer, self._moment))
            if pointer
            else view
        )

    def _stands(self, offer: Offer, picked: Spot) -> bool:
        """A click that is meant for the pick must not play something else."""
        if offer.source is None and picked is not None:
            return self._table.interaction.may_repick(picked, offer.target)
        return offer.source == picked

    def carried(self, scene: Scene) -> tuple[Hashable, Sprite] | None:
        """The piece that is being dragged, where the pointer has it."""
        if not (self._grip and self._grip.pointer):
            return None
        key = self._table.interaction.piece_at(self._chosen, self._moment)
        if key not in scene:
            return None
        (x, y), start, sprite = self._grip.pointer, self._grip.start, scene[key]
        return key, sprite._replace(at=shifted(sprite.at, x - start[0], y - start[1]), z=AIRBORNE)

    def press(self, point: Point) -> Offer | Refused | None:
        view = self.view(point)
        picks = view.hover in self._sources and self._table.interaction.may_repick(
            self._chosen, view.hover
        )
        if picks and not view.offer_at(view.hover):
            self._grip = _Grip(point, puts_down=view.hover == self._chosen)
            self._chosen = view.hover
            return None
        return self._aim(view, point)

    def drag(self, point: Point) -> None:
        grip = self._grip
        if grip and (grip.pointer or dist(point, grip.start) > DRAG_THRESHOLD):
            self._grip = grip._replace(pointer=point)

    def release(self, point: Point) -> Offer | Refused | None:
        grip, self._grip = self._grip, None
        if grip and grip.pointer:
            view = self.view(point)
            return None if view.hover == self._chosen else self._aim(view, point)
        if grip and grip.puts_down:
            self._chosen = None
        return None

    def _aim(self, view: View[Any], point: Point) -> Offer | Refused | None:
        if view.hover is None and not self._table.layout.board.collidepoint(point):
            return None
        return view.offer_at(view.hover) or Refused(
            self._table.interaction.refusal(view, view.hover), point
        )
