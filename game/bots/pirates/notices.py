"""The first step of a hint: what to look at. It names no point, which would give the move away."""

from game.bots.pirates.turns import FACES
from game.bots.pirates.voyages import Bearing, Voyage, can_win, lure_of, voyages
from game.core.language import _, ngettext
from game.core.machine import Position
from game.rules.pirates.state import MAN_O_WAR, SAND_BAR, State


def notice(position: Position[State], best: str) -> str:
    state = position.state
    if position.phase != "sail":
        if state.mover.point == SAND_BAR:
            return _("You are on the bar, and must put to sea before you can hunt.")
        return _("You cannot sail until the dice are thrown.")
    voyage = voyages(state)[best]
    if voyage.trapped:
        return _("Whichever way you sail first, the other die is barred both ways.")
    if voyage.end.mover.chest > state.mover.chest:
        return _harbour(state, voyage)
    if voyage.prizes:
        return _prize(state, voyage)
    if voyage.bears_off:
        return _("Your hold is empty, so starting again from the bar costs no gold.")
    return _station(state, voyage)


def _harbour(state: State, voyage: Voyage) -> str:
    if voyage.end.winners and can_win(state, state.mover):
        return _("You have enough gold aboard to win, and a harbour is within reach.")
    if voyage.end.winners:
        return _("You can win this turn, if you pick up more gold on the way to harbour.")
    if voyage.gold:
        return _("You can take some gold and still reach a harbour this turn.")
    line = ngettext(
        "Your {gold} gold is at risk until it is banked, and a harbour is within reach.",
        "Your {gold} gold is at risk until it is banked, and a harbour is within reach.",
        state.mover.hold,
    )
    return line.format(gold=state.mover.hold)


def _prize(state: State, voyage: Voyage) -> str:
    stop = voyage.prizes[0]
    if any(can_win(state, rival) for rival in voyage.sunk):
        return _("A rival has enough gold aboard to win, and is within your reach.")
    if voyage.prizes[1:]:
        return _("Each of your dice can catch a ship this turn.")
    if stop.rival and stop.rival.hold:
        line = ngettext(
            "A rival with {gold} gold aboard is within your reach.",
            "A rival with {gold} gold aboard is within your reach.",
            stop.rival.hold,
        )
        return line.format(gold=stop.rival.hold)
    if stop.rival:
        return _("A rival is within your reach, and could be sent back to the bar.")
    if stop == voyage.stops[0]:
        line = ngettext(
            "There is {gold} gold to capture, just one die away.",
            "There is {gold} gold to capture, just one die away.",
            stop.gold,
        )
    else:
        line = ngettext(
            "There is {gold} gold to capture, if you use both dice.",
            "There is {gold} gold to capture, if you use both dice.",
            stop.gold,
        )
    return line.format(gold=stop.gold)


def _station(state: State, voyage: Voyage) -> str:
    lure = lure_of(state, voyage)
    match lure.bearing:
        case Bearing.SAFETY:
            return _danger(max(voyages(state).values(), key=lambda each: each.risk))
        case Bearing.HARBOUR if can_win(state, state.mover):
            line = _("You have enough gold aboard to win, once you get it to a harbour.")
        case Bearing.HARBOUR:
            line = ngettext(
                "Your {hold} gold only counts once it is banked, at either end of the board.",
                "Your {hold} gold only counts once it is banked, at either end of the board.",
                voyage.hold,
            )
        case Bearing.MERCHANT:
            line = ngettext(
                "A merchant with {gold} gold sails next round: think where it may stop.",
                "A merchant with {gold} gold sails next round: think where it may stop.",
                lure.gold,
            )
        case Bearing.RIVAL:
            line = ngettext(
                "A rival is carrying {gold} gold, out where pirates may sink each other.",
                "A rival is carrying {gold} gold, out where pirates may sink each other.",
                lure.gold,
            )
        case _:
            line = _("New merchants appear on the six highest points, and sail down from there.")
    return line.format(hold=voyage.hold, gold=lure.gold)


def _danger(worst: Voyage) -> str:
    """Names whatever makes up most of the risk."""
    if worst.peril.at_most > 2 * worst.peril.from_ships:
        return _("A rival could sink you, if you stop in the wrong place.")
    ships = worst.end.ships
    kinds = {ship.kind for ship in ships if ship.hunts and ship.point - worst.point in FACES}
    if MAN_O_WAR in kinds:
        return _("A man-o’-war could sink you, if you stop just ahead of it.")
    if kinds:
        return _("A typhoon could sink you, if you stop just ahead of it.")
    return _("A new man-o’-war could appear on any of the six highest points.")
