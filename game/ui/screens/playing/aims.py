"""A stop's aims, each beside its star."""

from collections.abc import Collection, Mapping, Sequence

from pygame import FRect

from game.core.language import _
from game.match.voyage import Aim
from game.progress.attempts import LEAD, WON
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around
from game.ui.paint.theme import BAD, GOOD, MUTED, STRONG, Style
from game.ui.widgets.layout import FILL, columns, rows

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
    for index, (aim, row) in enumerate(zip(aims, rows(rect, 3), strict=False)):
        side = min(row.height, 34)
        star, words = columns(row, [side, FILL], 6)
        draw_star(canvas, around(star.center, side), index in won, unwon)
        face = style if index else style._replace(face=STRONG.face)
        canvas.paragraph(aim.say, face, words, middle=True)


def how_far(aim: Aim, figures: Mapping[str, int]) -> tuple[str, str]:
    """A few words on a game in progress, and their colour. Empty if there is nothing to count."""
    if any(figures.get(name, 0) > most for name, most in aim.at_most.items()):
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
