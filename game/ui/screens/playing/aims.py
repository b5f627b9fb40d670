"""A stop's aims, each beside its star."""

from collections.abc import Collection, Mapping, Sequence

from pygame import FRect

from game.core.language import _
from game.match.voyage import Aim
from game.progress.attempts import HELPED, LEAD, WON
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around
from game.ui.paint.theme import BAD, GOOD, MUTED, STRONG, Style
from game.ui.widgets.layout import FILL, columns, inset, rows

ON_PARCHMENT, ON_A_PANEL = "#5a402658", "#ffffff38"
"""The tints of a star that is still to win."""


def draw_star(canvas: Canvas, rect: FRect, won: bool, unwon: str = ON_PARCHMENT) -> None:
    canvas.picture(Art("common/star", tint=None if won else unwon), rect)


def draw_aims(
    canvas: Canvas,
    rect: FRect,
    aims: Sequence[Aim],
    won: Collection[int],
    style: Style,
    unwon: str = ON_PARCHMENT,
) -> None:
    lines, side = rows(rect, 3), min(rect.height / 3, 34)
    bold = style._replace(face=STRONG.face)
    style = style.sized(canvas.alike((a.say for a in aims), bold, inset(lines[0], side + 6)).size)
    for index, (aim, row) in enumerate(zip(aims, lines, strict=False)):
        star, words = columns(row, [side, FILL], 6)
        draw_star(canvas, around(star.center, side), index in won, unwon)
        face = style if index else style._replace(face=STRONG.face)
        canvas.paragraph(aim.say, face, words, middle=True)


def how_far(aims: Sequence[Aim], figures: Mapping[str, int]) -> list[tuple[str, str]]:
    """A word on each in a game in progress, and its colour. Empty if there is nothing to count."""
    helped = bool(figures.get(HELPED))
    return [_count(aim, figures, helped and index > 0) for index, aim in enumerate(aims)]


def _count(aim: Aim, figures: Mapping[str, int], barred: bool) -> tuple[str, str]:
    if barred or any(figures.get(name, 0) > most for name, most in aim.at_most.items()):
        # Translators: of an aim that can no longer be met. 8 letters fit.
        return _("missed"), BAD
    for name, least in aim.at_least.items():
        if name not in (WON, LEAD):
            count = figures.get(name, 0)
            return f"{min(count, least)}/{least}", GOOD if count >= least else MUTED
    return "", MUTED


def in_words(aims: Sequence[Aim], won: Collection[int]) -> str:
    return " ".join(
        (_("Star won: {aim}") if index in won else _("Star to win: {aim}")).format(aim=aim.say)
        for index, aim in enumerate(aims)
    )
