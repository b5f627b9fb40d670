"""What a trial warns of. Each warning has a part of one risk, so together they keep within it."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from game.bots.engine import Proving
from game.bots.trial.evidence import exceeds
from game.bots.trial.totals import LONG, SHORT, SHORT_ALONE, Totals
from game.core.language import Phrase, _, ngettext

RISK = 0.05
"""The chance that a sound board is ever warned of, from a trial's first game to its last."""
SEATS_RISK = 0.04
"""The seats' part. Their differences are the hardest to see."""
LEEWAY = 0.1
"""By what part of an equal share a seat may be off. Somebody has to move first."""
MOST_DRAWN, MOST_SHORT, MOST_LONG = 1 / 3, 1 / 2, 1 / 2
MOST_LOST = MOST_WALKOVERS = 0.9
ROUNDING = 0.02
"""How far a figure such as 4 in 5 may be from the truth."""

PLAYERS = (
    # Translators: these six are only ever the subject of “{player} wins …”.
    Phrase("The first player"),
    Phrase("The second player"),
    Phrase("The third player"),
    Phrase("The fourth player"),
    Phrase("The fifth player"),
    Phrase("The sixth player"),
)


def warnings(totals: Totals, proving: Proving[Any]) -> list[str]:
    found = _alone(totals, proving) if totals.solo else _together(totals, proving)
    return [f"{fault} {advice}" if advice else fault for fault, advice in found]


def plainly(count: int, games: int) -> dict[str, int]:
    """In small numbers, if some are near enough. Neither 'always' nor 'never' is rounded to."""
    near = Fraction(count, games).limit_denominator(10)
    if 0 < near < 1 and abs(near - count / games) <= ROUNDING:
        count, games = near.as_integer_ratio()
    return {"count": count, "games": games}


def _together(totals: Totals, proving: Proving[Any]) -> Iterator[tuple[str, Phrase | None]]:
    games, risk = totals.games, (RISK - SEATS_RISK) / 3
    for fault in _uneven(totals):
        yield fault, proving.if_uneven
    if exceeds(totals.drawn, games, MOST_DRAWN, risk):
        share = plainly(totals.drawn, games)
        # Translators: {count} in {games} is a share, such as 2 in 5.
        fault = ngettext(
            "Nobody wins {count} game in {games}: it is drawn.",
            "Nobody wins {count} games in {games}: they are drawn.",
            share["count"],
        )
        yield fault.format(**share), proving.if_drawn
    if exceeds(totals.short, games, MOST_SHORT, risk):
        fault = _("Most games are over at once, within {turns} turns for each player.")
        yield fault.format(turns=SHORT), proving.if_short
    if exceeds(totals.long, games, MOST_LONG, risk):
        fault = _("Most games drag on, for more than {turns} turns for each player.")
        yield fault.format(turns=LONG), proving.if_long


def _uneven(totals: Totals) -> list[str]:
    """Seats are compared over the games that somebody won."""
    seats, won = len(totals.wins), sum(totals.wins)
    # Of two seats, one is behind just when the other is ahead, so that is no further test.
    risk = SEATS_RISK / (2 * seats if seats > 2 else seats)
    ahead, behind = [], []
    for seat, wins in enumerate(totals.wins):
        if exceeds(wins, won, (1 + LEEWAY) / seats, risk):
            share = plainly(wins, totals.games)
            fault = ngettext(
                "{player} wins {count} game in {games}, which is more than a fair share.",
                "{player} wins {count} games in {games}, which is more than a fair share.",
                share["count"],
            )
            ahead.append(fault.format(player=PLAYERS[seat], **share))
        elif seats > 2 and exceeds(won - wins, won, 1 - (1 - LEEWAY) / seats, risk):
            share = plainly(wins, totals.games)
            fault = ngettext(
                "{player} wins {count} game in {games}, which is less than a fair share.",
                "{player} wins {count} games in {games}, which is less than a fair share.",
                share["count"],
            )
            behind.append(fault.format(player=PLAYERS[seat], **share))
    return ahead or behind


def _alone(totals: Totals, proving: Proving[Any]) -> Iterator[tuple[str, Phrase | None]]:
    games, [wins], risk = totals.games, totals.wins, RISK / 3
    if exceeds(games - wins, games, MOST_LOST, risk):
        fault = ngettext(
            "It can hardly be won: the computer wins {count} game in {games}.",
            "It can hardly be won: the computer wins {count} games in {games}.",
            wins,
        )
        yield fault.format(count=wins, games=games), proving.if_uneven
    if exceeds(totals.short, games, MOST_WALKOVERS, risk):
        fault = _("It can hardly be lost: nearly every game is won within {turns} turns.")
        yield fault.format(turns=SHORT_ALONE), proving.if_short
    if exceeds(totals.long, games, MOST_LONG, risk):
        fault = _("Most games drag on, for more than {turns} turns.")
        yield fault.format(turns=LONG), proving.if_long
