"""The Odds switch: what may sink a pirate who ends the turn in each place, in words."""

from functools import lru_cache
from math import ceil

from game.core.language import _, listed, ngettext, per_cent, pgettext
from game.match.setup import Setup
from game.rules.pirates import events as on
from game.rules.pirates.passages import Passage
from game.rules.pirates.peril import Peril, peril
from game.ui.games.pirates.words import percent

ODDS = "pirates.odds"
MOST_NAMED = 2


@lru_cache(maxsize=32)
def _peril(passage: Passage) -> Peril:
    return peril(passage.end)


def _trapped(passage: Passage) -> bool:
    return any(isinstance(event, on.PirateTrapped) for event in passage.events)


def safe(passage: Passage) -> bool:
    return not (_trapped(passage) or _peril(passage).at_most)


def in_brief(passage: Passage) -> str:
    if _trapped(passage):
        # Translators: on a tiny tag, in place of a percentage. At most 7 letters.
        return pgettext("risk of sinking", "Sunk")
    # Rounded up, since it is a promise that the risk is no greater.
    most = ceil(100 * _peril(passage).at_most)
    # Translators: on a tiny tag, in place of “0%”. At most 7 letters.
    return per_cent(most) if most else pgettext("risk of sinking", "Safe")


def in_full(setup: Setup, passage: Passage) -> str:
    if _trapped(passage):
        return _("You would have a die to play and nowhere to sail, and so be sunk at once.")
    if safe(passage):
        return _("Safe: no ship and no rival can sink you before your next turn.")
    _most, ships, rivals = _peril(passage)
    if not rivals:
        # Translators: {ships} is a percentage.
        return _(
            "Ships have a {ships} chance of sinking you before your next turn. No rival can."
        ).format(ships=percent(ships))
    if len(rivals) <= MOST_NAMED:
        # Translators: {most} is the risk of being sunk, as a percentage.
        text = ngettext(
            "Up to {most} before your next turn, if {names} hunts you.",
            "Up to {most} before your next turn, if {names} hunt you.",
            len(rivals),
        )
    else:
        text = ngettext(
            "Up to {most} before your next turn, if the {count} rival in reach hunts you.",
            "Up to {most} before your next turn, if the {count} rivals in reach hunt you.",
            len(rivals),
        )
    names = listed(setup.player(seat).name for seat in rivals)
    # Translators: {ships} is a percentage.
    alone = _("From ships alone: {ships}.") if ships else _("No other ship can reach you.")
    first = text.format(most=in_brief(passage), names=names, count=len(rivals))
    return f"{first}\n{alone.format(ships=percent(ships))}"
