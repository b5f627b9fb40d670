"""The table in words, for someone who cannot see it."""

from game.core.language import _
from game.rules.robinson.state import Pile, State


def read_pile(name: str, state: State, pile: Pile) -> str:
    cards = [f"{count} {card.title}" for card, count in state.cards_in(pile)]
    return (_("{pile}: {cards}.") if cards else _("{pile}: empty.")).format(
        pile=name, cards=", ".join(cards)
    )
