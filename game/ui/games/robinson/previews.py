"""What an offered action would do, in words."""

from game.core.grid import Square
from game.core.language import _, listed
from game.rules.robinson import hand, raid
from game.rules.robinson.cards import MEMBERS, NAMES, TITLES
from game.rules.robinson.hand import Attack
from game.rules.robinson.state import State, put


def openings(state: State, origin: Square, to: Square) -> list[Attack]:
    """The attacks that a member would have, with the cards in hand, after a move."""
    moved = state._replace(family=put(state.family, MEMBERS.index(state.members()[origin]), to))
    return [attack for attack in hand.possible_attacks(moved) if attack.origin == to]


def of_placing(member: str, square: Square, other: str | None) -> str:
    text = _("{name} changes places with {other}.") if other else _("{name} starts on {square}.")
    return text.format(name=NAMES[member], other=other and NAMES[other], square=square)


def of_climb() -> str:
    return _("Stop this pirate with a Steep Climb.")


def of_move(state: State, origin: Square, to: Square) -> str:
    targets: dict[str, list[Square]] = {}
    for attack in openings(state, origin, to):
        targets.setdefault(attack.card.title, []).append(attack.target)
    lines = [
        _("{card} reaches {squares}.").format(card=title, squares=listed(squares))
        for title, squares in targets.items()
    ]
    warning = [_("A pirate could capture here next turn.")] * raid.in_danger(state, to)
    return "\n".join([*(lines or [_("No card in hand reaches a pirate from here.")]), *warning])


def of_attack(member: str, card: str, target: Square) -> str:
    return _("{name} drives off the pirate on {square} with {card}.").format(
        name=NAMES[member], square=target, card=TITLES[card]
    )


def of_discard(card: str) -> str:
    return _("Discard {card}.").format(card=TITLES[card])
