"""A game under the pointer."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from typing import Generic

from pygame import FRect

from game.core.machine import S
from game.match.moment import Moment
from game.match.setup import Setup
from game.ui.paint.geometry import Point
from game.ui.table.layout import L
from game.ui.table.offers import Choice, Offer, Spot, plays
from game.ui.table.view import View


class Interaction(ABC, Generic[S, L]):
    """Says what can be pointed at, where it is, and what a click on it does.

    It holds no rule: offers come from `position.legal()`, and refusals from the rules.
    """

    layout: L
    """The table replaces it whenever the window changes shape."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup

    # What can be done

    @abstractmethod
    def offers(self, moment: Moment[S]) -> Iterable[Offer]: ...

    @abstractmethod
    def refusal(self, view: View[S], spot: Spot) -> str:
        """Why a click on a spot that is neither a source nor a target does nothing.

        It is empty only for something that is there to be looked at.
        """

    def spots_of(self, moment: Moment[S], action: str) -> list[Spot]:
        """What to point at to show an action: its source, if it has one, and its target."""
        offer = next((each for each in self.offers(moment) if plays(each.command, action)), None)
        return [spot for spot in (offer.source, offer.target) if spot is not None] if offer else []

    def may_repick(self, picked: Spot, spot: Spot) -> bool:
        """Whether a click on a spot may leave the pick behind, rather than being its target."""
        return True

    def back_out(self, moment: Moment[S]) -> bool:
        """Drops any question that the table is asking about a move. Returns whether it was."""
        return False

    def sights(self, moment: Moment[S]) -> Iterable[Spot]:
        """Spots off the board that are there to be looked at. Tab takes them after the choices."""
        return ()

    def concessions(self, moment: Moment[S]) -> Sequence[Choice]:
        """Entries for the menu, such as resigning. Each needs an icon."""
        return ()

    # Where

    @abstractmethod
    def spot_at(self, point: Point, moment: Moment[S]) -> Spot: ...

    @abstractmethod
    def rect_of(self, spot: Spot, moment: Moment[S]) -> FRect:
        """Where a spot is. Its centre hits it."""

    def frame_of(self, spot: Spot, moment: Moment[S]) -> FRect:
        """What a hint or a lesson draws its frame round."""
        return self.rect_of(spot, moment)

    def note_place(self, spot: Spot, moment: Moment[S]) -> FRect:
        """What a note about a spot goes beside."""
        return self.rect_of(spot, moment)

    def piece_at(self, source: Spot, moment: Moment[S]) -> Hashable:
        """The key in the scene of what is dragged from a source, or None if it stays put."""
        return source
