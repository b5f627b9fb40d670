"""The camp while it is being arranged. Nothing is played until it is confirmed."""

from game.core.grid import Square
from game.rules.robinson.board import Board
from game.rules.robinson.cards import MEMBERS
from game.ui.table.offers import Spot


class CampDraft:
    def __init__(self, board: Board) -> None:
        self.squares: dict[str, Square] = {}
        self._board = board

    @property
    def waiting(self) -> list[str]:
        return [member for member in MEMBERS if member not in self.squares]

    def member_at(self, spot: Spot) -> str | None:
        """A member's spot is their square or, until they have one, their name."""
        return next((each for each in MEMBERS if self.squares.get(each, each) == spot), None)

    def place(self, member: str, square: Square) -> None:
        other, origin = self.member_at(square), self.squares.get(member)
        self.squares[member] = square
        if other and origin:
            self.squares[other] = origin
        elif other:
            del self.squares[other]

    def suggest(self) -> None:
        self.squares = dict(zip(MEMBERS, self._board.suggested, strict=True))
