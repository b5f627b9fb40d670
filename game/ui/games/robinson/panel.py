"""The player's panel: the pirates left, and the three piles."""

from pygame import FRect

from game.core.language import ngettext
from game.match.setup import Player
from game.rules.robinson.state import State
from game.ui.games.robinson.layout import RobinsonLayout
from game.ui.games.robinson.spots import PILES, pile_contents
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around
from game.ui.table.panels import nameplate


def paint(
    canvas: Canvas, rect: FRect, layout: RobinsonLayout, player: Player, state: State, hover: object
) -> None:
    left = len(state.raiders())
    status = ngettext("{count} pirate left", "{count} pirates left", left).format(count=left)
    nameplate(canvas, FRect(rect.x + 10, rect.y + 9, rect.width - 20, 54), player, status, True)
    for pile, well in layout.piles.items():
        canvas.box(well, theme.WELL, 7, theme.ACCENT if hover == pile else None)
        canvas.text(
            str(PILES[pile]).upper(),
            theme.CAPTION.sized(11),
            (well.x + 9, well.y + 10),
            room=well.width - 30,
        )
        canvas.icon("eye", (well.right - 12, well.y + 11), 14, theme.MUTED)
        count = sum(pile_contents(state, pile))
        card = around(layout.pile_place(pile), 25, 35)
        if count:
            canvas.picture(Art("robinson/card-back"), card, keyline=0.7)
        else:
            canvas.box(card, None, 3, theme.LINE)
        canvas.text(str(count), theme.NUMBER.sized(25), (card.right + 12, card.centery))
