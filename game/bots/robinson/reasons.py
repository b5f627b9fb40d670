"""One line on what an action gains or prevents.

Chances are those of the table's tags, which leave out the cards still to be played.
"""

from game.bots.robinson import facts
from game.bots.robinson.facts import Benefit, Footwork
from game.core.grid import Square, square_in
from game.core.language import _, ngettext
from game.core.machine import Position
from game.rules.robinson import family, hand, odds, raid
from game.rules.robinson.board import HAND_LIMIT
from game.rules.robinson.cards import CLIMB, MEMBERS, NAMES
from game.rules.robinson.state import State


def reason(position: Position[State], action: str) -> str:
    if action == "done":
        return {"climb": _let_march, "move": _stay}.get(position.phase, _keep)(position.state)
    explain = {"camp": _place, "climb": _climb, "move": _move, "attack": _attack}
    return explain.get(position.phase, _discard)(position.state, action)


def winning(position: Position[State], action: str) -> str:
    if action.startswith("attack"):
        line = _("{card} on the pirate on {square} leaves a card for each of the others.")
        return line.format(
            card=facts.card_in(position.state, action).title, square=square_in(action)
        )
    if action == "done" or facts.footwork(position.state, action).shot:
        return reason(position, action)
    name = NAMES[position.state.members()[square_in(action, 1)]]
    line = _("With {name} on {square}, the family can win whichever two cards come.")
    return line.format(name=name, square=square_in(action))


def _place(state: State, action: str) -> str:
    member = MEMBERS[state.family.index(None)]
    after = family.place(state, action)[0]
    steps = facts.distance(after, member)
    if facts.in_reach(after, member):
        line = ngettext(
            "{name} starts {steps} step from the nearest pirate.",
            "{name} starts {steps} steps from the nearest pirate.",
            steps,
        )
    else:
        line = _("{name} starts {steps} steps from the nearest pirate, too far for one march.")
    return line.format(name=NAMES[member], steps=steps)


def _let_march(state: State) -> str:
    if captives := facts.captives(state):
        return _("Keeps the Steep Climb, but loses {name}.").format(name=NAMES[captives[0]])
    return _("Nobody is captured in this march, so the Steep Climb can wait for a real danger.")


def _climb(state: State, action: str) -> str:
    square, after = square_in(action), raid.climb(state, action)[0]
    captors, still = raid.captors(state), facts.captives(after)
    if still and square in captors:
        line = _("Stops the pirate on {square}, but another is still about to capture {name}.")
    elif still:
        line = _("Holds back the pirate on {square}, but another is about to capture {name}.")
    elif square in captors:
        line = _("Stops the pirate on {square} from capturing {name}.")
    elif captors:
        line = _("Holds back the pirate on {square}, which changes the march and saves {name}.")
    else:
        return _hold_back(state, square)
    member = still[0] if still else captors.get(square) or facts.captives(state)[0]
    return line.format(square=square, name=NAMES[member])


def _hold_back(state: State, square: Square) -> str:
    steps, nearer = raid.gap(square, state.members()), facts.approach(state, square)
    if nearer == steps:
        return _("Stops the pirate on {square}, who is boxed in anyway.").format(square=square)
    return ngettext(
        "Stops the pirate on {square} from coming to just {steps} step from the family.",
        "Stops the pirate on {square} from coming to just {steps} steps from the family.",
        nearer,
    ).format(square=square, steps=nearer)


def _stay(state: State) -> str:
    good, cards = facts.useful_draws(state), sum(facts.drawable(state))
    if facts.can_clear(state):
        return _("From here, the cards in your hand can drive off every pirate that is left.")
    if not odds.of_march(state).members:
        if not good:
            return _("Nobody can be captured in the next march, so it is safe to draw.")
        line = _(
            "All are safe for now, with a target for {good} of the {cards} cards you could draw."
        )
    elif not odds.with_climbs(state).members:
        return ngettext(
            "Stands firm: your Steep Climb can stop any capture in the next march.",
            "Stands firm: your Steep Climbs can stop any capture in the next march.",
            odds.climbs_held(state),
        )
    elif facts.most_hits(state, facts.threats(state)):
        return _("Stands firm, with a card in hand aimed at a pirate who could capture.")
    else:
        line = _("Trusts to luck, with a target for {good} of the {cards} cards you could draw.")
    return line.format(good=good, cards=cards)


def _move(state: State, action: str) -> str:
    step = facts.footwork(state, action)
    name, after = NAMES[step.member], step.after
    old, new = (odds.of_march(each).figure(step.member) for each in (state, after))
    if step.shot:
        # Translators: {card} is a card’s title, of any gender.
        line = _("Lines up {name}’s {card} on the pirate on {square}.")
        return line.format(name=name, card=step.shot.card.title, square=step.shot.target)
    match step.benefit:
        case Benefit.ESCAPE:
            # Translators: {old} and {new} are percentages.
            line = _("Takes {name} out of danger: the chance of capture goes from {old} to {new}.")
        case Benefit.LESS_DANGER:
            line = _("Cuts {name}’s chance of capture from {old} to {new}.")
        case Benefit.DRAWS:
            more = facts.useful_draws(after) - facts.useful_draws(state)
            if facts.is_safe(after, step.member):
                # Translators: the form follows {more}.
                line = ngettext(
                    "With {name} there, {more} more of the {cards} cards to draw could hit.",
                    "With {name} there, {more} more of the {cards} cards to draw could hit.",
                    more,
                )
            else:
                # Translators: {new} is a percentage.
                line = ngettext(
                    "Worth a {new} risk to {name}: {more} more of the cards to draw could hit.",
                    "Worth a {new} risk to {name}: {more} more of the cards to draw could hit.",
                    more,
                )
            return line.format(name=name, more=more, new=new, cards=sum(facts.drawable(state)))
        case Benefit.MAKES_WAY:
            return _making_way(step, square_in(action, 1))
        case _:
            return _placing(state, step)
    return line.format(name=name, old=old, new=new)


def _making_way(step: Footwork, square: Square) -> str:
    if facts.is_safe(step.after, step.follower):
        line = _("{name} makes way for {other}, who gives more cards a target from {square}.")
    else:
        line = _("{name} makes way for {other}, who can then escape to {square}.")
    return line.format(name=NAMES[step.member], other=NAMES[step.follower], square=square)


def _placing(state: State, step: Footwork) -> str:
    """For a move that gains nothing at once."""
    member, after = step.member, step.after
    old, new = (facts.distance(each, member) for each in (state, after))
    if step.benefit is Benefit.DISTANCE:
        line = _("Buys time: {name} is then {new} steps from the nearest pirate, up from {old}.")
    elif step.benefit is Benefit.COVER:
        line = _("Moving {name} puts more pirates in range of the cards that you could draw.")
    elif step.benefit is Benefit.ROOM:
        line = _("Gives {name} more room to run: the empty squares around go from {old} to {new}.")
        old, new = (facts.room(each, member) for each in (state, after))
    elif step.benefit is Benefit.COMPANY:
        line = _("Brings {name} closer to the family, so that they can guard each other.")
    elif not facts.is_safe(after, member):
        line = _("Keeps {name} close to the fight, where the chance of capture is {chance}.")
    elif new < old:
        # Translators: {name} is a man or a woman, so nothing may agree with it.
        line = _("Brings {name} closer to the fight, yet still safe from the next march.")
    else:
        # Translators: {name} is a man or a woman, so nothing may agree with it.
        line = _("Keeps {name} safe from the next march, and no nearer to the pirates.")
    chance = odds.of_march(after).figure(member)
    return line.format(name=NAMES[member], old=old, new=new, chance=chance)


def _keep(state: State) -> str:
    chances = odds.of_march(state)
    if not facts.aimed(state):
        return _("No card in your hand reaches a pirate, so there is nothing more to play.")
    if not chances.members:
        return _("Saves your attacks for later, since nobody can be captured in the next march.")
    if not odds.with_climbs(state).members:
        return _("Saves your attacks for later, and trusts Steep Climbs to stop any capture.")
    line = _("Saves your attacks for later, though the chance of a capture is {chance}.")
    return line.format(chance=chances.figure())


def _attack(state: State, action: str) -> str:
    after, square = hand.attack(state, action)[0], square_in(action)
    if after.winners:
        return _("Drives off the last pirate, and wins.")
    old, new = (odds.of_march(each).figure() for each in (state, after))
    if facts.can_clear(after):
        line = _(
            "Drives off the pirate on {square}, and your hand can then finish the job and win."
        )
    elif facts.figure_falls(state, after):
        line = _(
            "Drives off the pirate on {square}: the chance of any capture goes from {old} to {new}."
        )
    elif square in facts.threats(state):
        line = _("Drives off the pirate on {square}, who could capture in the next march.")
    elif sum(state.hand) > HAND_LIMIT:
        line = _("Drives off the pirate on {square}, and saves you from discarding a card.")
    else:
        line = ngettext(
            "Drives off the pirate on {square} before it comes closer. That leaves {left} pirate.",
            "Drives off the pirate on {square} before it comes closer. That leaves {left} pirates.",
            len(after.raiders()),
        )
    return line.format(square=square, old=old, new=new, left=len(after.raiders()))


def _discard(state: State, action: str) -> str:
    card = facts.card_in(state, action)
    if card.name == CLIMB and facts.has_twin(state, card):
        line = _("Gives up one Steep Climb, since you hold another.")
    elif card.name == CLIMB:
        line = _("Gives up Steep Climb, which drives nobody off, and keeps your attacks.")
    elif facts.has_twin(state, card):
        line = _("Gives up {card}, since you hold another card with the same range.")
    elif facts.is_shortest(state, card):
        # Translators: {card} is a card’s title, of any gender.
        line = _("Gives up {card}, which only hits a pirate on a neighbouring square.")
    else:
        # Translators: {card} is a card’s title, of any gender.
        line = _("Gives up {card} for now: it comes back when the deck is shuffled.")
    return line.format(card=card.title)
