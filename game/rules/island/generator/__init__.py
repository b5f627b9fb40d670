"""Makes an island from a size and a seed, to the recipe in docs/islands.md."""

import re
from collections import Counter
from collections.abc import Collection, Mapping

from game.core.grid import SIDES, Square
from game.core.language import _, ngettext
from game.core.lots import Lots
from game.rules.island.board import LONGEST_SIDE
from game.rules.island.generator import coast, marks, names
from game.rules.island.generator.chart import Survey
from game.rules.island.generator.waters import Waters

SIZES = range(9, LONGEST_SIDE + 1)
"""A smaller island has no room inland for Stevenson's seven pirates."""
WIDEST_SPREAD = 3
"""How many more squares the commonest number may have than the rarest."""
_ABOUT = re.compile(r"A (\d+) × \1 island with (\d\d?) chests, made from seed (-?\d+)\.")


def generate(size: int, seed: int) -> str:
    """The text of a board file, which is the same on every machine."""
    if size not in SIZES:
        raise ValueError(
            _("An island is from {low} to {high} squares across, not {size}.").format(
                low=SIZES[0], high=SIZES[-1], size=size
            )
        )
    lots = Lots(seed)
    while not (chart := _draft(size, seed, lots)):
        pass
    return chart.text()


def retell(about: str) -> str:
    """What a generated file says of its island, in the language in use. Empty for other text."""
    if not (found := _ABOUT.fullmatch(about)):
        return ""
    size, chests, seed = found.groups()
    # Translators: the seed is the number from which a random island is made.
    return ngettext(
        "A {size} × {size} island with {count} chest, made from seed {seed}.",
        "A {size} × {size} island with {count} chests, made from seed {seed}.",
        int(chests),
    ).format(size=size, count=chests, seed=seed)


def _draft(size: int, seed: int, lots: Lots) -> Survey | None:
    """None if it falls short of the recipe."""
    outline = coast.raise_land(size, lots)
    if any(len(set(axis)) < size for axis in zip(*outline, strict=True)):
        return None
    shore = coast.shore(outline)
    waters = Waters(size, outline, shore, lots)
    if not waters.lakes or not waters.fords:
        return None
    land = _without(outline, waters.lakes)
    anchorages = marks.drop_anchors(size, shore, lots)
    chests = marks.bury_chests(size, _without(land, shore), anchorages, lots)
    if not chests:
        return None
    numbers = marks.number_land(land, anchorages | chests, lots)
    if not _evenly_spread(numbers):
        return None
    # Not translated: the same seed must give everybody the same file.
    about = f"A {size} × {size} island with {len(chests)} chests, made from seed {seed}."
    pirates = dict(zip(chests, names.pirate_names(len(chests), lots), strict=True))
    return Survey(
        name=names.island_name(lots),
        about=about,
        size=size,
        numbers=numbers,
        lakes=waters.lakes,
        anchorages=list(anchorages),
        chests=pirates,
        rivers=waters.rivers,
        fords=waters.fords,
    )


def _without(squares: Collection[Square], others: Collection[Square]) -> list[Square]:
    unwanted = set(others)
    return [square for square in squares if square not in unwanted]


def _evenly_spread(numbers: Mapping[Square, int]) -> bool:
    counts = Counter(numbers.values()).values()
    return max(counts) - min(counts) <= WIDEST_SPREAD and not any(
        numbers.get(square.step(way)) == number
        for square, number in numbers.items()
        for way in SIDES
    )
