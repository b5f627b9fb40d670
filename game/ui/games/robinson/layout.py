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
from game.ui.widgets.layout import columns, rows

CARD = 124, 146
SHORE, WALL, VERGE = 52, 48, 26


class RobinsonLayout(GameLayout):
    def __init__(self, setup: Setup, frame: Layout) -> None:
        super().__init__(setup, frame)
        assert isinstance(setup.board, Board)
        self.board = board = setup.board
        area = frame.board
        self.tray = FRect(area.topleft, (area.width * 0.3, area.height))
        self.tray.right = area.right
        self.case = FRect(area.topleft, (self.tray.x - area.x - 10, area.height))
        self.land = land = woodwork.inside_of(self.case)
        room = FRect(
            land.x + VERGE, land.y + SHORE, land.width - 2 * VERGE, land.height - SHORE - WALL
        )
        self.squares = Squares(board.grid, room)
        self.side = self.squares.side

        inside = FRect(
            self.tray.x + 6, self.tray.y + 32, self.tray.width - 12, self.tray.height - 38
        )
        self.slots = [cell for row in rows(inside, 4, 4) for cell in columns(row, 2, 4)]
        self.card_size = min(self.slots[0].width / CARD[0], self.slots[0].height / CARD[1])
        panel = frame.panels[0]
        strip = FRect(panel.x + 10, panel.bottom - 72, panel.width - 20, 62)
        self.piles = dict(zip(PILES, columns(strip, len(PILES), 6), strict=True))

    @property
    def picture(self) -> FRect:
        return self.case

    def footing(self, square: Square) -> Point:
        """Where a figure's feet go."""
        return shifted(self.squares.centre(square), 0, self.side * 0.33)

    def bench(self, member: str) -> FRect:
        """Where a member waits to be placed."""
        return self.slots[MEMBERS.index(member)]

    def pile_place(self, pile: str) -> Point:
        return self.piles[pile].x + 22, self.piles[pile].centery + 8

    def rect_of(self, state: State, spot: Spot) -> FRect:
        if isinstance(spot, Held):
            slot = self.slots[held_cards(state).index(spot)]
            return around(slot.center, CARD[0] * self.card_size, CARD[1] * self.card_size)
        if isinstance(spot, Square):
            return self.squares.cell(spot)
        return self.piles.get(str(spot)) or self.bench(str(spot))
