"""One line on what a move gains or prevents."""

from game.bots.pirates.voyages import (
    Bearing,
    Landfall,
    Voyage,
    can_win,
    lure_of,
    points_to,
    voyages,
)
from game.core.language import _, ngettext
from game.core.machine import Position
from game.rules.pirates.state import SAND_BAR, State

LONGEST = 90


def reason(position: Position[State], action: str) -> str:
    state = position.state
    if position.phase != "sail":
        if state.mover.point == SAND_BAR:
            return _("The die names the point where you put to sea.")
        return _("The dice say how far you sail.")
    voyage = voyages(state)[action]
    if voyage.trapped:
        # Translators: the subject is the move that is advised. {route} is “5”, “5 and then 9” or “5
        # and then harbour”.
        line = _("Sails to point {route}, where the other die is barred both ways: you are sunk.")
        return line.format(route=voyage.route)
    if voyage.end.mover.chest > state.mover.chest:
        return _banking(state, voyage)
    if voyage.prizes:
        prize = _two_prizes(voyage) if voyage.prizes[1:] else _prize(state, voyage)
        whole = f"{prize} {_afterwards(voyage)}".strip()
        return whole if len(whole) <= LONGEST else prize
    if voyage.bears_off:
        return _leaving(voyage)
    return _station(state, voyage)


def _banking(state: State, voyage: Voyage) -> str:
    chest, stop = voyage.end.mover.chest, voyage.stops[0] if voyage.stops else Landfall(0, 0, None)
    gold = chest - state.mover.chest
    if not voyage.stops and voyage.end.winners:
        line = ngettext(
            "Banks {gold} gold and wins the game.", "Banks {gold} gold and wins the game.", gold
        )
    elif not voyage.stops:
        line = ngettext(
            "Banks {gold} gold, safe for good. That makes {chest} of {goal}.",
            "Banks {gold} gold, safe for good. That makes {chest} of {goal}.",
            gold,
        )
    elif voyage.end.winners:
        line = ngettext(
            "Sails to point {point}, then banks {gold} gold and wins.",
            "Sails to point {point}, then banks {gold} gold and wins.",
            gold,
        )
    elif stop.rival:
        line = ngettext(
            "Sinks a rival on point {point}, then banks {gold} gold with the other die.",
            "Sinks a rival on point {point}, then banks {gold} gold with the other die.",
            gold,
        )
    elif stop.gold:
        line = ngettext(
            "Captures {taken} gold on point {point}, then banks {gold} with the other die.",
            "Captures {taken} gold on point {point}, then banks {gold} with the other die.",
            stop.gold,
        )
    else:
        line = ngettext(
            "Sails to point {point}, then banks {gold} gold with the other die.",
            "Sails to point {point}, then banks {gold} gold with the other die.",
            gold,
        )
    return line.format(gold=gold, chest=chest, goal=state.goal, point=stop.point, taken=stop.gold)


def _leaving(voyage: Voyage) -> str:
    if voyage.stops:
        line = _("Sails to point {route}, with no gold to lose, to start again from the bar.")
        return line.format(route=voyage.route)
    return _("Bears off with no gold to lose, to start again from the bar.")


def _prize(state: State, voyage: Voyage) -> str:
    [stop], first = voyage.prizes, voyage.stops[0]
    if stop.rival and can_win(state, stop.rival):
        now = _("Sinks a rival on point {point} who has enough gold aboard to win.")
        later = _("Goes by point {first} to {point}, and sinks a rival with enough gold to win.")
    elif stop.rival and stop.gold:
        now = ngettext(
            "Sinks a rival on point {point} and takes {gold} gold.",
            "Sinks a rival on point {point} and takes {gold} gold.",
            stop.gold,
        )
        later = ngettext(
            "Goes by point {first} to sink a rival on point {point}, for {gold} gold.",
            "Goes by point {first} to sink a rival on point {point}, for {gold} gold.",
            stop.gold,
        )
    elif stop.rival:
        now = _("Sinks a rival on point {point}, who must start again from the bar.")
        later = _("Goes by point {first} to sink a rival on point {point}.")
    else:
        now = ngettext(
            "Captures {gold} gold on point {point}.",
            "Captures {gold} gold on point {point}.",
            stop.gold,
        )
        later = ngettext(
            "Goes by point {first} to capture {gold} gold on point {point}.",
            "Goes by point {first} to capture {gold} gold on point {point}.",
            stop.gold,
        )
    line = now if stop == first else later
    return line.format(first=first.point, point=stop.point, gold=stop.gold)


def _two_prizes(voyage: Voyage) -> str:
    first, last = voyage.stops
    if not voyage.sunk:
        line = ngettext(
            "Captures {gold} gold on point {first}, and {more} more on point {last}.",
            "Captures {gold} gold on point {first}, and {more} more on point {last}.",
            first.gold,
        )
    elif first.rival and last.rival:
        line = _("Sinks one rival on point {first}, and another on point {last}.")
    elif first.rival:
        line = ngettext(
            "Sinks a rival on point {first}, then captures {more} gold on point {last}.",
            "Sinks a rival on point {first}, then captures {more} gold on point {last}.",
            last.gold,
        )
    else:
        line = ngettext(
            "Captures {gold} gold on point {first}, then sinks a rival on point {last}.",
            "Captures {gold} gold on point {first}, then sinks a rival on point {last}.",
            first.gold,
        )
    return line.format(first=first.point, last=last.point, gold=first.gold, more=last.gold)


def _afterwards(voyage: Voyage) -> str:
    if can_win(voyage.end, voyage.end.mover):
        return _("Bank your hold and you win.")
    if voyage.hold and not voyage.risk and voyage.prizes[-1].point == voyage.point:
        return _("You are safe there until your next turn.")
    if voyage.hold and not voyage.risk:
        return _("The other die can then take you to safety.")
    return ""


def _station(state: State, voyage: Voyage) -> str:
    """What is good about the point where a quiet turn ends."""
    lure = lure_of(state, voyage)
    gap = points_to(lure, voyage)
    match lure.bearing:
        case Bearing.SAFETY if not voyage.risk:
            line = _("Sails to point {route}, where nothing can sink you before your next turn.")
        case Bearing.SAFETY:
            line = _("Sails to point {route}, which keeps the risk of sinking to {risk}% at most.")
        case Bearing.HARBOUR:
            # Translators: {distance} is “{gap} points”.
            line = ngettext(
                "Carries your {hold} gold to point {route}, which is {distance} from harbour.",
                "Carries your {hold} gold to point {route}, which is {distance} from harbour.",
                voyage.hold,
            )
        case Bearing.MERCHANT if lure.point > voyage.point:
            line = ngettext(
                "Sails to point {route}, in the path of a merchant with {gold} gold.",
                "Sails to point {route}, in the path of a merchant with {gold} gold.",
                lure.gold,
            )
        case Bearing.MERCHANT:
            line = ngettext(
                "Sails to point {route}, to chase a merchant with {gold} gold.",
                "Sails to point {route}, to chase a merchant with {gold} gold.",
                lure.gold,
            )
        case Bearing.RIVAL:
            line = ngettext(
                "Sails to point {route}, within two dice of a rival with {gold} gold.",
                "Sails to point {route}, within two dice of a rival with {gold} gold.",
                lure.gold,
            )
        case _ if gap and voyage.point > state.mover.point:
            line = _("Sails to point {route}, nearer to the end where new merchants appear.")
        case _ if gap:
            line = ngettext(
                "Sails to point {route}, which is {gap} point from where merchants appear.",
                "Sails to point {route}, which is {gap} points from where merchants appear.",
                gap,
            )
        case _:
            line = _("Sails to point {route}, where a new merchant may appear and be yours.")
    # Translators: a distance on the backgammon board, not a score.
    distance = ngettext("{gap} point", "{gap} points", gap).format(gap=gap)
    return line.format(
        route=voyage.route,
        risk=voyage.risk,
        hold=voyage.hold,
        gold=lure.gold,
        gap=gap,
        distance=distance,
    )
