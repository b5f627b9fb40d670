"""The faces of the cards."""

from game.core.language import _, ngettext
from game.rules.island.cards import GOLD, INDEX, KINDS, PURPLE, TITLES, Cards
from game.ui.games.island.pieces import icon
from game.ui.motion.scene import Look
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around
from game.ui.paint.theme import Style

CARD, ROOM = (104, 144), 96


class CardFace(Look):
    bounds = (-64, -84, 128, 172)
    name: str
    note: str

    def paint(self, canvas: Canvas) -> None:
        rect = around((0, 0), *CARD)
        canvas.glow(rect.move(0, 3), "#000000b0", 8, 8)
        canvas.texture("card", rect, 8)
        canvas.box(rect, None, 8, theme.INK, 1.2)
        canvas.disc((0, -18), 44, theme.PANEL, theme.BRASS, 2.5)
        canvas.picture(icon(self.name), around((0, -18), 66))
        _paint_line(canvas, str(TITLES[self.name]), theme.HEADING.sized(17).tinted(theme.INK), 39)
        _paint_line(canvas, self.note, theme.STRONG.sized(15).tinted(theme.SOFT_INK), 58)


def _paint_line(canvas: Canvas, text: str, style: Style, y: float) -> None:
    """However long, it is made smaller and never cut short."""
    share = min(1, 1.25 * ROOM / canvas.measure(text, style))
    canvas.text(text, style.sized(style.size * share), (0, y), "centre", ROOM)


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
        # Translators: at the foot of a cannon’s card and a Jolly Roger’s. At most 18 letters.
        return CardFace(name, _("To the Locker") if name in (PURPLE, GOLD) else _("One more kind"))
    points = cards.points[INDEX[name]]
    return CardFace(name, ngettext("{count} point", "{count} points", points).format(count=points))
