"""One line on why an action is good."""

from game.bots.island import race
from game.core.grid import square_in
from game.core.language import _, ngettext
from game.core.machine import Position
from game.rules.island import ending, locker, placing, turn
from game.rules.island.cards import ROGER, TITLES
from game.rules.island.state import LEGACY, State


def reason(position: Position[State], action: str) -> str:
    state = position.state
    match action.split():
        case ["place", _square]:
            return _square_reason(state, action)
        case ["open", chest]:
            cards = turn.chest_size(state, LEGACY if chest == LEGACY else square_in(action))
            return ngettext(
                "Opens a chest of {cards} card.", "Opens a chest of {cards} cards.", cards
            ).format(cards=cards)
        case ["roll"]:
            return _throw_reason(state)
        case ["done"]:
            return _("Ends your plundering, with {kinds} of the {limit} kinds allowed.").format(
                kinds=len(state.mover.kinds()), limit=state.limit(state.seat)
            )
        case ["fire", _colour, _victim, name] if name == ROGER:
            return _("Takes a Jolly Roger, so that you may keep {limit} kinds.").format(
                limit=state.limit(state.seat) + 1
            )
    return _pile_reason(state, action)


def _throw_reason(state: State) -> str:
    if locker.actions(state):
        return _("Throw first: the Locker can wait until you have seen this turn’s cards.")
    squares = placing.within_reach(state).bit_count()
    return ngettext(
        "{squares} square is within reach of a throw.",
        "{squares} squares are within reach of a throw.",
        squares,
    ).format(squares=squares)


def _square_reason(state: State, action: str) -> str:
    terrain, after = state.board.terrain, placing.place(state, action)[0]
    gained = state.empty ^ after.empty
    if cards := race.cards_in(terrain, gained):
        if gained.bit_count() > 1:
            text = ngettext(
                "Encloses land and wins {cards} card.",
                "Encloses land and wins {cards} cards.",
                cards,
            )
        else:
            text = ngettext(
                "Wins a chest of {cards} card.", "Wins a chest of {cards} cards.", cards
            )
        return text.format(cards=cards)
    for steps, ring in enumerate(race.rings(terrain, terrain.neighbours(gained), after.empty), 1):
        if chests := ring & terrain.chests:
            chest = max(terrain.squares(chests), key=terrain.number)
            return ngettext(
                "Puts you {steps} step from the {cards}-card chest on {square}.",
                "Puts you {steps} steps from the {cards}-card chest on {square}.",
                steps,
            ).format(steps=steps, cards=terrain.number(chest), square=chest)
    counters = [after.pirate(seat).counters.bit_count() for seat in after.seats]
    mine = counters.pop(state.seat - 1)
    return _("Makes it {mine} to {theirs} in counters, for Davy Jones’ Legacy.").format(
        mine=mine, theirs=max(counters)
    )


def _pile_reason(state: State, action: str) -> str:
    verb, *words = action.split()
    kind = words[-1]
    held = state.mover.held(kind)
    if verb == "salvage":
        held += state.in_locker(kind)
        text = _("{kind}: salvage is free, and brings your pile to {held}.")
    elif verb == "protect":
        text = _("{kind}: keeps purple cannons off your pile of {held}, worth {points}.")
    elif verb == "discard" and state.seat not in ending.prospects(state, kind):
        text = _("{kind}: as things stand, this pile would score nothing.")
    elif verb == "discard":
        text = _("{kind}: gives up a pile of {held}, in a kind worth {points}.")
    else:
        victim = state.pirate(int(words[1]))
        held += victim.held(kind)
        if kind in victim.protected:
            text = _("{kind}: an even fight to bring your pile to {held}, worth {points}.")
        else:
            text = _("{kind}: takes a rival’s pile and brings yours to {held}, worth {points}.")
    return text.format(kind=TITLES[kind], held=held, points=state.board.cards.worth(kind, held))
