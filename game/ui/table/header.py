"""The game's name, and the strip that shows which phase the round is in."""

from collections.abc import Mapping, Sequence

from pygame import FRect

from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around

NOTCH, UNNAMED = 12, 20
Stages = Mapping[str, tuple[str, ...]]


def draw_title(canvas: Canvas, rect: FRect, game: str, title: str, subtitle: str) -> None:
    canvas.picture(Art(f"{game}/badge"), around((rect.x + 23, rect.centery), 46))
    room = rect.width - 66
    canvas.text(title, theme.TITLE.sized(25), (rect.x + 56, rect.y + 14), room=room)
    canvas.text(subtitle.upper(), theme.CAPTION, (rect.x + 57, rect.y + 38), room=room)


def strip_width(canvas: Canvas, stages: Stages, room: float) -> float:
    widths = [canvas.measure(name, theme.STRONG) for name in stages]
    if _all_fit(widths, room):
        return min(room, sum(widths) + 72 * len(stages))
    return min(room, max(widths) + 72 + UNNAMED * (len(stages) - 1))


def _all_fit(widths: Sequence[float], room: float) -> bool:
    return sum(widths) + 36 * len(widths) <= room


def draw_strip(canvas: Canvas, rect: FRect, stages: Stages, phase: str) -> None:
    """Where there is no room for every name, only the phase under way has its own."""
    current = next((i for i, rows in enumerate(stages.values()) if phase in rows), -1)
    widths = [canvas.measure(name, theme.STRONG) for name in stages]
    overlap, named = NOTCH - 4, _all_fit(widths, rect.width)
    if not named:
        lit = rect.width - overlap - UNNAMED * (len(stages) - 1)
        widths = [lit if index == current else UNNAMED for index in range(len(stages))]
    padding = (rect.width - overlap - sum(widths)) / len(stages)
    for index, name in enumerate(stages):
        left = rect.x + sum(widths[:index]) + index * padding
        cell = FRect(left, rect.y, widths[index] + padding + overlap, rect.height)
        outline = [
            cell.topleft,
            (cell.right - NOTCH, cell.top),
            cell.midright,
            (cell.right - NOTCH, cell.bottom),
            cell.bottomleft,
            (cell.left + NOTCH, cell.centery),
        ]
        room = cell.width - 2 * NOTCH - 6
        if index == current:
            canvas.polygon(outline, theme.GOLD, theme.KEYLINE)
            canvas.text(name, theme.STRONG.tinted(theme.INK), cell.center, "centre", room)
            continue
        canvas.polygon(outline, theme.PANEL, theme.LINE)
        if not named:
            continue
        style = theme.STRONG.tinted(theme.GOOD if index < current else theme.MUTED)
        ticked = index < current and canvas.measure(name, style) + 20 <= room
        words = canvas.text(name, style, (cell.centerx + 10 * ticked, cell.centery), "centre", room)
        if ticked:
            canvas.icon("check", (words.x - 12, cell.centery), 17, theme.GOOD)
