"""One line on what an action gains or prevents."""

from game.bots.island import facts
from game.bots.island.facts import Foothold, Stride, Takings
from game.core.grid import square_in
from game.core.language import _, ngettext
from game.core.machine import Position
from game.rules.island import ending, locker, placing, turn
from game.rules.island.cards import ROGER, TITLES
from game.rules.island.state import LEGACY, State


def reason(position: Position[State], action: str) -> str:
    state = position.state
    if takings := facts.takings_of(state, action):
        return f"{_of_taking(action, takings)} {_of_standing(state, takings)}"
    match action.split():
        case ["place", _square]:
            return _of_placing(state, facts.foothold(state, action))
        case ["open", chest]:
            cards = turn.chest_size(state, LEGACY if chest == LEGACY else square_in(action))
            return ngettext(
                "Opens a chest of {cards} card.", "Opens a chest of {cards} cards.", cards
            ).format(cards=cards)
        case ["roll"]:
            return _of_throw(state)
        case ["protect", kind]:
            return _of_protection(state, kind)
        case ["discard", kind]:
            return _of_discard(state, kind)
        case [*_shot, name] if name == ROGER:
            limit = state.limit(state.seat) + 1
            return ngettext(
                "Takes a Jolly Roger, so that you may keep {limit} kind.",
                "Takes a Jolly Roger, so that you may keep {limit} kinds.",
                limit,
            ).format(limit=limit)
    if facts.can_gain(state):
        return _("Ends your plundering, and leaves the rest in the Locker.")
    return _("Ends your plundering: no single use of the Locker gains you points now.")


def _of_throw(state: State) -> str:
    if locker.actions(state):
        return _("Throw first: you can still use the Locker at the end of your turn.")
    squares = placing.within_reach(state).bit_count()
    if not squares:
        return _("No square is within your reach, but you must still throw.")
    return ngettext(
        "{squares} square is within reach of a throw.",
        "{squares} squares are within reach of a throw.",
        squares,
    ).format(squares=squares)


def _of_placing(state: State, taken: Foothold) -> str:
    if taken.cards:
        return _of_chests(state, taken).format(cards=taken.cards)
    if stride := facts.stride_of(state, taken.after):
        return _of_race(stride).format(
            square=stride.chest,
            cards=stride.cards,
            steps=placing.steps_in_words(stride.after.mine),
            theirs=stride.after.theirs,
        )
    return _of_land(state, taken)


def _of_chests(state: State, taken: Foothold) -> str:
    if taken.walled & state.board.terrain.chests:
        return ngettext(
            "Walls in treasure, and wins {cards} card.",
            "Walls in treasure, and wins {cards} cards.",
            taken.cards,
        )
    if taken.square & facts.rivals_reach(state):
        return ngettext(
            "Wins a chest of {cards} card, which a rival is only one step from.",
            "Wins a chest of {cards} cards, which a rival is only one step from.",
            taken.cards,
        )
    return ngettext("Wins a chest of {cards} card.", "Wins a chest of {cards} cards.", taken.cards)


def _of_race(stride: Stride) -> str:
    before, (mine, theirs) = stride.before, stride.after
    if theirs > before.theirs:
        return ngettext(
            "Blocks the way: the nearest rival is now {theirs} step from the chest on {square}.",
            "Blocks the way: the nearest rival is now {theirs} steps from the chest on {square}.",
            int(theirs),
        )
    if mine < theirs:
        # Translators: {steps} is a distance, such as “3 steps”.
        return ngettext(
            "Puts you {steps} from the {cards}-card chest on {square}, ahead of every rival.",
            "Puts you {steps} from the {cards}-card chest on {square}, ahead of every rival.",
            stride.cards,
        )
    if mine == theirs:
        # Translators: {steps} is a distance, such as “3 steps”.
        return ngettext(
            "Puts you {steps} from the {cards}-card chest on {square}, level with a rival.",
            "Puts you {steps} from the {cards}-card chest on {square}, level with a rival.",
            stride.cards,
        )
    # Translators: {steps} is a distance, such as “3 steps”.
    return ngettext(
        "Puts you {steps} from the {cards}-card chest on {square}, to chase a rival.",
        "Puts you {steps} from the {cards}-card chest on {square}, to chase a rival.",
        stride.cards,
    )


def _of_land(state: State, taken: Foothold) -> str:
    if count := taken.walled.bit_count():
        return ngettext(
            "Walls in {count} more square, and the most counters win Davy Jones’ Legacy.",
            "Walls in {count} more squares, and the most counters win Davy Jones’ Legacy.",
            count,
        ).format(count=count)
    if count := facts.shut_out(state, taken.after):
        return ngettext(
            "Shuts a rival out of {count} empty square.",
            "Shuts a rival out of {count} empty squares.",
            count,
        ).format(count=count)
    counters = ending.counters(taken.after)
    mine = counters.pop(state.seat)
    if taken.square & facts.rivals_reach(state):
        text = _(
            "Takes a square before a rival can: your counters go up to {mine}, against {theirs}."
        )
    else:
        text = _(
            "Your counters go up to {mine}, against {theirs}, in the race for Davy Jones’ Legacy."
        )
    return text.format(mine=mine, theirs=max(counters.values()))


def _of_taking(action: str, takings: Takings) -> str:
    if action.startswith("salvage"):
        text = _("Takes {kind} × {count} from the Locker, free.")
    elif takings.fight:
        # Translators: a whole sentence follows the colon.
        text = _("Fights at dice for {kind} × {count}. If you win:")
    else:
        text = _("Steals {kind} × {count} from a rival.")
    return text.format(kind=TITLES[takings.kind], count=takings.cards)


def _of_standing(state: State, takings: Takings) -> str:
    lead = facts.lead(takings.after, takings.kind)
    if lead < 0:
        count = -lead
        text = ngettext(
            "You are then {count} card behind.", "You are then {count} cards behind.", count
        )
    elif lead == 0:
        count = takings.tie
        text = ngettext("You tie for {count} point.", "You tie for {count} points.", count)
    elif facts.lead(state, takings.kind) <= 0:
        count = takings.gain
        text = ngettext(
            "You take the lead, worth {count} point.",
            "You take the lead, worth {count} points.",
            count,
        )
    elif (count := takings.gain) > 0:
        text = ngettext("You gain {count} bonus point.", "You gain {count} bonus points.", count)
    else:
        count = lead
        text = ngettext(
            "Your lead grows to {count} card.", "Your lead grows to {count} cards.", count
        )
    return text.format(count=count)


def _of_protection(state: State, kind: str) -> str:
    if count := facts.points(state, kind):
        text = ngettext(
            "{kind}: keeps purple cannons off a pile that would score {count} point.",
            "{kind}: keeps purple cannons off a pile that would score {count} points.",
            count,
        )
    elif facts.rivals_to_play(state):
        text = _("{kind}: protects your pile, and leaves one cannon fewer for your rivals.")
    else:
        text = _("{kind}: protects your pile, though no rival has a turn left.")
    return text.format(kind=TITLES[kind], count=count)


def _of_discard(state: State, kind: str) -> str:
    lead, count = facts.lead(state, kind), facts.worth(state, kind)
    if lead < 0:
        text = _("{kind}: a rival has more, so as things stand this pile would score nothing.")
    elif lead == 0:
        text = ngettext(
            "{kind}: gives up a tie for {count} point, to keep your other piles.",
            "{kind}: gives up a tie for {count} points, to keep your other piles.",
            count,
        )
    elif count == min(facts.points(state, each) for each in state.mover.kinds()):
        text = ngettext(
            "{kind}: gives up {count} point, and no other pile would cost you less.",
            "{kind}: gives up {count} points, and no other pile would cost you less.",
            count,
        )
    else:
        text = ngettext(
            "{kind}: gives up {count} point, to keep your other piles.",
            "{kind}: gives up {count} points, to keep your other piles.",
            count,
        )
    return text.format(kind=TITLES[kind], count=count)
