"""Names and phrases that several texts share."""

from fractions import Fraction

from game.core.language import Phrase, _
from game.rules.pirates.state import MAN_O_WAR, MERCHANT, TYPHOON, Ship
from game.ui.paint.fonts import Run

KINDS = {
    MERCHANT: (Phrase("A merchant"), "#e9c98a"),
    MAN_O_WAR: (Phrase("A man-o’-war"), "#8fbcff"),
    TYPHOON: (Phrase("A typhoon"), "#a5e8e0"),
}


def ship_name(kind: str) -> Run:
    name, colour = KINDS[kind]
    return Run(str(name), colour)


def sighting(ship: Ship) -> str:
    if ship.kind == MERCHANT:
        return _("A merchant with {gold} gold").format(gold=ship.gold)
    return _("A typhoon!") if ship.kind == TYPHOON else _("A man-o’-war!")


def percent(odds: Fraction) -> str:
    return _("{number}%").format(number=f"{float(odds * 100):.1f}".removesuffix(".0"))
