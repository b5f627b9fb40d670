"""One line on why an action is good."""

from game.bots.robinson import climbs
from game.bots.robinson.field import survey
from game.core.grid import Square, square_in
from game.core.language import _, ngettext
from game.core.machine import Position
from game.rules.robinson import family, hand, odds, raid
from game.rules.robinson.cards import MEMBERS, NAMES, TITLES
from game.rules.robinson.state import State


def reason(position: Position[State], action: str) -> str:
    explain = {"camp": _place, "climb": _climb, "move": _move, "attack": _attack}
    return explain.get(position.phase, _discard)(position.state, action)


def _risk(state: State) -> str:
    """The chance of a capture in the next march, if nothing else changes."""
    return odds.with_climbs(state).figure()


def _counting_climbs(state: State, line: str) -> str:
    """The table's own figures leave the Steep Climbs out, so a lower one needs explaining."""
    if odds.with_climbs(state).anyone == odds.of_march(state).anyone:
        return line
    return _("{reason} That counts on Steep Climbs.").format(reason=line)


def _playable(state: State, pile: tuple[int, ...]) -> int:
    """How many cards of a pile have a target."""
    siege = survey(state)
    targets = siege.field.targets(siege.formation, siege.pirates)
    return sum(bool(targets[kind]) for kind in siege.field.cards(pile))


def _steps_away(state: State, square: Square) -> int:
    return raid.gap(square, state.raiders())


def _place(state: State, action: str) -> str:
    steps = _steps_away(state, square_in(action))
    return ngettext(
        "{name} starts {steps} step from the nearest pirate.",
        "{name} starts {steps} steps from the nearest pirate.",
        steps,
    ).format(name=NAMES[MEMBERS[state.family.index(None)]], steps=steps)


def _climb(state: State, action: str) -> str:
    captives = [*raid.captors(state).values()]
    if action == "done":
        if captives:
            return _("Keeps the Steep Climb, but loses {name}.").format(name=NAMES[captives[0]])
        return _("Nobody is captured in this march, so the Steep Climb can wait.")
    square = square_in(action)
    if action == climbs.rescue(state):
        line = _("Stops the pirate on {square} from capturing {name}.")
        return line.format(square=square, name=NAMES[captives[0]])
    steps = raid.paces(state)[state.raiders()[square]]
    return ngettext(
        "Holds back the pirate on {square}, who rolled {steps} step.",
        "Holds back the pirate on {square}, who rolled {steps} steps.",
        steps,
    ).format(square=square, steps=steps)


def _move(state: State, action: str) -> str:
    coming = state.deck if any(state.deck) else state.discard
    if action == "done":
        line = _("From here, {share:.0%} of the cards to be drawn have a target.")
        return line.format(share=_playable(state, coming) / sum(coming))
    origin, to, after = square_in(action, 1), square_in(action), family.move(state, action)[0]
    member = state.members()[origin]
    name = NAMES[member]
    if member in odds.of_march(state).members and member not in odds.of_march(after).members:
        return _("Takes {name} out of the pirates’ reach.").format(name=name)
    before = {attack.card for attack in hand.possible_attacks(state)}
    for attack in hand.possible_attacks(after):
        if attack.card not in before:
            line = _("Lines up {name}’s {card} on the pirate on {square}.")
            return line.format(name=name, card=attack.card.title, square=attack.target)
    old, new = (_playable(each, coming) / sum(coming) for each in (state, after))
    if new > old:
        line = _("Gives {new:.0%} of the cards to be drawn a target, up from {old:.0%}.")
        return line.format(new=new, old=old)
    steps = _steps_away(state, to)
    return ngettext(
        "Puts {name} {steps} step from the nearest pirate, and frees {square}.",
        "Puts {name} {steps} steps from the nearest pirate, and frees {square}.",
        steps,
    ).format(name=name, steps=steps, square=origin)


def _attack(state: State, action: str) -> str:
    before = _risk(state)
    if action == "done":
        line = _("Ends the turn with a {risk} risk of capture.")
        return _counting_climbs(state, line.format(risk=before))
    after, square = hand.attack(state, action)[0], square_in(action)
    if after.winners:
        return _("Drives off the last pirate, and wins.")
    if (risk := _risk(after)) != before:
        line = _("Drives off the pirate on {square}; the risk of capture goes from {old} to {new}.")
        return _counting_climbs(state, line.format(square=square, old=before, new=risk))
    left = len(after.raiders())
    return ngettext(
        "Drives off the pirate on {square}, which leaves {left} pirate.",
        "Drives off the pirate on {square}, which leaves {left} pirates.",
        left,
    ).format(square=square, left=left)


def _discard(state: State, action: str) -> str:
    name, after = action.removeprefix("discard "), hand.discard(state, action)[0]
    line = _("Gives up {card}, and leaves a {risk} risk of capture.")
    return _counting_climbs(after, line.format(card=TITLES[name], risk=_risk(after)))
