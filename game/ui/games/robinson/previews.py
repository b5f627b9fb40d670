"""What an offered action would do, in words."""

from game.core.grid import Square
from game.core.language import _, listed
from game.rules.robinson import hand, raid
from game.rules.robinson.cards import MEMBERS
from game.rules.robinson.hand import Attack
from game.rules.robinson.state import State, put


def openings(state: State, origin: Square, to: Square) -> list[Attack]:
    """The attacks that a member would have, with the cards in hand, after a move."""
    moved = state._replace(family=put(state.family, MEMBERS.index(state.members()[origin]), to))
    return [attack for attack in hand.possible_attacks(moved) if attack.origin == to]


def preview_move(state: State, origin: Square, to: Square) -> str:
    targets: dict[str, list[Square]] = {}
    for attack in openings(state, origin, to):
        targets.setdefault(attack.card.title, []).append(attack.target)
    lines = [
        _("{card} reaches {squares}.").format(card=title, squares=listed(squares))
        for title, squares in targets.items()
    ]
    warning = [_("A pirate could capture here next turn.")] * raid.in_danger(state, to)
    return "\n".join([*(lines or [_("No card in hand reaches a pirate from here.")]), *warning])
