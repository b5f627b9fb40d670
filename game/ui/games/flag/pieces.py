"""The pyramids and flags, and the scene that a position makes of them."""

from collections.abc import Hashable

from game.core.hexes import each
from game.match.moment import Moment
from game.match.setup import Setup
from game.rules.flag import events as on
from game.rules.flag.board import LARGE, MEDIUM, SMALL
from game.rules.flag.state import Pyramid, State
from game.ui.games.flag.layout import FlagLayout
from game.ui.motion.looks import emblem
from game.ui.motion.scene import Look, Scene, Sprite, draw
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Point, around

SCALES = {SMALL: 0.57, MEDIUM: 0.79, LARGE: 1.04}
# Of the sprite, before it is scaled.
APEX, FOOT, HALF_WIDTH = -76, 22, 39


class Glass(Look):
    """A pyramid, with its pips and its crew's emblem."""

    bounds = (-54, -86, 116, 128)
    colour: str
    size: int
    standing: bool = True

    def paint(self, canvas: Canvas) -> None:
        livery, scale = theme.LIVERIES[self.colour], SCALES[self.size]
        if self.standing:
            canvas.oval_glow(around((6 * scale, 9 * scale), 78 * scale, 38 * scale), "#06121a90", 6)
            # The light that comes through it.
            pool = around((18 * scale, 17 * scale), 44 * scale, 20 * scale)
            canvas.oval_glow(pool, f"{livery.light}b0", 6)
        body = around((0, -26.5 * scale), 84 * scale, 107 * scale)
        canvas.picture(Art("flag/pyramid", self.colour), body)
        canvas.picture(emblem(self.colour), around((-4.5 * scale, -15 * scale), 8 + 15 * scale))
        for pip in range(self.size):
            along = (pip - (self.size - 1) / 2) * 12
            at = -7.5 * scale + along, 8.5 * scale + along * 0.16
            canvas.disc(at, 4.6, theme.KEYLINE, theme.INK, 1.2)


class Flag(Look):
    bounds = (-64, -88, 128, 98)
    colour: str
    flies_left: bool

    def paint(self, canvas: Canvas) -> None:
        canvas.picture(Art("flag/flag", self.colour, flipped=self.flies_left), keyline=1.4)
        canvas.picture(emblem(self.colour), around((-23 if self.flies_left else 23, -55), 21))


class FlagBearer(Look):
    """A large pyramid in front of its flag."""

    colour: str

    def paint(self, canvas: Canvas) -> None:
        flag = Sprite(Flag(self.colour, flies_left=False), (-3, 21), 0.8)
        draw(canvas, [flag, Sprite(Glass(self.colour, LARGE, standing=False), (-16, 27), 0.74)])


def flag_key(seat: int) -> Hashable:
    return "flag", seat


def keys(moment: Moment[State]) -> dict[int, Hashable]:
    """Each pyramid is known by the space it started on, so that an undone move glides back."""
    starts = {space: space for space in each(moment.state.occupied)}
    for event in moment.events_back():
        if isinstance(event, on.Moved) and event.to in starts:
            starts[event.origin] = starts.pop(event.to)
    return {space: start for start, space in starts.items()}


def glass(setup: Setup, pyramid: Pyramid, standing: bool = True) -> Glass:
    return Glass(setup.player(pyramid.seat).colour, pyramid.size, standing)


def scene(layout: FlagLayout, setup: Setup, moment: Moment[State]) -> Scene:
    state = moment.state
    sprites: Scene = {}
    for space, key in keys(moment).items():
        if pyramid := state.pyramid_on(space):
            sprites[key] = Sprite(glass(setup, pyramid), layout.centres[space], layout.unit)
    for seat in setup.seats:
        home = state.board.home(seat)
        if home & state.spaces:
            (right, down), holder = layout.flags[home], state.pyramid_on(home)
            # Once it is taken, it flies its captor's colours.
            look = Flag(setup.player(holder.seat if holder else seat).colour, right < 0)
            sprites[flag_key(seat)] = Sprite(look, layout.near(home, right, down), layout.unit, z=1)
    return sprites


def pyramid_at(layout: FlagLayout, state: State, point: Point) -> int | None:
    """The space of the foremost pyramid whose picture covers a point."""
    for space in sorted(each(state.occupied), key=lambda space: -layout.centres[space][1]):
        pyramid = state.pyramid_on(space)
        assert pyramid
        right, down = (part / SCALES[pyramid.size] for part in layout.offset(space, point))
        if down < FOOT and abs(right) < min(HALF_WIDTH, (down - APEX) * 0.5):
            return space
    return None
