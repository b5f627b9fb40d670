"""The first step of a hint: what to look at. It names no square, which would give the move away."""

from game.bots.robinson import facts
from game.bots.robinson.facts import Benefit
from game.core.grid import square_in
from game.core.language import _, pgettext
from game.core.machine import Position
from game.rules.robinson import hand, odds, raid
from game.rules.robinson.board import HAND_LIMIT
from game.rules.robinson.cards import CLIMB, MEMBERS, NAMES, WOMEN
from game.rules.robinson.state import State


def notice(position: Position[State], best: str) -> str:
    look = {"camp": _place, "climb": _climb, "move": _move, "attack": _attack}
    return look.get(position.phase, _discard)(position.state, best)


def _place(state: State, best: str) -> str:
    member, pirates = MEMBERS[state.family.index(None)], state.raiders()
    if raid.gap(square_in(best), pirates) > min(raid.gap(at, pirates) for at in state.board.camp):
        return _("The pirates march on whoever stands nearest to them.")
    cards = state.board.cards
    return _("{name} can attack with {some} of the {all} cards, once pirates are in range.").format(
        name=NAMES[member],
        some=sum(card.copies for card in cards if member in card.who),
        all=sum(card.copies for card in cards),
    )


def _climb(state: State, best: str) -> str:
    if captives := facts.captives(state):
        return _("A pirate is about to capture {name}.").format(name=NAMES[captives[0]])
    if best == "done":
        return _("Follow the pirates’ arrows: none of them reaches the family in this march.")
    return _("Nobody is captured in this march, but look at where each pirate will stand.")


def _move(state: State, best: str) -> str:
    if best == "done":
        return _standing(state)
    step = facts.footwork(state, best)
    name = NAMES[step.member]
    if step.shot:
        # Translators: {card} is a card’s title, of any gender.
        line = _("One move can bring a pirate into range of your {card}.")
        return line.format(card=step.shot.card.title)
    if step.follower:
        # Translators: {name} is a man or a woman, so nothing may agree with it.
        line = _("One of the family is standing where {name} would be better off.")
        return line.format(name=NAMES[step.follower])
    match step.benefit:
        case Benefit.ESCAPE | Benefit.LESS_DANGER if step.member in WOMEN:
            line = pgettext("female", "{name} could be captured in the next march.")
        case Benefit.ESCAPE | Benefit.LESS_DANGER:
            line = pgettext("male", "{name} could be captured in the next march.")
        case Benefit.DRAWS | Benefit.COVER:
            # Translators: {name} is a man or a woman, so nothing may agree with it.
            line = _("You draw two cards next, and {name} could be better placed to use them.")
        case Benefit.DISTANCE:
            line = _("The pirates keep coming, and {name} has room to back away.")
        case Benefit.ROOM:
            line = _("{name} could have more empty squares around, to run to later.")
        case Benefit.COMPANY:
            # Translators: {name} is a man or a woman, so nothing may agree with it.
            line = _("{name} is standing apart from the rest of the family.")
        case _:
            # Translators: {name} is a man or a woman, so nothing may agree with it.
            line = _("{name} has not moved yet, and nobody can move once you have drawn.")
    return line.format(name=name)


def _standing(state: State) -> str:
    if facts.can_clear(state):
        return _("Count the pirates that are left, and the cards that already reach them.")
    if not odds.of_march(state).members:
        return _("No pirate can reach the family in the next march.")
    if not odds.with_climbs(state).members:
        return _("Pirates are close, but a Steep Climb can stop one after they throw.")
    if facts.most_hits(state, facts.threats(state)):
        return _("A pirate who could capture is already in range of a card in your hand.")
    return _("The family is in danger, but you still have two cards to draw.")


def _attack(state: State, best: str) -> str:
    if best == "done":
        return _standing_down(state)
    after = hand.attack(state, best)[0]
    if after.winners or facts.can_clear(after):
        return _("Your hand can drive off every pirate that is left.")
    if prey := [path[-1] for path in odds.of_march(state).charges if path[0] == square_in(best)]:
        line = _("A pirate who could capture {name} is in range of one of your cards.")
        return line.format(name=NAMES[state.members()[prey[0]]])
    if sum(state.hand) > HAND_LIMIT:
        line = _("You hold {count} cards and may keep only {limit}, and a pirate is in range.")
        return line.format(count=sum(state.hand), limit=HAND_LIMIT)
    return _("A pirate is in range of one of your cards, and may not be next turn.")


def _standing_down(state: State) -> str:
    if not facts.aimed(state):
        return _("Check each card’s range: no pirate stands where you can hit it.")
    if not odds.of_march(state).members:
        return _("No pirate can reach the family in the next march.")
    return _("A card that you play now is not in your hand next turn.")


def _discard(state: State, best: str) -> str:
    card = facts.card_in(state, best)
    if card.name == CLIMB:
        return _("Not every card in your hand can drive off a pirate.")
    if facts.has_twin(state, card):
        return _("Some of your cards have the same range, so they do much the same job.")
    if facts.is_shortest(state, card):
        return _("Some cards only work when a pirate is dangerously close.")
    return _("A discarded card is not lost: it comes back when the deck is shuffled.")
