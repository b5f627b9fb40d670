"""One line on what a move does for its player."""

from game.bots.pirates.search import best_ending
from game.core.language import _
from game.core.machine import Position
from game.rules.pirates import sailing
from game.rules.pirates.shipping import sinking_odds
from game.rules.pirates.state import SAND_BAR, State

REACH = 12
"""The furthest that two dice can carry a pirate."""


def reason(position: Position[State], action: str) -> str:
    state = position.state
    if position.phase != "sail":
        if state.mover.point == SAND_BAR:
            return _("The die names the point where you put to sea.")
        return _("The dice say how far you sail.")
    moved = sailing.sail(state, action)[0]
    if moved.mover.point == SAND_BAR:
        return _bearing_off(state, moved)
    end = best_ending(moved)
    if end.mover.chest > state.mover.chest:
        if end.winners:
            message = _("Sails to point {point}, then banks {gold} gold and wins.")
        else:
            message = _("Sails to point {point}, then banks {gold} gold with the other die.")
        return message.format(point=moved.mover.point, gold=end.mover.chest - state.mover.chest)
    if end.mover.point == SAND_BAR:
        return _("Sails to point {point}, on the way back to the bar.").format(
            point=moved.mover.point
        )
    if prize := _prize(state, moved, end):
        return prize
    if end.mover.point == moved.mover.point:
        return _station(state, end)
    route = _("Sails to point {point} first.").format(point=moved.mover.point)
    return f"{route} {_station(state, end)}"


def _bearing_off(state: State, end: State) -> str:
    gold, risk = state.mover.hold, _risk(state)
    if end.winners:
        message = _("Banks {gold} gold and wins the game.")
    elif not gold:
        message = _("Leaves with an empty hold, to start again from the bar.")
    elif risk:
        message = _("Banks {gold} gold; staying risks {risk}% in the next Travel.")
    else:
        message = _("Banks {gold} gold, which leaves {left} to find.")
    return message.format(gold=gold, risk=risk, left=state.goal - end.mover.chest)


def _prize(state: State, moved: State, end: State) -> str | None:
    """What the turn takes from merchants and rivals, if anything."""
    gold = end.mover.hold - state.mover.hold
    sinks = _afloat(end) < _afloat(state)
    now = moved.mover.hold > state.mover.hold or _afloat(moved) < _afloat(state)
    later = end.mover.hold > moved.mover.hold or _afloat(end) < _afloat(moved)
    if now and later and gold:
        message = _("Strikes on point {first} and again on point {last}, for {gold} gold.")
    elif now and gold:
        if sinks:
            message = _("Sinks a rival on point {first} and takes {gold} gold.")
        else:
            message = _("Captures {gold} gold on point {first}.")
    elif gold:
        if sinks:
            message = _("Lets the other die sink a rival on point {last}, for {gold} gold.")
        else:
            message = _("Lets the other die capture {gold} gold on point {last}.")
    elif now:
        message = _("Sinks a rival on point {first}, who must start again from the bar.")
    elif later:
        message = _("Lets the other die sink a rival on point {last}.")
    else:
        return None
    return message.format(gold=gold, first=moved.mover.point, last=end.mover.point)


def _station(state: State, end: State) -> str:
    """What is good about the point where a quiet turn ends."""
    point, hold = end.mover.point, end.mover.hold
    to_port = min(point, state.board.last + 1 - point)
    coming = sum(ship.gold for ship in end.ships if 0 < ship.point - point <= REACH)
    risk, was = _risk(end), _risk(state)
    if hold >= state.goal - end.mover.chest:
        message = _("Ends on point {point}, {to_port} from port, with enough gold aboard to win.")
    elif hold and risk < was:
        message = _("Ends on point {point}, cutting the risk in Travel from {was}% to {risk}%.")
    elif hold and state.board.peaceful(point):
        message = _("Shelters {hold} gold on point {point}, where no rival may attack.")
    elif coming:
        message = _("Ends on point {point}, with {coming} gold sailing towards it.")
    elif hold:
        message = _("Carries {hold} gold to point {point}, {to_port} from port.")
    else:
        message = _("Waits for merchants on point {point}.")
    return message.format(
        point=point, hold=hold, to_port=to_port, coming=coming, risk=risk, was=was
    )


def _risk(state: State) -> int:
    return round(100 * sinking_odds(state, state.mover.point))


def _afloat(state: State) -> int:
    return sum(pirate.point != SAND_BAR for pirate in state.pirates)
