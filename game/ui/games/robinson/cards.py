"""The faces of the cards."""

from pygame import FRect

from game.core.language import _, pgettext
from game.rules.robinson.cards import CHILD, CLIMB, KNIGHT, MEN, WOMEN, Card
from game.ui.games.robinson.layout import CARD
from game.ui.motion.scene import Look
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around, shifted

BOUNDS = (-70, -80, 140, 164)
RED = "#a8322c"
SMALL = theme.STRONG.sized(14).tinted(theme.INK)


class CardFace(Look):
    bounds = BOUNDS
    card: Card
    up_to: bool

    def paint(self, canvas: Canvas) -> None:
        card, rect = self.card, around((0, 0), *CARD)
        canvas.glow(rect.move(0, 2), "#000000b0", 5, 8)
        canvas.texture("card", rect, 8)
        canvas.box(rect, None, 8, theme.INK, 1.2)
        canvas.text(card.title, SMALL.sized(15), (0, rect.y + 11.5), "centre", rect.width - 8)
        # The picture comes last, since it is what the next card of a full hand covers.
        picture = FRect(rect.x + 5, rect.y + 79, rect.width - 10, 62)
        with canvas.clipped(picture):
            canvas.picture(Art(f"robinson/card-{card.name}"), picture.inflate(0, 7))
        canvas.box(picture, None, 0, theme.INK)
        terms = FRect(picture.x, rect.y + 21, picture.width, 56)
        if card.name == CLIMB:
            words = _("Stops one pirate after the pirates throw.")
            canvas.paragraph(words, SMALL, terms, "centre", middle=True)
            return
        self._paint_range(canvas, FRect(terms.topleft, (56, 56)))
        self._paint_terms(canvas, FRect(terms.x + 58, terms.y, terms.width - 58, 56))

    def _paint_range(self, canvas: Canvas, rect: FRect) -> None:
        reach = self.card.reach(self.up_to)
        radius = max(x for x, _y in reach)
        side = (rect.width - 2) / (2 * radius + 1)
        canvas.box(rect, "#27493f", 3)
        for x in range(-radius, radius + 1):
            for y in range(-radius, radius + 1):
                cell = around(shifted(rect.center, x * side, y * side), side - 0.8)
                canvas.box(cell, "#ffd45e" if (x, y) in reach else "#4b7562", side * 0.15)
        canvas.disc(rect.center, max(2.8, side * 0.36), "#ffffff", theme.INK, 0.8)

    def _paint_terms(self, canvas: Canvas, rect: FRect) -> None:
        card = self.card
        if card.range == KNIGHT:
            # Translators: a card’s range is the move of a knight in chess: 10 letters at most.
            distance = pgettext("robinson", "Knight")
        else:
            # Translators: a card’s range in squares: 10 letters at most, with the number.
            text = _("Up to {range}") if self.up_to else _("Range {range}")
            distance = text.format(range=card.range)
        canvas.text(distance, SMALL.sized(15), (rect.centerx, rect.y + 7), "centre", rect.width)
        groups = [
            name
            for name, group in (("man", MEN), ("woman", WOMEN), ("child", CHILD))
            if group <= card.who
        ]
        for i, name in enumerate(groups):
            at = rect.centerx + (i - (len(groups) - 1) / 2) * 17, rect.y + 28
            canvas.picture(Art(f"robinson/who-{name}", tint=theme.INK), around(at, 22))
        tag = around((rect.centerx, rect.bottom - 7), rect.width, 14)
        if card.single_use:
            canvas.box(tag, RED, 4)
        style = SMALL.sized(12).tinted("#ffffff" if card.single_use else theme.SOFT_INK)
        canvas.text(
            # Translators: on a card, with “Comes back”: 12 letters at most.
            _("Single use") if card.single_use else _("Comes back"),
            style,
            tag.center,
            "centre",
            tag.width - 3,
        )


class CardBack(Look):
    bounds = BOUNDS

    def paint(self, canvas: Canvas) -> None:
        canvas.picture(Art("robinson/card-back"), around((0, 0), *CARD))
