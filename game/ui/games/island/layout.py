"""Where the map, the ledger of piles, the Locker and the Treasure Board lie."""

from math import ceil

from pygame import FRect

from game.core.grid import Square
from game.match.setup import Setup
from game.rules.island.board import Board
from game.rules.island.cards import GOLD, PURPLE, ROGER
from game.rules.island.state import LEGACY, Chest
from game.ui.games.island.spots import DICE, FIRED, LOCKER, ChestSlot, Pile
from game.ui.paint.geometry import Point, around
from game.ui.table import woodwork
from game.ui.table.layout import GameLayout, Layout
from game.ui.table.offers import Spot
from game.ui.table.squares import Squares
from game.ui.widgets.layout import columns, rows

HEAD, FOOT, LOCKER_HEIGHT, DICE_STRIP = 38, 26, 100, 54


class IslandLayout(GameLayout):
    def __init__(self, setup: Setup, frame: Layout) -> None:
        super().__init__(setup, frame)
        assert isinstance(setup.board, Board)
        self.board = board = setup.board
        area, players = frame.board, len(setup.players)
        self.case = FRect(area.topleft, (min(area.width - 312, area.height), area.height))
        self.water = water = woodwork.inside_of(self.case)
        room = FRect(water.x + 9, water.y + 9, water.width - 18, water.height - 9 - DICE_STRIP)
        self.squares = Squares(board.grid, room)
        self.dice_place = water.centerx, water.bottom - DICE_STRIP / 2

        left = self.case.right + 10
        self.locker = FRect(left, area.bottom - LOCKER_HEIGHT, area.right - left, LOCKER_HEIGHT)
        self.ledger = FRect(left, area.y, self.locker.width, area.height - LOCKER_HEIGHT - 6)
        body = FRect(
            left + 5, area.y + HEAD, self.ledger.width - 10, self.ledger.height - HEAD - FOOT
        )
        names = [*board.cards.ranking(), ROGER]
        self.rows = dict(zip(names, rows(body, len(names)), strict=True))
        width = min(52, (body.width - 56) / (players + 1)) * (players + 1)
        cells = columns(FRect(body.right - width, area.y, width, self.ledger.height), players + 1)
        self.columns = dict(zip([*range(1, players + 1), LOCKER], cells, strict=True))

        shelf = FRect(left + 14, self.locker.y + 32, self.locker.width - 28, LOCKER_HEIGHT - 44)
        self.slots = dict(zip((PURPLE, GOLD, FIRED), columns(shelf, 3, 8), strict=True))
        self.treasure_board = frame.extra
        self.chest_slots = _chest_slots(board, frame.extra)

    @property
    def picture(self) -> FRect:
        return self.case

    def cell(self, pile: Pile) -> FRect:
        column, row = self.columns[pile.seat], self.rows[pile.name]
        return FRect(column.x, row.y, column.width, row.height)

    def home_of(self, seat: int, name: str) -> Point:
        """Where a card that a seat finds goes."""
        return (self.slots.get(name) or self.cell(Pile(seat, name))).center

    def rect_of(self, spot: Spot) -> FRect:
        if isinstance(spot, Square):
            return self.squares.cell(spot)
        if isinstance(spot, Pile):
            return self.cell(spot)
        if isinstance(spot, ChestSlot):
            return self.chest_slots[spot.chest]
        name = str(spot)
        if name in self.rows:
            row = self.rows[name]
            return FRect(row.topleft, (self.columns[1].x - row.x, row.height))
        return self.slots.get(name) or around(self.dice_place, 120, DICE_STRIP)

    def spot_at(self, point: Point) -> Spot:
        """A square, a pile, a chest's slot, a slot of the Locker, a kind's label, or the dice."""
        name = next((each for each, row in self.rows.items() if row.collidepoint(point)), None)
        if name:
            seats = (seat for seat, column in self.columns.items() if column.collidepoint(point))
            return next((Pile(seat, name) for seat in seats), name)
        others = (*self.slots, *map(ChestSlot, self.chest_slots), DICE)
        hits = (spot for spot in others if self.rect_of(spot).collidepoint(point))
        return self.squares.at(point) or next(hits, None)


def _chest_slots(board: Board, rect: FRect) -> dict[Chest, FRect]:
    chests: list[Chest] = [*(square for square, _name in board.chests), LEGACY]
    inside = FRect(rect.x + 8, rect.y + 25, rect.width - 16, rect.height - 30)
    lines = next(n for n in range(2, 9) if n * n * 4.5 >= len(chests))
    cells = (
        cell for row in rows(inside, lines) for cell in columns(row, ceil(len(chests) / lines))
    )
    return dict(zip(chests, cells, strict=False))
