"""Dials that several games need."""

from collections.abc import Callable, Iterable

from game.core.grid import Grid
from game.core.language import _, ngettext
from game.ui.editor.dials import Count, Pick, Result, Row
from game.ui.editor.plan import seat_name


def turn_rows(seats: Iterable[int], seat: int, change: Callable[[int], Result]) -> list[Row]:
    names = {each: seat_name(each) for each in seats}
    return [_("Whose turn it is"), [Pick("turn", names, seat, change)]]


def dice_row(
    dice: tuple[int, ...], change: Callable[[tuple[int, ...]], Result], fewest: int = 0
) -> Row:
    """A face of 0 is a die that has been used, or is still to be thrown."""
    faces = (*dice, 0, 0)[:2]

    def die(index: int) -> Count:
        def turn(face: int) -> Result:
            return change(tuple(filter(None, (*faces[:index], face, *faces[index + 1 :]))))

        face = faces[index]
        shown = _("Die: {face}").format(face=face) if face else _("No die")
        return Count(("die", index), shown, range(index < fewest, 7), face, turn)

    return [die(0), die(1)]


def size_row(
    grid: Grid, longest: int, files: Callable[[int], Result], ranks: Callable[[int], Result]
) -> Row:
    sides = range(1, longest + 1)
    # Translators: a board's width and height, in squares. About 12 letters fit.
    wide = ngettext("{count} wide", "{count} wide", grid.files)
    high = ngettext("{count} high", "{count} high", grid.ranks)
    return [
        Count("files", wide.format(count=grid.files), sides, grid.files, files),
        Count("ranks", high.format(count=grid.ranks), sides, grid.ranks, ranks),
    ]


def cards_count(
    name: str, title: object, count: int, most: int, change: Callable[[int], Result]
) -> Count:
    shown = ngettext("{count} card", "{count} cards", count).format(count=count)
    return Count(("copies", name), shown, range(most + 1), count, change, str(title))
