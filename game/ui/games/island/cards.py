"""The faces of the cards."""

from game.core.language import _, ngettext
from game.rules.island.cards import GOLD, INDEX, KINDS, PURPLE, TITLES, Cards
from game.ui.games.island.pieces import icon
from game.ui.motion.scene import Look
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around

CARD = 104, 144


class CardFace(Look):
    bounds = (-64, -84, 128, 172)
    name: str
    note: str

    def paint(self, canvas: Canvas) -> None:
        rect = around((0, 0), *CARD)
        canvas.glow(rect.move(0, 3), "#000000b0", 8, 8)
        canvas.texture("parchment", rect, 8)
        canvas.box(rect, None, 8, theme.INK, 1.2)
        canvas.disc((0, -18), 44, theme.PANEL, theme.BRASS, 2.5)
        canvas.picture(icon(self.name), around((0, -18), 66))
        canvas.text(
            str(TITLES[self.name]), theme.HEADING.sized(17).tinted(theme.INK), (0, 39), "centre", 96
        )
        canvas.text(self.note, theme.STRONG.sized(15).tinted(theme.SOFT_INK), (0, 58), "centre", 96)


class Treasure(Look):
    """What is on a card, by itself, on its way to a pile."""

    name: str

    def paint(self, canvas: Canvas) -> None:
        canvas.picture(icon(self.name), around((0, 0), 66), keyline=1.5)


class CardBack(Look):
    bounds = CardFace.bounds

    def paint(self, canvas: Canvas) -> None:
        canvas.picture(icon("card-back"), around((0, 0), *CARD))


def card_face(cards: Cards, name: str) -> CardFace:
    if name not in KINDS:
        return CardFace(name, _("To the Locker") if name in (PURPLE, GOLD) else _("One more kind"))
    points = cards.points[INDEX[name]]
    return CardFace(name, ngettext("{count} point", "{count} points", points).format(count=points))
