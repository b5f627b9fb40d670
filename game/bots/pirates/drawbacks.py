"""The move that a beginner would reach for, and what a move costs against a better one."""

from collections.abc import Iterator

from game.bots.pirates.voyages import (
    Bearing,
    Lure,
    Voyage,
    advantages,
    can_win,
    lure_of,
    points_to,
    voyages,
)
from game.core.language import _, ngettext
from game.core.machine import Position
from game.rules.pirates.state import SAND_BAR, State

# Rough amounts of gold, to choose the greatest of several costs.
TURN, UNBANKED, RIVAL_WINS = 1.0, 0.01, 100.0
ECHO, ASIDE = 3, 0.1
"""A cost counts for more or less as it answers the reason for the better move, or does not."""


def tempting(position: Position[State], best: str) -> str | None:
    """Never a move that stops where `best` does, since a hint names no point twice."""
    if position.phase != "sail":
        return None
    state, plans = position.state, voyages(position.state)
    named = {stop.point for stop in plans[best].stops}
    others = [
        action
        for action, voyage in plans.items()
        if named.isdisjoint(stop.point for stop in voyage.stops)
        and (voyage.stops or state.mover.hold)
    ]
    others.sort(key=lambda action: _appeal(state, plans[action]), reverse=True)
    return next((action for action in others if drawback(position, action, best)), None)


def _appeal(state: State, voyage: Voyage) -> tuple[int, ...]:
    """A prize in plain sight, then banking, any prize, and the way home or towards the ships."""
    at_once = sum(stop.gold + bool(stop.rival) for stop in voyage.stops[:1])
    way = -voyage.to_harbour if state.mover.hold else voyage.point
    return at_once, voyage.end.mover.chest, voyage.gold, way


def drawback(position: Position[State], action: str, best: str) -> str:
    if position.phase != "sail":
        return ""
    state = position.state
    played, good = voyages(state)[action], voyages(state)[best]
    if good.end in played.endings or played.end.winners:
        return ""
    if not played.stops:
        return _bearing_off(state, played, good)
    if good.end.winners:
        line = _("Sailing to point {point} misses a win that is there this turn.")
        return line.format(point=played.stops[0].point)
    costs = [*_missed(state, played, good), *_stationed(state, played, good)]
    return max(costs, key=lambda cost: cost[0])[1] if costs else ""


def _bearing_off(state: State, played: Voyage, good: Voyage) -> str:
    if good.end.winners:
        line = _("Bearing off now leaves you short of the goal, and misses a win this turn.")
    elif _spares_a_winner(state, played, good):
        line = _("Bearing off now spares a rival who has enough gold aboard to win.")
    elif good.gold:
        line = ngettext(
            "Bearing off now leaves behind {missed} gold that you could take this turn.",
            "Bearing off now leaves behind {missed} gold that you could take this turn.",
            good.gold,
        )
    elif good.sunk:
        line = _("Bearing off now spares a rival whom you could sink.")
    elif state.mover.hold:
        line = ngettext(
            "Bearing off banks {hold} gold, but your next turn is spent putting to sea.",
            "Bearing off banks {hold} gold, but your next turn is spent putting to sea.",
            state.mover.hold,
        )
    else:
        line = _("Bearing off banks nothing, and your next turn is spent putting to sea.")
    return line.format(missed=good.gold, hold=state.mover.hold)


def _spares_a_winner(state: State, played: Voyage, good: Voyage) -> bool:
    return any(can_win(state, rival) and rival not in played.sunk for rival in good.sunk)


def _missed(state: State, played: Voyage, good: Voyage) -> Iterator[tuple[float, str]]:
    """The prizes that are left behind."""
    route, short = played.route_at_best, good.gold - played.gold
    if _spares_a_winner(state, played, good):
        # Translators: {route} is “5”, “5, then at best 9,” or “5 and then harbour”.
        line = _("Sailing to point {route} spares a rival who has enough gold to win.")
        yield RIVAL_WINS, line.format(route=route)
    if short > 0 and not played.trapped:
        if played.gold:
            line = ngettext(
                "Sailing to point {route} takes only {gold} gold, when you could take {most}.",
                "Sailing to point {route} takes only {gold} gold, when you could take {most}.",
                played.gold,
            )
        else:
            line = ngettext(
                "Sailing to point {route} takes no gold, when you could take {most}.",
                "Sailing to point {route} takes no gold, when you could take {most}.",
                good.gold,
            )
        yield short, line.format(route=route, gold=played.gold, most=good.gold)
    if spared := [rival for rival in good.sunk if rival not in played.sunk]:
        line = _("Sailing to point {route} spares a rival whom you could sink.")
        yield (TURN + max(rival.hold for rival in spared)) / 2, line.format(route=route)


def _stationed(state: State, played: Voyage, good: Voyage) -> Iterator[tuple[float, str]]:
    """What is worse about the place where the turn ends."""
    if played.point == SAND_BAR:
        if good.point != SAND_BAR:
            line = _("Sailing to point {route} means your next turn is spent putting to sea.")
            yield TURN / 2, line.format(route=played.route_at_best)
        return
    theme = None if good.prizes or good.point == SAND_BAR else lure_of(state, good)
    for gold, lure in advantages(good, played):
        share = ECHO if lure == theme else 1 if lure.bearing is Bearing.SAFETY else ASIDE
        yield share * gold, _worse_placed(played, lure)
    if played.hold and good.end.mover.chest > state.mover.chest:
        line = ngettext(
            "Sailing to point {route} leaves {hold} gold unbanked, so it does not count yet.",
            "Sailing to point {route} leaves {hold} gold unbanked, so it does not count yet.",
            played.hold,
        )
        yield UNBANKED, line.format(route=played.route_at_best, hold=played.hold)


def _worse_placed(played: Voyage, lure: Lure) -> str:
    gap = points_to(lure, played)
    match lure.bearing:
        case Bearing.SAFETY if played.hold:
            line = ngettext(
                "Sailing to point {route} puts {hold} gold at up to {risk}% risk of sinking.",
                "Sailing to point {route} puts {hold} gold at up to {risk}% risk of sinking.",
                played.hold,
            )
        case Bearing.SAFETY:
            line = _("Sailing to point {route} puts your ship at up to {risk}% risk of sinking.")
        case Bearing.HARBOUR:
            line = _("Sailing to point {route} leaves your gold {gap} points from harbour.")
        case Bearing.MERCHANT if lure.point < played.point:
            line = ngettext(
                "Sailing to point {route} lets a merchant with {gold} gold sail away from you.",
                "Sailing to point {route} lets a merchant with {gold} gold sail away from you.",
                lure.gold,
            )
        case Bearing.MERCHANT:
            # Translators: the form goes by {gold}. {gap} is at least 2.
            line = ngettext(
                "Sailing to point {route} leaves you {gap} points from a merchant’s {gold} gold.",
                "Sailing to point {route} leaves you {gap} points from a merchant’s {gold} gold.",
                lure.gold,
            )
        case Bearing.RIVAL:
            # Translators: the form goes by {gold}. {gap} is at least 2.
            line = ngettext(
                "Sailing to point {route} leaves you {gap} points from a rival’s {gold} gold.",
                "Sailing to point {route} leaves you {gap} points from a rival’s {gold} gold.",
                lure.gold,
            )
        case _:
            line = ngettext(
                "Sailing to point {route} stops {gap} point short of where merchants appear.",
                "Sailing to point {route} stops {gap} points short of where merchants appear.",
                gap,
            )
    return line.format(
        route=played.route_at_best, hold=played.hold, risk=played.risk, gold=lure.gold, gap=gap
    )
