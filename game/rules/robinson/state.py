"""Where everything stands."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, TypeVar

from game.core.grid import Square
from game.core.options import Value
from game.rules.robinson.board import Board
from game.rules.robinson.cards import MEMBERS, Card

T = TypeVar("T")
Pile = tuple[int, ...]
"""The copies of each of the board's cards."""


class State(NamedTuple):
    board: Board
    up_to: bool
    fight_on: bool
    """Whether the siege goes on after a capture."""
    family: tuple[Square | None, ...]
    """In the order of `MEMBERS`; None before placing and after capture."""
    pirates: tuple[Square | None, ...]
    """A pirate keeps its number, its place here, and is None once driven off."""
    deck: Pile
    hand: Pile
    discard: Pile
    spent: Pile
    turn: int = 0
    marchers: tuple[int, ...] = ()
    """The pirates in marching order."""
    rolls: tuple[int, ...] = ()
    """The marchers' dice."""
    cancelled: frozenset[int] = frozenset()
    moved: frozenset[str] = frozenset()
    drawn: int = 0
    winners: tuple[int, ...] = ()
    seat: int = 1

    def members(self) -> dict[Square, str]:
        return {square: name for name, square in zip(MEMBERS, self.family, strict=True) if square}

    def raiders(self) -> dict[Square, int]:
        """The number of the pirate on each square."""
        return {square: number for number, square in enumerate(self.pirates) if square}

    def cards_in(self, pile: Pile) -> Iterator[tuple[Card, int]]:
        return ((card, count) for card, count in zip(self.board.cards, pile, strict=True) if count)

    def held(self, name: str) -> Card | None:
        return next((card for card, _ in self.cards_in(self.hand) if card.name == name), None)

    def changed(self, pile: Pile, name: str, by: int) -> Pile:
        index = [card.name for card in self.board.cards].index(name)
        return put(pile, index, pile[index] + by)

    def snapshot(self) -> dict[str, Any]:
        piles = {"hand": self.hand, "deck": self.deck, "discard": self.discard}
        return {
            "family": {name: str(square) for square, name in self.members().items()},
            "pirates": [str(square) for square in self.raiders()],
        } | {key: {card.name: n for card, n in self.cards_in(pile)} for key, pile in piles.items()}


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def opening(board: Board, players: int, options: Mapping[str, Value]) -> State:
    empty = (0,) * len(board.cards)
    return State(
        board,
        up_to=options["range"] == "up-to",
        fight_on=options["defeat"] == "all",
        family=(None,) * len(MEMBERS),
        pirates=board.pirates,
        deck=tuple(card.copies for card in board.cards),
        hand=empty,
        discard=empty,
        spent=empty,
    )
