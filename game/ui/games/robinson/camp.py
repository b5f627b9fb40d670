"""The camp while it is being arranged. Nothing is played until it is confirmed."""

from collections.abc import Iterator
from functools import partial

from game.core.grid import Square, square_in
from game.core.language import _
from game.core.machine import Position
from game.rules.robinson.board import Board
from game.rules.robinson.cards import MEMBERS, NAMES
from game.rules.robinson.state import State
from game.ui.paint.fonts import Run, say
from game.ui.table.narration import Prompt
from game.ui.table.offers import Choice, Offer, Spot, move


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

    def offers(self, position: Position[State]) -> Iterator[Offer]:
        allowed = [square_in(action) for action in position.legal()]
        for member in MEMBERS:
            source = self.squares.get(member, member)
            for square in allowed:
                if square != source:
                    yield self._offer(member, square, source)
        for member in self.waiting[:1]:
            yield from (
                self._offer(member, each, None) for each in allowed if not self.member_at(each)
            )

    def prompt(self, name: Run) -> Prompt:
        suggest = Choice("suggest", _("Suggest a camp"), self._suggest)
        if self.waiting:
            text = _("{name}, place {member} on a lit square, or drag anyone there.")
            return Prompt(
                _("Make camp"), say(text, name=name, member=NAMES[self.waiting[0]]), [suggest]
            )
        ready = move(*(f"place {member} {self.squares[member]}" for member in MEMBERS))
        text = _("{name}, rearrange the family as you like, and then click “Ready”.")
        return Prompt(
            _("Make camp"), say(text, name=name), [Choice("ready", _("Ready"), ready), suggest]
        )

    def _offer(self, member: str, square: Square, source: Spot) -> Offer:
        other = self.member_at(square)
        text = (
            _("{name} changes places with {other}.") if other else _("{name} starts on {square}.")
        )
        preview = text.format(name=NAMES[member], other=other and NAMES[other], square=square)
        return Offer(partial(self._place, member, square), square, source, preview)

    def _place(self, member: str, square: Square) -> None:
        other, origin = self.member_at(square), self.squares.get(member)
        self.squares[member] = square
        if other and origin:
            self.squares[other] = origin
        elif other:
            del self.squares[other]

    def _suggest(self) -> None:
        self.squares = dict(zip(MEMBERS, self._board.suggested, strict=True))
