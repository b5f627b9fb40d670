"""What can be pointed at, besides squares and the members who wait to be placed."""

from typing import NamedTuple

from game.core.language import Phrase
from game.rules.robinson.state import Pile, State

PILES = {
    # Translators: this and the next two are piles of cards, in 9 letters at most.
    "deck": Phrase("Deck", "robinson"),
    "discard": Phrase("Discards", "robinson"),
    # Translators: the cards that have left the game.
    "spent": Phrase("Spent", "robinson"),
}
ABOUT = {
    "deck": Phrase("These are still to be drawn, in an order that nobody knows."),
    "discard": Phrase("These are shuffled into a new deck when the deck runs out."),
    "spent": Phrase("These single-use cards have left the game."),
}


class Held(NamedTuple):
    """One of the copies of a card in the hand."""

    name: str
    copy: int = 0


def held_cards(state: State) -> list[Held]:
    cards = state.cards_in(state.hand)
    return [Held(card.name, copy) for card, count in cards for copy in range(count)]


def pile_contents(state: State, pile: str) -> Pile:
    return {"deck": state.deck, "discard": state.discard, "spent": state.spent}[pile]
