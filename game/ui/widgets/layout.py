"""Dividing a rectangle into rows, columns and grids."""

from collections.abc import Iterator, Sequence

from pygame import FRect

FILL = None
"""In place of a size: an equal share of what the other sizes leave."""
Sizes = int | Sequence[float | None]
"""A number of equal parts, or each part's size."""


def rows(rect: FRect, heights: Sizes, gap: float = 0) -> list[FRect]:
    spans = _spans(rect.y, rect.height, heights, gap)
    return [FRect(rect.x, y, rect.width, height) for y, height in spans]


def columns(rect: FRect, widths: Sizes, gap: float = 0) -> list[FRect]:
    spans = _spans(rect.x, rect.width, widths, gap)
    return [FRect(x, rect.y, width, rect.height) for x, width in spans]


def grid(rect: FRect, heights: Sizes, widths: Sizes, gap: float = 0) -> list[FRect]:
    """In reading order."""
    return [cell for row in rows(rect, heights, gap) for cell in columns(row, widths, gap)]


def inset(
    rect: FRect, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0
) -> FRect:
    return FRect(rect.x + left, rect.y + top, rect.width - left - right, rect.height - top - bottom)


def _spans(start: float, room: float, sizes: Sizes, gap: float) -> Iterator[tuple[float, float]]:
    sizes = [FILL] * sizes if isinstance(sizes, int) else sizes
    spare = room - gap * (len(sizes) - 1) - sum(filter(None, sizes))
    for size in sizes:
        length = spare / sizes.count(FILL) if size is FILL else size
        yield start, length
        start += length + gap
