"""Where the map, the gauges, the hoards and the Locker lie."""

from functools import cached_property
from math import ceil, dist

from pygame import FRect

from game.core.grid import Grid, Square
from game.match.setup import Setup
from game.rules.island.board import Board
from game.rules.island.cards import GOLD, KINDS, PURPLE
from game.rules.island.state import State
from game.ui.games.island.spots import CHESTS, DICE, FORECAST, LAND, LOCKER, Hoard, Pile
from game.ui.games.island.trays import Tray
from game.ui.paint.geometry import Point, around
from game.ui.table import woodwork
from game.ui.table.layout import GameLayout, Layout
from game.ui.table.offers import Spot
from game.ui.table.squares import Squares
from game.ui.widgets.layout import FILL, columns, grid, inset, rows

GAP, BEACH = 5, 9
GAUGE, DICE_ROOM = (128.0, 46.0), 104
LARGEST_SQUARE = 60
"""Beyond this the hoards have more use for the room than the map has."""
SIDE_BY_SIDE = 1.12
"""In a board rectangle narrower than this shape, the hoards lie under the map."""
WAVES = 8


class IslandLayout(GameLayout):
    def __init__(self, setup: Setup, frame: Layout) -> None:
        super().__init__(setup, frame)
        assert isinstance(setup.board, Board)
        self.board = setup.board
        area, players = frame.board, len(setup.players)
        divide = _beside if area.width >= SIDE_BY_SIDE * area.height else _beneath
        self.case, trays, self.forecast, self.locker = divide(area, self.board.grid, players)
        self.water = woodwork.inside_of(self.case)
        self.squares, chests, dice, land = _chart(self.water, self.board.grid)
        self.dice_place = dice.center

        title = 24 if self.locker.height >= 70 else 17
        self.locker_title = FRect(self.locker.x + 12, self.locker.y + 3, self.locker.w - 24, title)
        shelf = inset(self.locker, 9, title + 3, 9, 4)
        cannon = min(shelf.height * 1.1, shelf.width * 0.165)
        purple, gold, hold = columns(shelf, [cannon, cannon, FILL], 3)
        self.cannons = {PURPLE: purple, GOLD: gold}
        self.trays = {seat: Tray(seat, rect) for seat, rect in enumerate(trays, 1)}
        self.trays[LOCKER] = Tray(LOCKER, self.locker, hold)
        self.fittings = {CHESTS: chests, DICE: dice, LAND: land, FORECAST: self.forecast}
        self.fittings |= self.cannons
        self.rows = dict.fromkeys(KINDS, self.forecast)
        """What the Reckoning frames while it counts a kind."""

    @property
    def picture(self) -> FRect:
        return self.case

    @cached_property
    def open_sea(self) -> list[Point]:
        """Places for waves: clear of the beaches and the gauges, and far from each other."""
        squares, terrain = self.squares, self.board.terrain
        taken = [squares.cell(each) for each in terrain.squares(terrain.land)]
        taken += self.fittings.values()
        cells = grid(self.water.inflate(-24, -8), 16, 16)
        free = [each.center for each in cells if around(each.center, 58, 36).collidelist(taken) < 0]
        chosen = free[:1]
        while len(chosen) < min(WAVES, len(free)):
            chosen.append(max(free, key=lambda at: min(dist(at, each) for each in chosen)))
        return chosen

    def home_of(self, seat: int, name: str, state: State) -> Point:
        """Where a card that a seat finds goes."""
        return (self.cannons.get(name) or self.trays[seat].place_of(state, name)).center

    def rect_of(self, spot: Spot, state: State) -> FRect:
        if isinstance(spot, Square):
            return self.squares.cell(spot)
        if isinstance(spot, Pile):
            return self.trays[spot.seat].place_of(state, spot.name)
        if isinstance(spot, Hoard):
            return self.locker_title if spot.seat == LOCKER else self.trays[spot.seat].sign
        return self.fittings[str(spot)]

    def spot_at(self, point: Point, state: State) -> Spot:
        """A square, a pile, a hoard, a cannon, a gauge, the forecast or the dice."""
        for spot, rect in self.fittings.items():
            if rect.collidepoint(point):
                return spot
        for seat, tray in self.trays.items():
            if tray.rect.collidepoint(point):
                under = (
                    name for name, rect in tray.places(state).items() if rect.collidepoint(point)
                )
                return Pile(seat, name) if (name := next(under, None)) else Hoard(seat)
        return self.squares.at(point)


Division = tuple[FRect, list[FRect], FRect, FRect]
"""The map's case, the players' trays, the forecast and the Locker."""


def _beside(area: FRect, squares: Grid, players: int) -> Division:
    rim = 2 * (woodwork.RIM + BEACH)
    side = min(LARGEST_SQUARE, (area.height - rim - GAUGE[1]) / squares.ranks)
    spare = area.width - max(side * squares.files + rim, 0.58 * area.width)
    case, column = columns(area, [FILL, max(spare - 8, 205, 0.33 * area.width)], 8)
    roomy = area.height >= 560
    heights = [FILL, 46 if roomy else 26, max(56, min(100, 0.135 * area.height))]
    hoards, forecast, locker = rows(column, heights, GAP if roomy else 3)
    return case, rows(hoards, players, GAP if roomy else 2), forecast, locker


def _beneath(area: FRect, squares: Grid, players: int) -> Division:
    across = 3 if players > 4 or players == 3 else 2
    lines = ceil(players / across)
    tray = 0.15 * area.height if lines == 1 else 0.115 * area.height
    heights = [FILL, lines * (tray + GAP), max(56, 0.085 * area.height)]
    case, hoards, foot = rows(area, heights, GAP)
    forecast, locker = columns(foot, [0.4 * area.width, FILL], GAP)
    return case, grid(hoards, lines, across, GAP)[:players], forecast, locker


def _chart(water: FRect, squares: Grid) -> tuple[Squares, FRect, FRect, FRect]:
    """The squares, and the chests' gauge, the dice and the land's: below them or else beside."""
    width, height = GAUGE
    below = Squares(squares, inset(water, BEACH, BEACH, BEACH, height + BEACH))
    beside = Squares(squares, inset(water, BEACH, BEACH, width + 2 * BEACH, BEACH))
    if beside.side > below.side:
        width = max(width, min(210, water.width - beside.rect.width - 8 * BEACH))
        beside = Squares(squares, inset(water, BEACH, BEACH, width + 2 * BEACH, BEACH))
        strip = around((water.right - BEACH - width / 2, water.centery), width, 3 * height + 50)
        chests, dice, land = rows(strip, 3, 25)
        return beside, chests, dice, land
    foot = water.centerx, water.bottom - height / 2 - 4
    strip = around(foot, min(water.width - 14, 600), height)
    chests, dice, land = columns(strip, [FILL, min(130, max(DICE_ROOM, strip.width / 4)), FILL])
    return below, chests, dice, land
