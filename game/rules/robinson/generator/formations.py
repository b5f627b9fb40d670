"""The shapes in which the pirates land. Each can grow, so that it suits any number of them."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from game.core.grid import Grid, Square
from game.core.language import Phrase
from game.core.lots import Lots
from game.rules.robinson.raid import gap

NEAREST = 4
"""The least gap from a pirate to the camp: too far for any pace to capture in the first march."""
LOWEST_RANK = 3
"""Below it the hillside is the family's."""

Order = Callable[[int, int], tuple[int, ...] | None]
"""How early a square is filled, if at all, from its file and its depth below the beach."""


class Formation(NamedTuple):
    words: Phrase
    files: tuple[int, int]
    """The narrowest and the widest field on which its shape shows."""
    shape: Callable[[int, Lots], Order]
    """From the field's width."""


def _aside(file: int, files: int) -> int:
    """How far a file is from the middle, in half squares."""
    return abs(2 * file + 1 - files)


def _line(files: int, lots: Lots) -> Order:
    return lambda file, depth: (depth, _aside(file, files))


def _wedge(files: int, lots: Lots) -> Order:
    return lambda file, depth: (2 * depth + _aside(file, files),)


def _flanks(files: int, lots: Lots) -> Order:
    def order(file: int, depth: int) -> tuple[int, ...] | None:
        aside = _aside(file, files)
        return (2 * depth - aside, depth) if aside > 2 else None

    return order


def _column(files: int, lots: Lots) -> Order:
    width = lots.between(2, 4)
    left = lots.between(0, files - width)
    return lambda file, depth: (depth,) if left <= file < left + width else None


def _waves(files: int, lots: Lots) -> Order:
    margin, apart = lots.between(0, files // 4), lots.between(2, 3)

    def order(file: int, depth: int) -> tuple[int, ...] | None:
        within = margin <= file < files - margin
        return (depth, _aside(file, files)) if within and depth % apart == 0 else None

    return order


def _chequer(files: int, lots: Lots) -> Order:
    return lambda file, depth: None if (file + depth) % 2 else (depth, _aside(file, files))


def _bands(files: int, lots: Lots) -> Order:
    """Each keeps to a lane of its own, and an empty file parts the lanes."""
    count = (files + 1) // 4 + (files % 4 == 2)
    lane = (files + 1) // count
    margin = (files + 1 - lane * count) // 2
    depths = lots.shuffled([0, 2, 1, 3, 0][:count])

    def order(file: int, depth: int) -> tuple[int, ...] | None:
        band, across = divmod(file - margin, lane)
        if not 0 <= band < count or across == lane - 1 or depth < depths[band]:
            return None
        return depth - depths[band], _aside(across, lane - 1), across, band

    return order


def _corner(files: int, lots: Lots) -> Order:
    corner = lots.one_of((0, files - 1))
    return lambda file, depth: (depth + abs(file - corner), depth)


def _crescent(files: int, lots: Lots) -> Order:
    def order(file: int, depth: int) -> tuple[int, ...] | None:
        aside = _aside(file, files)
        behind = depth - 3 * aside * aside // ((files - 1) * (files - 1))
        return (behind, aside) if behind >= 0 else None

    return order


def _slant(files: int, lots: Lots) -> Order:
    rear, run = lots.one_of((0, files - 1)), (files + 3) // 4

    def order(file: int, depth: int) -> tuple[int, ...] | None:
        along = abs(file - rear)
        return (depth - along // run, along) if depth >= along // run else None

    return order


def _rabble(files: int, lots: Lots) -> Order:
    return lambda file, depth: (lots.between(0, 99) + 12 * depth, file, depth)


FORMATIONS = {
    # Translators: in these, {pirates} is “12 wary pirates” or the like, always plural.
    "line": Formation(Phrase("{pirates} come in a line."), (6, 12), _line),
    "wedge": Formation(Phrase("{pirates} come in a wedge."), (7, 13), _wedge),
    "flanks": Formation(Phrase("{pirates} come on both flanks."), (9, 14), _flanks),
    "column": Formation(Phrase("{pirates} come in a column."), (6, 10), _column),
    "waves": Formation(Phrase("{pirates} come in waves."), (6, 11), _waves),
    "chequer": Formation(Phrase("{pirates} come in open order."), (7, 13), _chequer),
    "bands": Formation(Phrase("{pirates} come in bands."), (10, 14), _bands),
    "corner": Formation(Phrase("{pirates} come from one corner."), (7, 13), _corner),
    "crescent": Formation(Phrase("{pirates} come in a crescent."), (8, 14), _crescent),
    "slant": Formation(Phrase("{pirates} come on the slant."), (7, 12), _slant),
    "rabble": Formation(Phrase("{pirates} come in a rabble."), (7, 14), _rabble),
}


def parties(
    formation: Formation, grid: Grid, camp: Sequence[Square], lots: Lots
) -> Iterator[list[Square]]:
    """The squares in the order that they fill, until the shape would come too near the camp.

    The squares of one party are filled together, which keeps the shape even.
    """
    order = formation.shape(grid.files, lots)
    places = sorted(
        (key, square)
        for square in grid.squares()
        if (key := order(square.file, grid.ranks - 1 - square.rank))
    )
    for _key, group in groupby(places, lambda place: place[0]):
        party = [square for _key, square in group]
        if any(each.rank < LOWEST_RANK or gap(each, camp) < NEAREST for each in party):
            return
        yield party
