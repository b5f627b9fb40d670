"""Names and phrases that several texts share."""

from fractions import Fraction

from game.core.language import Phrase, _, ngettext, per_cent
from game.rules.pirates.state import MAN_O_WAR, MERCHANT, TYPHOON, Ship
from game.ui.paint.fonts import Run

KINDS = {
    # Translators: a merchant ship. This and the next two are the {ship} that begins a sentence, as
    # its subject.
    MERCHANT: (Phrase("A merchant"), "#e9c98a"),
    MAN_O_WAR: (Phrase("A man-o’-war"), "#8fbcff"),
    TYPHOON: (Phrase("A typhoon"), "#a5e8e0"),
}


def ship_name(kind: str) -> Run:
    name, colour = KINDS[kind]
    return Run(str(name), colour)


def sighting(ship: Ship) -> str:
    if ship.kind == MERCHANT:
        return ngettext(
            "A merchant with {gold} gold", "A merchant with {gold} gold", ship.gold
        ).format(gold=ship.gold)
    return _("A typhoon!") if ship.kind == TYPHOON else _("A man-o’-war!")


def percent(odds: Fraction) -> str:
    return per_cent(float(odds * 100))
