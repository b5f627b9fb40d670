"""The first step of a hint: what to notice. It names no square and no kind of treasure."""

from game.bots.island import facts
from game.bots.island.facts import Foothold, Stride, Takings
from game.core.language import _, ngettext
from game.core.machine import Position
from game.rules.island import locker, placing
from game.rules.island.cards import ROGER
from game.rules.island.state import State


def notice(position: Position[State], best: str) -> str:
    state = position.state
    if takings := facts.takings_of(state, best):
        return _of_takings(state, best, takings)
    match best.split():
        case ["place", _square]:
            return _of_placing(state, facts.foothold(state, best))
        case ["open", _chest]:
            return _("You have won a chest, and it is still shut.")
        case ["roll"] if locker.actions(state):
            return _("Nobody else can use the Locker during your turn, so there is no hurry.")
        case ["roll"]:
            return _("The dice say which numbers you may place a counter on.")
        case ["protect", kind]:
            return _of_protection(state, kind)
        case ["discard", kind] if facts.lead(state, kind) < 0:
            return _("One of your piles would score nothing, because a rival has more.")
        case ["discard", _kind]:
            return _("You have too many kinds, so look at what each pile would score.")
        case [*_shot, name] if name == ROGER and locker.over_limit(state):
            return _("You have too many kinds, and a rival has a Jolly Roger.")
        case [*_shot, name] if name == ROGER:
            return _("A gold cannon is ready, and it can steal more than treasure.")
    if facts.can_gain(state):
        return _("You do not have to use everything that is in the Locker.")
    return _("No single use of the Locker would gain you points just now.")


def _of_placing(state: State, taken: Foothold) -> str:
    contested = taken.square & facts.rivals_reach(state)
    if taken.walled & state.board.terrain.chests:
        return _("One counter can wall in land that has treasure on it.")
    if taken.cards and contested:
        return _("You can reach a chest now, and a rival is only one step from it.")
    if taken.cards:
        return _("A chest is within reach of this throw.")
    if stride := facts.stride_of(state, taken.after):
        steps = placing.steps_in_words(stride.before.theirs)
        return _of_race(stride).format(cards=stride.cards, steps=steps)
    if taken.walled:
        return _("One counter can wall in some empty land.")
    if facts.shut_out(state, taken.after):
        return _("One counter can shut a rival out of some empty land.")
    if contested:
        return _("A rival could take one of the squares that you can take now.")
    return _("The most counters win Davy Jones’ Legacy, so every square counts.")


def _of_race(stride: Stride) -> str:
    mine, theirs = stride.before
    if stride.after.theirs > theirs:
        # Translators: {steps} is a distance, such as “3 steps”.
        return ngettext(
            "A rival is {steps} from a {cards}-card chest, and you can get in the way.",
            "A rival is {steps} from a {cards}-card chest, and you can get in the way.",
            stride.cards,
        )
    if mine < theirs:
        return ngettext(
            "You lead the race for a {cards}-card chest, and can get nearer still.",
            "You lead the race for a {cards}-card chest, and can get nearer still.",
            stride.cards,
        )
    if mine == theirs:
        return ngettext(
            "You and a rival are equally near to a {cards}-card chest.",
            "You and a rival are equally near to a {cards}-card chest.",
            stride.cards,
        )
    return ngettext(
        "A rival is nearer than you to a {cards}-card chest, but you can close the gap.",
        "A rival is nearer than you to a {cards}-card chest, but you can close the gap.",
        stride.cards,
    )


def _of_takings(state: State, best: str, takings: Takings) -> str:
    if best.startswith("salvage"):
        return _("The Locker holds treasure of a kind that you already have.")
    if takings.fight:
        return _("A rival protects a kind that you hold too, but a gold cannon is ready.")
    if facts.lead(state, takings.kind) > 0:
        return _("A rival has cards of a kind that you lead in, and a cannon is ready.")
    if facts.lead(takings.after, takings.kind) > 0:
        return ngettext(
            "A cannon can give you the lead in a kind, for {count} point.",
            "A cannon can give you the lead in a kind, for {count} points.",
            takings.gain,
        ).format(count=takings.gain)
    return _("You are behind in one kind, and a cannon can help you catch up.")


def _of_protection(state: State, kind: str) -> str:
    if kind in facts.targets(state):
        return _("A rival could fire a cannon from the Locker at one of your piles.")
    return _("A purple cannon is ready, and it can protect as well as steal.")
