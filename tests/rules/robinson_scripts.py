"""Scripted positions for Swiss Family Robinson."""

import game
from game.core.grid import square_named
from game.rules.robinson.cards import MEMBERS
from tests.support import staged


def pile(board, cards):
    assert set(cards) <= {card.name for card in board.cards}
    return tuple(cards.get(card.name, 0) for card in board.cards)


def siege(phase, family=None, pirates=None, hand=None, discard=None, **options):
    """Turn 1 on the standard board, with every card not in the hand or the discards in the deck.

    Only the members named are on the board. Without `family` or `pirates`, they stand as at the
    start. To reach "climb", start at "pace" and play the dice.
    """
    position = game.start("robinson", options=options)
    board = position.state.board
    camp = [square_named(family.get(name, "")) for name in MEMBERS] if family else board.suggested
    held, discarded = pile(board, hand or {}), pile(board, discard or {})
    deck = tuple(n - a - b for n, a, b in zip(position.state.deck, held, discarded, strict=True))
    assert min(deck) >= 0
    rolling = phase in ("new turn", "pace")
    return staged(
        position,
        "new turn" if rolling else phase,
        family=tuple(camp),
        pirates=tuple(map(square_named, pirates)) if pirates else board.pirates,
        hand=held,
        discard=discarded,
        deck=deck,
        turn=0 if rolling else 1,
    )


RARE = [
    (siege("attack", {"father": "d2"}, ["d4"], {"rifle-shot": 1}), "attack rifle-shot d2 d4"),
    (siege("pace", {"father": "d2"}, ["d8"], {"steep-climb": 1}), "die 4", "done"),
]
