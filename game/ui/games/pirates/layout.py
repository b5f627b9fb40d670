"""Where everything lies on the sea chart."""

from pygame import FRect

from game.match.setup import Setup
from game.rules.pirates.board import Board, Sea
from game.ui.paint.geometry import Point, around, smoothed
from game.ui.table.layout import GameLayout, Layout
from game.ui.table.woodwork import inside_of
from game.ui.widgets.layout import columns

MARGIN_ACROSS, MARGIN_DOWN = 13, 25
POINT_LENGTH = 0.39


class PiratesLayout(GameLayout):
    """Places are the points, with 0 and `last + 1` for the harbours beyond the two ends."""

    def __init__(self, setup: Setup, frame: Layout) -> None:
        super().__init__(setup, frame)
        assert isinstance(setup.board, Board)
        self.board = board = setup.board
        self.case = frame.board
        self.water = water = inside_of(self.case).inflate(-2 * MARGIN_ACROSS, -2 * MARGIN_DOWN)
        self.unit = min(water.width / 860, water.height / 560)
        self.harbours_right = board.seas[0].right
        self.shore = FRect(water.topleft, (92 * self.unit, water.height))
        playing = FRect(water.topleft, (water.width - self.shore.width, water.height))
        if self.harbours_right:
            self.shore.right = water.right
        else:
            playing.right = water.right
        self.bar = around(playing.center, 88 * self.unit, water.height)
        self._halves = columns(playing, 2, self.bar.width)
        self.columns: dict[int, FRect] = {}
        for sea in board.seas:
            self._add_sea(sea)
        for place, sea in ((0, board.seas[0]), (board.last + 1, board.seas[-1])):
            self.columns[place] = self._row(self.shore, sea.top)
        self.piece_scale = min(self.unit, self.columns[1].width / 54)

    def _add_sea(self, sea: Sea) -> None:
        # The track runs away from the harbours in the first two seas, and back in the others.
        leftwards = self.harbours_right == (sea in self.board.seas[:2])
        cells = columns(self._row(self._halves[sea.right], sea.top), len(sea.points))
        self.columns |= zip(sea.points, cells[::-1] if leftwards else cells, strict=True)

    def _row(self, rect: FRect, top: bool) -> FRect:
        height = rect.height * POINT_LENGTH
        return FRect(rect.x, rect.y if top else rect.bottom - height, rect.width, height)

    @property
    def near_middle(self) -> Point:
        """The open water in the half by the harbours, where the dice fall."""
        return self._halves[self.harbours_right].center

    @property
    def far_middle(self) -> Point:
        return self._halves[not self.harbours_right].center

    def name_place(self, sea: Sea) -> Point:
        offset = self.water.height * (0.5 - POINT_LENGTH) - 11 * self.unit
        return self._halves[sea.right].centerx, self.water.centery + (
            -offset if sea.top else offset
        )

    def place(self, point: int) -> int:
        """The point itself, or the harbour on the side where it lies off the board."""
        return min(self.board.last + 1, max(0, point))

    def on_top(self, place: int) -> bool:
        return self.columns[place].centery < self.water.centery

    def along_point(self, place: int, share: float) -> Point:
        """From the edge of the board at 0 to the tip at 1."""
        column = self.columns[place]
        down = share if self.on_top(place) else 1 - share
        return column.centerx, column.y + column.height * down

    def triangle(self, point: int, inset: float = 0) -> list[Point]:
        x, y = self.along_point(point, 0)
        half = self.columns[point].width / 2 - inset
        tip = self.along_point(point, 1 - 7 * inset / self.columns[point].height)
        return [(x - half, y), (x + half, y), tip]

    def cove(self, place: int) -> Point:
        share = 0.2 if self.on_top(place) else 0.8
        return self.shore.centerx, self.water.y + self.water.height * share

    def marker(self, place: int, crowded: bool = False) -> Point:
        """Where a target's die is shown: beyond the tip, if ships reach that far."""
        if self.board.holds(place):
            return self.along_point(place, 1.08 if crowded else 0.92)
        x, y = self.cove(place)
        return x, y + 66 * self.unit * (1 if self.on_top(place) else -1)

    def moorings(self, point: int, count: int) -> list[tuple[Point, float]]:
        """Where each of the ships on a point stands, and how much smaller it is drawn."""
        shrink = (1, 1, 0.86, 0.76, 0.7, 0.64)[count - 1] if count <= 6 else 0.56
        scale, column = self.piece_scale * shrink, self.columns[point]
        room = column.height * 0.95 - 94 * scale
        # Ships are wider than points, so on every other point they stand further out.
        stagger = (56 if count == 1 else 24) * scale if point % 2 == 0 and count <= 2 else 0
        room -= stagger
        pitch = min(88 * scale, room / max(1, count - 1))
        inwards = 1 if self.on_top(point) else -1
        edge = column.y + 78 * scale if self.on_top(point) else column.bottom - 30 * scale
        first, step = edge + stagger * inwards, pitch * inwards
        sway = 0 if count <= 2 else column.width * (0.12 if count <= 4 else 0.2)
        x = min(self.water.right - 50 * scale, max(self.water.x + 50 * scale, column.centerx))
        return [((x + sway * (-1) ** i, first + step * i), shrink) for i in range(count)]

    def beach(self, seat: int) -> Point:
        """A seat's own place on the bar."""
        share = (0.395, 0.7, 0.26, 0.83, 0.125, 0.96)[seat - 1]
        return self.bar.centerx, self.water.y + self.water.height * share

    def faces_left(self, point: int, upwards: bool) -> bool:
        """Whether a ship on a point looks left when it is bound up the board, or down it."""
        return (self.harbours_right == (self.on_top(point) == self.on_top(1))) == upwards

    def route(self, start: Point, origin: int, to: int, end: Point) -> list[Point]:
        """A path that follows the track."""
        to = self.place(to)
        passed = range(origin, to, 1 if to > origin else -1)[1:]
        return smoothed([start, *(self.along_point(point, 0.72) for point in passed), end])

    def place_at(self, point: Point) -> int | None:
        reach = 2 * 14 * self.unit  # the markers overhang the tips
        hits = (
            place
            for place, rect in self.columns.items()
            if rect.inflate(0, reach).collidepoint(point)
        )
        return next(hits, None)
