"""Where the field, the hand and the piles lie."""

from pygame import FRect

from game.core.grid import Square
from game.match.setup import Setup
from game.rules.robinson.board import Board
from game.rules.robinson.cards import MEMBERS
from game.rules.robinson.state import State
from game.ui.games.robinson.spots import PILES, Held, held_cards
from game.ui.paint.geometry import Point, around, shifted
from game.ui.table import woodwork
from game.ui.table.layout import GameLayout, Layout
from game.ui.table.offers import Spot
from game.ui.table.squares import Squares
from game.ui.widgets.layout import FILL, columns, grid, inset, rows

CARD = 124, 146
GAP = 7
SHORE, WALL = 0.62, 0.42
"""The least room for the beach and the stockade, in squares."""
VERGE = 20


class RobinsonLayout(GameLayout):
    """The hand lies on the scenery, beside the field or below it, and so needs no empty slots.

    Its strip is one card across whatever it holds, so the field never moves.
    """

    def __init__(self, setup: Setup, frame: Layout) -> None:
        super().__init__(setup, frame)
        assert isinstance(setup.board, Board)
        self.board = setup.board
        self.case = frame.board
        self.land = woodwork.inside_of(self.case)
        self._lay_out_field()
        self._lay_out_panel(frame.panels[0].inflate(-20, -18))

    def _lay_out_field(self) -> None:
        land, (files, ranks) = self.land, self.board.grid
        high = ranks + SHORE + WALL
        smallest = min(1, max(0.85, min(land.size) / 600))

        def room(size: float, beside: bool) -> FRect:
            if beside:
                return inset(land, VERGE, 0, CARD[0] * size + 3 * GAP, 0)
            return inset(land, VERGE, 0, VERGE, CARD[1] * size + 2 * GAP)

        def side(size: float, beside: bool) -> float:
            return min(room(size, beside).width / files, room(size, beside).height / high)

        self.hand_beside = beside = side(smallest, True) >= side(smallest, False)
        self.side = side(smallest, beside)
        # The cards grow into whatever the field cannot use.
        largest = min(land.height / 400, max(1, land.height / 600))
        sizes = (each / 20 for each in range(17, 25) if each / 20 <= largest)
        self.card_size = size = max(
            [smallest, *(each for each in sizes if side(each, beside) >= self.side)]
        )
        free = room(size, beside)
        spare = free.height - high * self.side
        field = FRect(0, 0, files * self.side, ranks * self.side)
        field.midtop = land.centerx, land.y + SHORE * self.side + spare * 0.55
        self.squares = Squares(self.board.grid, field.clamp(free))
        self.hillside = FRect(land.topleft, (land.width, free.height))
        """From the sea to the foot of the stockade."""
        if beside:
            self.hand = inset(land, free.right - land.x + 2 * GAP, GAP, GAP, GAP)
        else:
            self.hand = inset(land, 2 * GAP, free.height + GAP, 2 * GAP, GAP)

    def _lay_out_panel(self, inside: FRect) -> None:
        self.nameplate, stars, piles = rows(inside, [inside.height * 0.34, FILL, FILL], 5)
        self.stars = columns(stars, 3, 5)
        self.piles = dict(zip(PILES, columns(piles, len(PILES), 5), strict=True))

    def footing(self, square: Square) -> Point:
        """Where a figure's feet go."""
        return shifted(self.squares.centre(square), 0, self.side * 0.33)

    def bench(self, member: str) -> FRect:
        """Where a member waits to be placed."""
        hand, count = self.hand, len(MEMBERS)
        if self.hand_beside:
            seats = grid(around(hand.center, hand.width, hand.width * 2.5), count // 2, 2)
        else:
            seats = columns(around(hand.center, min(hand.width, 600), hand.height * 0.85), count)
        return seats[MEMBERS.index(member)]

    def cards(self, count: int) -> list[FRect]:
        """Where a hand's cards lie. They overlap when they must."""
        width, height = (each * self.card_size for each in CARD)
        long, room = (height, self.hand.height) if self.hand_beside else (width, self.hand.width)
        pitch = min(long + GAP, (room - long) / max(1, count - 1))
        steps = (pitch * (index - (count - 1) / 2) for index in range(count))
        shifts = ((0, step) if self.hand_beside else (step, 0) for step in steps)
        return [around(shifted(self.hand.center, *each), width, height) for each in shifts]

    def card(self, state: State, held: Held) -> FRect:
        hand = held_cards(state)
        return self.cards(len(hand))[hand.index(held)]

    def pile_place(self, pile: str) -> Point:
        return self.piles[pile].x + 16, self.piles[pile].centery

    def rect_of(self, state: State, spot: Spot) -> FRect:
        if isinstance(spot, Held):
            return self._uncovered(held_cards(state), spot)
        if isinstance(spot, Square):
            return self.squares.cell(spot)
        return self.piles.get(str(spot)) or self.bench(str(spot))

    def _uncovered(self, hand: list[Held], held: Held) -> FRect:
        card, *later = self.cards(len(hand))[hand.index(held) :]
        if later and self.hand_beside:
            card.height = min(card.height, later[0].y - card.y)
        elif later:
            card.width = min(card.width, later[0].x - card.x)
        return card
