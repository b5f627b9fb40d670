"""What an offered action would do, in words."""

from game.core.grid import Square
from game.core.language import _, listed
from game.rules.robinson import hand, odds, raid
from game.rules.robinson.cards import NAMES, TITLES, Card
from game.rules.robinson.hand import Attack
from game.rules.robinson.state import State, put
from game.ui.games.robinson import forecast
from game.ui.games.robinson.camp import CampDraft


def openings(state: State, origin: Square, to: Square) -> list[Attack]:
    """The attacks that a member would have, with the cards in hand, after a move."""
    moved = forecast.moved(state, state.members()[origin], to)
    return [attack for attack in hand.possible_attacks(moved) if attack.origin == to]


def of_placing(state: State, camp: CampDraft, member: str, square: Square) -> str:
    other = camp.member_at(square)
    text = _("{name} changes places with {other}.") if other else _("{name} starts on {square}.")
    words = text.format(name=NAMES[member], other=other and NAMES[other], square=square)
    placed = camp.tried(member, square).pitched(state)
    if member not in odds.of_march(placed).members:
        return words
    return f"{words}\n{_chance_here(placed, member)}"


def of_climb(state: State, pirate: Square) -> str:
    if captive := raid.captors(state).get(pirate):
        text = _("Stop this pirate from capturing {name}, with a Steep Climb.")
        return text.format(name=NAMES[captive])
    return _("Stop this pirate with a Steep Climb.")


def of_move(state: State, origin: Square, to: Square) -> str:
    targets: dict[Card, list[Square]] = {}
    for attack in openings(state, origin, to):
        targets.setdefault(attack.card, []).append(attack.target)
    lines = [
        _("{card} reaches {squares}.").format(card=card.title, squares=listed(squares))
        for card, squares in targets.items()
    ]
    member = state.members()[origin]
    chance = _chance_here(forecast.moved(state, member, to), member)
    return "\n".join([*(lines or [_("No card in hand reaches a pirate from here.")]), chance])


def _chance_here(state: State, member: str) -> str:
    chances = odds.of_march(state)
    if member in chances.members:
        text = _("Here {name} has a {chance} chance of capture.")
    else:
        # Translators: {name} is a man or a woman, so nothing may agree with it.
        text = _("Here {name} is safe from the next march.")
    return text.format(name=NAMES[member], chance=chances.figure(member))


def of_attack(state: State, attack: Attack) -> str:
    words = _("{name} drives off the pirate on {square} with {card}.").format(
        name=NAMES[state.members()[attack.origin]], square=attack.target, card=attack.card.title
    )
    after = state._replace(pirates=put(state.pirates, state.raiders()[attack.target], None))
    old, new = (odds.of_march(each).figure() for each in (state, after))
    change = _("The chance of any capture goes from {old} to {new}.").format(old=old, new=new)
    return words if old == new else f"{words}\n{change}"


def of_discard(card: str) -> str:
    return _("Discard {card}.").format(card=TITLES[card])
