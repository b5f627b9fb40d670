"""How strong a player is, in log-odds: one ahead of a rival wins 73 games in 100."""

from bisect import bisect
from collections.abc import Mapping, Sequence
from functools import cache
from math import sqrt
from typing import TYPE_CHECKING, NamedTuple

from game.core.levels import LEVELS

if TYPE_CHECKING:
    from openskill.models import PlackettLuce

NEWCOMER = 3
"""The level at which everyone is first placed."""
FIRST_DOUBT = 0.35
"""As a share of the way from the lowest level to the highest."""
DRIFT = 0.04
"""The doubt that each game adds, so that a rating can follow a child who is learning."""

Merit = list[int]
"""How a seat finished. The greater is the better placed."""


class Rating(NamedTuple):
    strength: float
    doubt: float = 0


class Marks(NamedTuple):
    """The fixed points of one game's scale, from `docs/measurements.md`."""

    levels: Sequence[float] = (0, 0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4)
    head_starts: Sequence[float] = (0, 0, 0, 0)
    """What each step is worth, from none."""
    boards: Mapping[str, float] = {}
    """In a game for one, the rival is the board. These are by title."""

    @property
    def newcomer(self) -> Rating:
        return Rating(self.levels[NEWCOMER - 1], FIRST_DOUBT * self.levels[-1])

    def of(self, level: str) -> Rating:
        return Rating(self.levels[LEVELS.index(level)])

    def place(self, strength: float) -> float:
        """As a level, with a fraction. It goes up to half a level beyond each end."""
        above = min(max(bisect(self.levels, strength), 1), len(LEVELS) - 1)
        low, high = self.levels[above - 1 : above + 1]
        return min(max(above + (strength - low) / (high - low), 0.5), len(LEVELS) + 0.5)

    def even_level(self, strength: float) -> str:
        return min(LEVELS, key=lambda level: abs(self.of(level).strength - strength))

    def even_board(self, strength: float) -> str:
        return min(self.boards, key=lambda title: abs(self.boards[title] - strength))

    def even_step(self, gap: float) -> int:
        """The head start for someone who is so far behind."""
        steps = range(len(self.head_starts))
        return min(steps, key=lambda step: abs(self.head_starts[step] - gap))


def rate(table: Sequence[Rating], merits: Sequence[Merit], boosts: Sequence[float]) -> list[Rating]:
    """Each seat's rating after a game. A boost is what its head start was worth."""
    model = _model()
    teams = [
        [model.rating(strength + boost, doubt)]
        for (strength, doubt), boost in zip(table, boosts, strict=True)
    ]
    places = [float(1 + sum(other > merit for other in merits)) for merit in merits]
    rated = zip(model.rate(teams, places), boosts, strict=True)
    return [Rating(each.mu - boost, each.sigma) for (each,), boost in rated]


@cache
def _model() -> "PlackettLuce":
    from openskill.models import PlackettLuce  # not on the way to the first frame

    # This beta makes the unit a log-odd. The usual gamma keeps doubt high for hundreds of games.
    return PlackettLuce(beta=sqrt(0.5), tau=DRIFT, gamma=lambda *_about: 1.0)
