"""The camp while it is being arranged. Nothing is played until it is confirmed."""

from game.core.grid import Square
from game.rules.robinson.cards import MEMBERS
from game.rules.robinson.state import State
from game.ui.table.offers import Spot


def unplaced(state: State) -> list[str]:
    """Who can be arranged: everyone, unless the game starts with the camp half made."""
    return [member for member, square in zip(MEMBERS, state.family, strict=True) if not square]


class CampDraft:
    def __init__(self) -> None:
        self.squares: dict[str, Square] = {}

    def waiting(self, state: State) -> list[str]:
        return [member for member in unplaced(state) if member not in self.squares]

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

    def suggest(self, state: State) -> None:
        """The board's own camp. Anyone whose square in it is taken gets a spare one."""
        board = state.board
        wanted = dict(zip(MEMBERS, board.suggested, strict=True))
        self.squares = {
            each: wanted[each] for each in unplaced(state) if wanted[each] not in state.family
        }
        taken = {*state.family, *self.squares.values()}
        spare = (square for square in board.camp if square not in taken)
        self.squares |= zip(self.waiting(state), spare, strict=False)
