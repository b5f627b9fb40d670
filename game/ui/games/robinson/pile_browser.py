"""The cards of a pile, spread over the field while the pointer is on it."""

from math import ceil

from pygame import FRect

from game.core.language import _
from game.rules.robinson.state import State
from game.ui import widgets
from game.ui.games.robinson.cards import CardFace
from game.ui.games.robinson.layout import CARD, RobinsonLayout
from game.ui.games.robinson.spots import ABOUT, PILES, pile_contents
from game.ui.motion import scene
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around, shifted
from game.ui.widgets.layout import grid


def paint(canvas: Canvas, layout: RobinsonLayout, state: State, pile: str) -> None:
    rect = layout.case.inflate(-16, -16)
    canvas.glow(rect, "#000000c0", 14, 10)
    widgets.panel(canvas, rect)
    widgets.heading(canvas, str(PILES[pile]), FRect(rect.x + 18, rect.y + 16, rect.width - 36, 22))
    canvas.text(str(ABOUT[pile]), theme.BODY, (rect.x + 18, rect.y + 54), room=rect.width - 36)
    cards = list(state.cards_in(pile_contents(state, pile)))
    if not cards:
        empty = _("This pile is empty.")
        canvas.text(empty, theme.NOTE.sized(19), rect.center, "centre", rect.width - 36)
    inside = FRect(rect.x + 10, rect.y + 74, rect.width - 20, rect.height - 84)
    shapes = (grid(inside, down, ceil(len(cards) / down) or 1, 6) for down in (1, 2, 3, 4))
    cells = max(shapes, key=lambda each: _card_size(each[0]))
    size = _card_size(cells[0])
    for (card, count), cell in zip(cards, cells, strict=False):
        scene.draw(canvas, [scene.Sprite(CardFace(card, state.up_to), cell.center, size)])
        tag = around(shifted(cell.center, 0, CARD[1] * size / 2 - 10), 44, 22)
        canvas.box(tag, theme.WELL, 11, theme.ACCENT)
        canvas.text(f"× {count}", theme.NUMBER.sized(17).tinted(theme.ACCENT), tag.center, "centre")


def _card_size(cell: FRect) -> float:
    return min(1.2, cell.width / CARD[0], cell.height / CARD[1])
