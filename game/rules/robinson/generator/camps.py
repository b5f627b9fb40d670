"""The family's camps. All touch the stockade, which is painted along the foot of the field."""

from typing import NamedTuple

from game.core.grid import Square
from game.core.lots import Lots

CAMPS = {
    "block": ("MMCM", "FWWF"),
    "wall": ("FMWMCWMF",),
    "terrace": ("FFMCMFF", "FFWMWFF"),
    "tower": ("MCM", "WMW", "FFF"),
    "steps": ("..M..", ".MCM.", "FWFWF"),
    "horseshoe": ("M..M", "W..W", "FMCF"),
    "two huts": ("MM...CM", "FW...WF"),
}
"""Top row first. A man, a woman and the child are suggested on M, W and C; F is spare."""


class Campsite(NamedTuple):
    shape: str
    squares: tuple[Square, ...]
    suggested: tuple[Square, ...]
    """In the order of `MEMBERS`."""


def pitch(files: int, lots: Lots) -> Campsite:
    shape = lots.one_of([name for name, rows in CAMPS.items() if len(rows[0]) <= files])
    rows = CAMPS[shape]
    spare = files - len(rows[0])
    left = lots.one_of((0, spare // 4, spare // 2, (spare + 1) // 2, spare - spare // 4, spare))
    marks = {
        Square(left + file, len(rows) - 1 - depth): mark
        for depth, row in enumerate(rows)
        for file, mark in enumerate(row)
        if mark != "."
    }
    suggested = (square for role in "MWC" for square, mark in marks.items() if mark == role)
    return Campsite(shape, tuple(marks), tuple(suggested))
