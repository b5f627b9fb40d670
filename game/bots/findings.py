"""What a review comes to: turning points, mistakes, and luck against choices."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.bots.tasks import Assessment

NOTABLE = 0.01
"""A change in winning chance smaller than this is within the judgement's own error."""
FORTUNES = 0.15, 0.5


class Swing(NamedTuple):
    """The seat whose chances changed most between two assessments."""

    before: Assessment
    after: Assessment
    seat: int
    change: float

    @property
    def by_luck(self) -> bool:
        return self.after.luck[self.seat - 1] / self.change > 0.5


def turning_points(review: Sequence[Assessment], most: int) -> list[Swing]:
    """The largest swings, in the order in which they happened."""
    swings = []
    for before, after in pairwise(review):
        changes = [b - a for a, b in zip(before.chances, after.chances, strict=True)]
        change = max(changes, key=lambda each: (round(abs(each), 6), each))
        if abs(change) >= NOTABLE:
            swings.append(Swing(before, after, changes.index(change) + 1, change))
    largest = sorted(swings, key=lambda swing: -abs(swing.change))[:most]
    return sorted(largest, key=lambda swing: swing.before.number)


def mistakes(review: Sequence[Assessment], seat: int) -> list[Assessment]:
    """The costliest first."""
    slips = (each for each in review if each.seat == seat and each.better)
    return sorted(slips, key=lambda each: -each.cost)


def good_moves(review: Sequence[Assessment], seat: int) -> tuple[int, int]:
    """How many of a seat's choices were no mistake, and how many it had."""
    choices = sum(each.seat == seat and each.chose for each in review)
    return choices - len(mistakes(review, seat)), choices


def fortune(review: Sequence[Assessment], seat: int) -> int:
    """From -2, very unlucky, to 2: all that dice and cards added to a seat's chance, in steps."""
    luck = sum(each.luck[seat - 1] for each in review)
    return sum((luck > step) - (luck < -step) for step in FORTUNES)
