"""The camp while it is being arranged. Nothing is played until it is confirmed."""

from collections.abc import Mapping

from game.core.grid import Square
from game.rules.robinson.cards import CHILD, MEMBERS, MEN, WOMEN
from game.rules.robinson.state import State
from game.ui.table.offers import Spot


def unplaced(state: State) -> list[str]:
    """Who can be arranged: everyone, unless the game starts with the camp half made."""
    return [member for member, square in zip(MEMBERS, state.family, strict=True) if not square]


def suggested(state: State, settled: Mapping[str, Square]) -> dict[str, Square]:
    """The board's own camp, round those who are settled. Whoever loses a square gets a near one."""
    wanted = dict(zip(MEMBERS, state.board.suggested, strict=True))
    squares = dict(settled)

    def free(square: Square) -> bool:
        return square not in state.family and square not in squares.values()

    rest = [member for member in unplaced(state) if member not in settled]
    for member in sorted(rest, key=lambda each: not free(wanted[each])):
        squares[member] = min(filter(free, state.board.camp), key=wanted[member].gap)
    return squares


class CampDraft:
    def __init__(self) -> None:
        self.squares: dict[str, Square] = {}

    def waiting(self, state: State) -> list[str]:
        return [member for member in unplaced(state) if member not in self.squares]

    def spot_of(self, member: str) -> Spot:
        """A member's spot is their square or, until they have one, their name."""
        return self.squares.get(member, member)

    def member_at(self, spot: Spot) -> str | None:
        return next((each for each in MEMBERS if self.spot_of(each) == spot), None)

    def place(self, member: str, square: Square) -> None:
        other, origin = self.member_at(square), self.squares.get(member)
        self.squares[member] = square
        if other and origin:
            self.squares[other] = origin
        elif other:
            del self.squares[other]

    def arrange(self, squares: Mapping[str, Square]) -> None:
        self.squares = dict(squares)

    def tried(self, member: str, square: Square) -> "CampDraft":
        """Another draft, with one change made."""
        trial = CampDraft()
        trial.arrange(self.squares)
        trial.place(member, square)
        return trial

    def pitched(self, state: State) -> State:
        """The state with everyone where the draft has them."""
        placed = zip(MEMBERS, state.family, strict=True)
        return state._replace(family=tuple(at or self.squares.get(each) for each, at in placed))

    def advised(self, state: State) -> dict[str, Square]:
        """The suggested camp, in which a man may keep another man's square, and a woman another's.

        They play alike, so changing them round would be work for nothing.
        """
        plan = suggested(state, {})
        advised: dict[str, Square] = {}
        for group in (MEN, WOMEN, CHILD):
            members = [each for each in unplaced(state) if each in group]
            squares = [plan[each] for each in members]
            kept = {each: at for each in members if (at := self.squares.get(each)) in squares}
            free = (square for square in squares if square not in kept.values())
            advised |= {each: kept.get(each) or next(free) for each in members}
        return advised

    def next_step(self, state: State) -> tuple[str, Square] | None:
        """The first of the family who is not yet where the captain advises, and where that is."""
        steps = self.advised(state).items()
        return next(((member, to) for member, to in steps if self.spot_of(member) != to), None)
