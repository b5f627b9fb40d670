"""What a table is asked to show."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from game.core.machine import S
from game.match.moment import Moment
from game.ui.table.offers import Offer, Spot


@dataclass(frozen=True)
class View(Generic[S]):
    """The moment on the screen, and what the player is doing with it."""

    moment: Moment[S]
    live: bool = False
    """Whether the table is waiting for a player. If not, nothing is offered."""
    offers: Sequence[Offer] = ()
    """Those that a click would take now."""
    sources: Sequence[Spot] = ()
    """What can be picked."""
    picked: Spot = None
    hover: Spot = None
    switches: frozenset[str] = frozenset()
    """The keys of those that are on."""

    @property
    def state(self) -> S:
        return self.moment.state

    @property
    def phase(self) -> str:
        return self.moment.position.phase

    def offer_at(self, spot: Spot) -> Offer | None:
        return next((offer for offer in self.offers if offer.target == spot), None)
