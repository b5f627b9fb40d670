"""What is lit on the board: the last move, the targets, a reach, a path, and dangers."""

from collections.abc import Iterator
from itertools import takewhile
from math import dist, pi, sin

from pygame import Vector2

from game.core.hexes import each
from game.match.setup import Setup
from game.rules.flag import events as on
from game.rules.flag.board import LARGE
from game.rules.flag.state import State
from game.ui.games.flag import backdrop, dangers
from game.ui.games.flag.layout import FlagLayout
from game.ui.motion import scene
from game.ui.motion.looks import emblem
from game.ui.motion.scene import Look, Sprite
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Point, along, around, between, length, oval, shifted, smoothed
from game.ui.table.view import View


class Lit(Look):
    """The face of a chip that a click would take."""

    bounds = (-60, -48, 120, 96)
    hovered: bool

    def paint(self, canvas: Canvas) -> None:
        canvas.oval_glow(around((0, 0), 90, 66), "#ffd45e", 9)
        edge = "#ffffff" if self.hovered else "#ffe9a8"
        canvas.polygon(oval((0, 0), 44, 32), theme.LIT[::-1], edge, 4 if self.hovered else 1.6)
        # Without colour, amber is as light as the stone, so this ring is what shows.
        canvas.line(oval((0, 0), 36, 25.5), "#5a2c08", 4.5)


class InReach(Look):
    """The face of a chip that the pyramid under the pointer could move to."""

    colour: str
    filled: bool
    """If not, it lies inside another mark."""

    def paint(self, canvas: Canvas) -> None:
        livery = theme.LIVERIES[self.colour]
        if self.filled:
            canvas.polygon(oval((0, 0), 44, 32), livery.mid, theme.INK, 1.6)
        ring = oval((0, 0), 39.5, 28) if self.filled else oval((0, 0), 34, 23)
        # The dark band tells a yellow player's reach from the amber of a target.
        canvas.line(ring, theme.WELL, 9)
        canvas.dots(ring, "#ffffff", 3.2, 13.4, None)


class ChipRing(Look):
    """A band round the face of a chip."""

    fill: theme.Gradient
    width: float

    def paint(self, canvas: Canvas) -> None:
        canvas.polygon(oval((0, 0), 42, 30.5), None, theme.INK, self.width + 2.2)
        canvas.polygon(oval((0, 0), 42, 30.5), None, self.fill, self.width)


class ChipBadge(Look):
    bounds = (-20, -20, 40, 40)
    icon: str
    fill: theme.Gradient = theme.GOLD
    ink: str = theme.INK

    def paint(self, canvas: Canvas) -> None:
        canvas.disc((0, 0), 18, self.fill, theme.KEYLINE, 2.2)
        canvas.icon(self.icon, (0, 0), 23, self.ink)


class Crosshairs(Look):
    """On a pyramid that somebody else could capture."""

    bounds = (-20, -20, 40, 40)

    def paint(self, canvas: Canvas) -> None:
        canvas.disc((0, 0), 18, theme.DANGER, theme.KEYLINE, 2.2)
        canvas.disc((0, 0), 9, None, theme.KEYLINE, 2.4)
        for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            canvas.line([(4 * x, 4 * y), (13 * x, 13 * y)], theme.KEYLINE, 2.4)


ALARM = ChipBadge("warning", theme.DANGER, theme.KEYLINE)


def path(layout: FlagLayout, state: State, origin: int, to: int) -> list[Point]:
    """The way that a pyramid goes: round whatever is in a large one's way, or else straight."""
    spaces = [origin, to]
    if origin & state.sizes[LARGE - 1]:
        spaces = layout.grid.route(origin, to, state.spaces & ~state.occupied)
    return [layout.centres[space] for space in spaces]


def jump_height(layout: FlagLayout, state: State, origin: int, to: int) -> float:
    """0 for a move that stays on the ground."""
    if origin & state.sizes[LARGE - 1] or to & layout.grid.neighbours[origin]:
        return 0
    return 40 * layout.unit + 0.14 * dist(layout.centres[origin], layout.centres[to])


def _trail(layout: FlagLayout, state: State, origin: int, to: int) -> list[Point]:
    points = path(layout, state, origin, to)
    if height := jump_height(layout, state, origin, to):
        return [
            shifted(between(points[0], points[-1], i / 16), 0, -height * sin(pi * i / 16))
            for i in range(17)
        ]
    return smoothed(points, 2)


def paint_last_turn(canvas: Canvas, layout: FlagLayout, setup: Setup, view: View[State]) -> None:
    unit, since = layout.unit, view.state.turn - (view.phase == "move")
    for step in takewhile(lambda step: step.before.state.turn >= since, view.moment.steps_back()):
        match step.events[0]:
            case on.Moved(pyramid, origin, to):
                colour = setup.player(pyramid.seat).colour
                livery, start = theme.LIVERIES[colour], layout.centres[origin]
                _ring(canvas, layout, to, ChipRing((livery.light, livery.mid), 4))
                trail = _trail(layout, step.before.state, origin, to)
                canvas.dots(trail, livery.light, 3.6 * unit, 13 * unit, livery.dark)
                canvas.disc(start, 15 * unit, livery.mid, theme.KEYLINE, 1.4)
                canvas.picture(emblem(colour), around(start, 19 * unit))
            case on.Promoted(pyramid, space):
                livery = theme.LIVERIES[setup.player(pyramid.seat).colour]
                _ring(canvas, layout, space, ChipRing((livery.light, livery.mid), 4))
            case on.SpaceRemoved(seat, space):
                colour = theme.LIVERIES[setup.player(seat).colour].text
                rim = oval(layout.near(space, 0, 8), 37 * unit, 26 * unit)
                canvas.dots(rim, colour, 2.4 * unit, 12 * unit, None)


def paint_targets(canvas: Canvas, layout: FlagLayout, view: View[State]) -> None:
    for space, look in _lights(layout, view):
        _ring(canvas, layout, space, look)
        # An arrow's head lies on the space that a move is aimed at.
        aimed = space == view.hover and view.phase == "move"
        if isinstance(look, Lit) and not (aimed or space & view.state.occupied):
            _name_again(canvas, layout, space, theme.INK)


def _pointed_at(view: View[State]) -> tuple[int, int] | None:
    """The space and seat of the pyramid whose reach is shown. A picked one has its targets lit."""
    space = view.hover
    # After a capture the pointer is still on the captor, whose reach would hide what can go.
    if not isinstance(space, int) or space == view.picked or view.phase == "remove":
        return None
    pyramid = view.state.pyramid_on(space)
    return (space, pyramid.seat) if pyramid else None


def paint_reach(canvas: Canvas, layout: FlagLayout, setup: Setup, view: View[State]) -> None:
    if not (pointed := _pointed_at(view)):
        return
    origin, seat = pointed
    colour = setup.player(seat).colour
    if origin not in view.sources and not view.offer_at(origin):  # those are ringed already
        _ring(canvas, layout, origin, ChipRing(("#ffffff", theme.LIVERIES[colour].light), 6))
    for space in each(dangers.reach(view.moment, origin)):
        offered = view.offer_at(space) is not None
        _ring(canvas, layout, space, InReach(colour, filled=not offered))
        if not (offered or space & view.state.occupied):
            _name_again(canvas, layout, space, theme.LIVERIES[colour].mark)


def _name_again(canvas: Canvas, layout: FlagLayout, space: int, colour: str) -> None:
    """Over a mark that has covered the chip's own name."""
    with canvas.unwritten():
        backdrop.paint_name(canvas, layout, space, colour)


def _lights(layout: FlagLayout, view: View[State]) -> Iterator[tuple[int, Look]]:
    for space in layout.centres:
        hovered = space == view.hover
        if view.offer_at(space):
            # Nearly every space can be removed, and a board of solid amber would hide the game.
            calm = view.phase == "remove" and not hovered
            yield space, ChipRing(theme.GOLD, 4) if calm else Lit(hovered)
        elif space == view.picked:
            yield space, ChipRing(("#ffffff", theme.KEYLINE), 7)
        elif space in view.sources and (hovered or view.picked is None):
            yield space, ChipRing(theme.GOLD, 6 if hovered else 3)


def _ring(canvas: Canvas, layout: FlagLayout, space: int, look: Look) -> None:
    scene.draw(canvas, [Sprite(look, layout.centres[space], layout.unit)])


def paint_dangers(canvas: Canvas, layout: FlagLayout, view: View[State]) -> None:
    for seat, attackers in dangers.threats(view).items():
        home = view.state.board.home(seat)
        for space in each(home | attackers):
            _ring(canvas, layout, space, ChipRing(("#ff7a62", "#d8281e"), 6))


def paint_hints(canvas: Canvas, layout: FlagLayout, setup: Setup, view: View[State]) -> None:
    state, unit = view.state, layout.unit
    picked, hover = view.picked, view.hover
    if isinstance(picked, int) and isinstance(hover, int) and view.offer_at(hover):
        _paint_arrow(canvas, _trail(layout, state, picked, hover), unit)
    badges = [
        Sprite(look, layout.near(space, 30, 16), layout.badge)
        for space, look in _badges(setup, view).items()
    ]
    for seat in dangers.threats(view):
        at = layout.near(state.board.home(seat), -26, 26)
        badges.append(Sprite(ALARM, at, 1.15 * layout.badge))
    scene.draw(canvas, badges)


def _badges(setup: Setup, view: View[State]) -> dict[int, Look]:
    state = view.state
    # Once a pyramid is picked, gold is kept for what that one can take.
    movers = state.sides[state.seat - 1] if view.phase == "move" and view.picked is None else 0
    found: dict[int, Look] = {
        space: ChipBadge("close") if captors & movers else Crosshairs()
        for space, captors in dangers.risks(view).items()
    }
    if pointed := _pointed_at(view):
        # A pyramid hides most of its chip, and so the mark of the reach.
        origin, seat = pointed
        livery = theme.LIVERIES[setup.player(seat).colour]
        prey = each(dangers.reach(view.moment, origin) & state.occupied)
        found |= dict.fromkeys(prey, ChipBadge("close", (livery.mid, livery.mid), livery.mark))
    for offer in view.offers if view.phase == "move" else ():
        if isinstance(offer.target, int) and (icon := _icon(state, offer.target)):
            found[offer.target] = ChipBadge(icon)
    return found


def _paint_arrow(canvas: Canvas, trail: list[Point], unit: float) -> None:
    whole = length(trail)
    if not whole:
        return
    # It starts clear of the pyramid's pips, and its shaft ends inside its head.
    start, end = 30 * unit / whole, 1 - 16 * unit / whole
    shaft = [along(trail, start + (end - start) * i / 24) for i in range(25)]
    tip, neck = Vector2(trail[-1]), Vector2(shaft[-1])
    barb = (tip - neck).rotate(90) * 0.7
    head = [(corner.x, corner.y) for corner in (tip, neck + barb, neck - barb)]
    canvas.line(shaft, theme.INK, 9 * unit)
    canvas.polygon(head, "#ffffff", theme.INK, 2 * unit)
    canvas.line(shaft, "#ffffff", 5 * unit)


def _icon(state: State, target: int) -> str:
    """What acting on a target does besides moving: promoting, winning or capturing."""
    if target & state.sides[state.seat - 1]:
        return "plus"
    if state.board.whose_home(target) not in (None, state.seat):
        return "flag"
    return "close" if target & state.occupied else ""
