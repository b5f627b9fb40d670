"""Where the spaces lie on the screen, as the board is written or turned towards a seat."""

from functools import cached_property
from itertools import islice
from math import dist, hypot, sqrt

from pygame import FRect, Vector2

from game.match.setup import Setup
from game.rules.flag.board import Board
from game.ui.paint.geometry import Point, around, shifted
from game.ui.table import woodwork
from game.ui.table.layout import GameLayout, Layout

# In the units of the looks.
PITCH = 100
CHIP_WIDTH, CHIP_DEPTH = 90, 66
ROUND_A_CHIP = FRect(-56, -88, 112, 140)
"""Room for its edge, and for a large pyramid on it."""
ROUND_A_FLAG = FRect(-65, -91, 130, 110)
CLOSEST, WIDEST = Vector2(1, 0.82), Vector2(1.16, 1)
"""How the plan is stretched. Seen from in front it is shallow, but it spreads to fill its case."""
LARGEST_UNIT = 1.5
SMALLEST_BADGE = 0.56


class FlagLayout(GameLayout):
    def __init__(self, setup: Setup, frame: Layout) -> None:
        super().__init__(setup, frame)
        assert isinstance(setup.board, Board)
        self.grid = setup.board.grid
        self.case = frame.board
        self.water = water = woodwork.inside_of(self.case)
        plan = _plan(setup.board, frame.facing)
        self.flags = {start.home: _flag_foot(plan[start.home]) for start in setup.board.starts}
        """For each home, how far to the right and down its flag stands."""

        closest = self._extent(plan, CLOSEST)
        self.unit = min(water.width / closest.width, water.height / closest.height, LARGEST_UNIT)
        """Layout units to one of a look's."""
        spare_width = water.width / self.unit - closest.width
        spare_height = water.height / self.unit - closest.height
        width, depth = (2 * max(place[axis] for place in plan.values()) for axis in (0, 1))
        self._stretch = stretch = Vector2(
            min(WIDEST.x, CLOSEST.x + spare_width / width),
            min(WIDEST.y, CLOSEST.y + spare_height / depth),
        )
        middle = self._extent(plan, stretch).center
        self.centres = {
            space: shifted(water.center, *(place.elementwise() * stretch - middle) * self.unit)
            for space, place in plan.items()
        }

    def _extent(self, plan: dict[int, Vector2], stretch: Vector2) -> FRect:
        seen = {space: place.elementwise() * stretch for space, place in plan.items()}
        first, *others = (ROUND_A_CHIP.move(at) for at in seen.values())
        flags = (ROUND_A_FLAG.move(seen[home]).move(foot) for home, foot in self.flags.items())
        return first.unionall([*others, *flags])

    @property
    def badge(self) -> float:
        """The size of a mark that must be read, however small the chips are."""
        return max(SMALLEST_BADGE, 0.85 * self.unit)

    @cached_property
    def open_water(self) -> list[Point]:
        """Some scattered places that are clear of the chips, and of the banks in the corners."""
        room, clear = self.water.inflate(-60, -30), 85 * self.unit
        corners = room.topleft, room.topright, room.bottomleft, room.bottomright
        scattered = (
            shifted(room.topleft, room.width * (i * 0.7549 % 1), room.height * (i * 0.5698 % 1))
            for i in range(200)
        )
        found = (
            place
            for place in scattered
            if all(dist(place, centre) > clear for centre in self.centres.values())
            and all(dist(place, corner) > 0.2 * min(room.size) for corner in corners)
        )
        return list(islice(found, 9))

    def near(self, space: int, right: float, down: float) -> Point:
        return shifted(self.centres[space], right * self.unit, down * self.unit)

    def offset(self, space: int, point: Point) -> Point:
        """The opposite of `near`."""
        x, y = self.centres[space]
        return (point[0] - x) / self.unit, (point[1] - y) / self.unit

    def face(self, space: int) -> FRect:
        return around(self.centres[space], CHIP_WIDTH * self.unit, CHIP_DEPTH * self.unit)

    def space_at(self, point: Point) -> int | None:
        """The water between chips belongs to the nearest, so that the arrow keys skip none."""
        if not self.water.collidepoint(point):
            return None

        def remoteness(space: int) -> float:
            right, down = self.offset(space, point)
            return hypot(right / self._stretch.x, down / self._stretch.y)

        nearest = min(self.centres, key=remoteness)
        return nearest if remoteness(nearest) < 0.6 * PITCH else None


def _plan(board: Board, facing: int) -> dict[int, Vector2]:
    """The spaces as seen from above, round the middle one."""
    places = ((space, *board.grid.place(space)) for space in board.grid.names)
    plan = {space: Vector2(right, down * sqrt(3) / 2) * PITCH for space, right, down in places}
    if not facing:
        return plan
    own = plan[board.home(facing)]
    from_rivals = sum((own - plan[start.home] for start in board.starts), Vector2())
    # At these angles the spaces fall into rows or into columns.
    angle = max(range(0, 360, 30), key=lambda angle: round(from_rivals.rotate(angle).y))
    return {space: round(place.rotate(angle), 3) for space, place in plan.items()}


def _flag_foot(home: Vector2) -> Point:
    """On the side away from the middle, where the flag hides least."""
    if abs(home.x) < 1:  # at a near or far corner, with a neighbour on each shoulder
        return (54, 60) if home.y > 0 else (40, -6)
    return 42 if home.x > 0 else -42, 24 if home.y > 1 else 6
