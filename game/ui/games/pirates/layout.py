"""Where everything lies on the sea chart."""

from pygame import FRect

from game.match.setup import Setup
from game.rules.pirates.board import Board, Sea
from game.ui.paint.geometry import Point, around, smoothed
from game.ui.table.layout import GameLayout, Layout
from game.ui.table.woodwork import inside_of
from game.ui.widgets.layout import columns

MARGIN_ACROSS, MARGIN_DOWN = 13, 30
SHIP_TO_POINT = 1 / 84
"""A ship's size for each unit of a point's width: it is about half as wide again."""
BEACH = (0.345, 0.655, 0.21, 0.79, 0.075, 0.925)
"""How far down the bar each seat's ship lies, clear of the palms in the middle."""


class PiratesLayout(GameLayout):
    """Places are the points, with 0 and `last + 1` for the harbours beyond the two ends."""

    def __init__(self, setup: Setup, frame: Layout) -> None:
        super().__init__(setup, frame)
        assert isinstance(setup.board, Board)
        self.board = board = setup.board
        self.case = frame.board
        self.water = water = inside_of(self.case).inflate(-2 * MARGIN_ACROSS, -2 * MARGIN_DOWN)
        self.unit = min(water.width / 860, water.height / 560)
        self.lettering = min(1.2, max(0.78, self.unit))
        """The scale of whatever must be read. It shrinks less than the board."""
        self._buoy_height = 39 * self.lettering
        self._lane_length = water.height / 2 - max(34 * self.unit, water.height * 0.06)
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
        narrowest = min(self.columns[sea.points[0]].width for sea in board.seas)
        self.ship_size = min(narrowest * SHIP_TO_POINT, self.columns[1].height / 290)
        self.beached_size = min(self.bar.width / 145, water.height * 0.135 / 144)

    def _add_sea(self, sea: Sea) -> None:
        # The track runs away from the harbours in the first two seas, and back in the others.
        leftwards = self.harbours_right == (sea in self.board.seas[:2])
        cells = columns(self._row(self._halves[sea.right], sea.top), len(sea.points))
        self.columns |= zip(sea.points, cells[::-1] if leftwards else cells, strict=True)

    def _row(self, rect: FRect, top: bool) -> FRect:
        height = self._lane_length - self._buoy_height
        return FRect(rect.x, rect.y if top else rect.bottom - height, rect.width, height)

    @property
    def near_middle(self) -> Point:
        """The open water in the half by the harbours, where the dice fall."""
        return self._halves[self.harbours_right].center

    @property
    def far_middle(self) -> Point:
        return self._halves[not self.harbours_right].center

    def open_water(self) -> list[Point]:
        """Places between the two rows of points, clear of the dice and the compass."""
        spread = ((-0.4, -20), (0.28, 16), (-0.27, 24), (0.41, -14))
        return [
            (half.centerx + across * half.width, half.centery + down * self.unit)
            for half in self._halves
            for across, down in spread
        ]

    def nameplate(self, sea: Sea) -> FRect:
        """The room for a sea's name. It is on the case, where no piece or route can cover it."""
        half = self._halves[sea.right]
        return self._plate(half.centerx, half.width - 56, sea.top)

    def bar_plate(self, top: bool) -> FRect:
        return self._plate(self.bar.centerx, self.bar.width + 50, top)

    def _plate(self, x: float, width: float, top: bool) -> FRect:
        return around((x, self.case.top + 9.5 if top else self.case.bottom - 9.5), width, 21)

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
        return self.along_point(place, 0.54)

    def lane(self, place: int) -> FRect:
        """A place's column, and the water beyond it in which its buoy floats."""
        column = self.columns[place]
        top = column.top if self.on_top(place) else column.bottom - self._lane_length
        return FRect(column.x, top, column.width, self._lane_length)

    def anchorage(self, point: int) -> FRect:
        """The water within which a point's ships must keep."""
        half = self._halves[self.columns[point].centerx > self.bar.centerx]
        return half.inflate(14 * self.unit, 0).clip(self.water)

    def buoy_places(self, place: int, count: int) -> list[FRect]:
        """The first is just beyond a point's tip. The rest leave the point's middle uncovered."""
        lane, way = self.lane(place), 1 if self.on_top(place) else -1
        tip = lane.bottom if self.on_top(place) else lane.top
        if count > 1 and not self.board.holds(place):
            tip = self.water.centery  # no dice fall there, and the harbour's sign stays in view
        pitch = min(self._buoy_height + 1, (abs(tip - self.columns[place].centery) - 2) / count)
        width = min(lane.width - 2, 52 * self.lettering)
        return [
            around((lane.centerx, tip - way * pitch * (i + 0.5)), width, pitch - 1)
            for i in range(count)
        ]

    def beach(self, seat: int) -> Point:
        """A seat's own place on the bar."""
        middle = self.water.y + self.water.height * BEACH[seat - 1]
        return self.bar.centerx, middle + 41 * self.beached_size

    def faces_left(self, point: int, upwards: bool) -> bool:
        """Whether a ship on a point looks left when it is bound up the board, or down it."""
        return (self.harbours_right == (self.on_top(point) == self.on_top(1))) == upwards

    def route(self, start: Point, origin: int, to: int, end: Point) -> list[Point]:
        """A path that follows the track."""
        to = self.place(to)
        passed = range(origin, to, 1 if to > origin else -1)[1:]
        return smoothed([start, *(self.along_point(point, 0.72) for point in passed), end])

    def place_at(self, point: Point) -> int | None:
        return next((each for each in self.columns if self.lane(each).collidepoint(point)), None)
