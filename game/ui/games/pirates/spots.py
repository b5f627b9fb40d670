"""What can be pointed at, besides the points and harbours, which go by their numbers."""

from typing import NamedTuple

DICE = "dice"
BAR = "bar"


class ByWayOf(NamedTuple):
    """The buoy of a move by both dice, where a click on its place would mean something else."""

    step: int
    place: int
