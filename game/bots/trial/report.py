"""What a trial has found so far."""

from collections.abc import Mapping
from statistics import median
from typing import Any, NamedTuple

from game.bots.engine import Proving
from game.bots.trial import faults
from game.bots.trial.games import proving_for
from game.bots.trial.totals import Totals
from game.core.language import _, ngettext
from game.core.machine import Position

ENOUGH = 200
"""With fewer games, the lack of a warning says too little."""


class Report(NamedTuple):
    games: int
    wins: tuple[int, ...]
    """By seat."""
    draws: int
    """With the games that were broken off. A solo game has none: it is won or lost."""
    turns: float
    """The median length, counting every player's turns."""
    warnings: tuple[str, ...]
    verdict: str
    sure: bool
    """False while there are too few games to tell."""
    heat: Mapping[str, float]
    """Up to 1, by the place's name in actions. A place where nothing happened is left out."""
    heat_means: str


def report_on(opening: Position[Any], totals: Totals) -> Report:
    proving = proving_for(opening)
    flaws = proving.flaws(opening.state) if proving.flaws else ()
    warnings = (*faults.warnings(totals, proving), *flaws)
    hottest = max(totals.heat.values(), default=1)
    return Report(
        totals.games,
        tuple(totals.wins),
        0 if totals.solo else totals.games - sum(totals.wins),
        median(totals.turns or [0]),
        warnings,
        _("This board has faults.") if warnings else _verdict(totals, proving),
        bool(warnings) or totals.games >= ENOUGH,
        {place: count / hottest for place, count in totals.heat.items()},
        str(proving.heat_means or ""),
    )


def _verdict(totals: Totals, proving: Proving[Any]) -> str:
    if totals.games < ENOUGH:
        return _("There are too few games to tell.")
    if not (totals.solo and proving.grade):
        return _("This board looks fair.")
    share = faults.plainly(totals.wins[0], totals.games)
    # Translators: {grade} is a label: Gentle, Fair, Hard or Fierce.
    return ngettext(
        "Its difficulty is {grade}: the computer wins {count} game in {games}.",
        "Its difficulty is {grade}: the computer wins {count} games in {games}.",
        share["count"],
    ).format(grade=proving.grade(totals.wins[0] / totals.games), **share)
