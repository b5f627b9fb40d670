"""Sharing a row between labels whose lengths depend on the language."""

from collections.abc import Iterable

from pygame import FRect

from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.widgets.layout import columns


def cells_for(
    canvas: Canvas,
    row: FRect,
    labels: Iterable[str],
    gap: float,
    beside: float = 16,
    style: theme.Style = theme.STRONG,
) -> list[FRect]:
    """Each label has the same part of the room that it needs. `beside` is the rest of its cell."""
    needs = [canvas.measure(label, style) for label in labels]
    part = (row.width + gap - (beside + gap) * len(needs)) / sum(needs)
    return columns(row, [beside + need * part for need in needs], gap)
