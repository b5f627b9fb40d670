"""What is lit on the chart: the last move, the targets, and the routes to them."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from pygame import FRect

from game.match.setup import Setup
from game.rules.pirates import events as on
from game.rules.pirates.passages import Passage
from game.rules.pirates.sailing import courses
from game.rules.pirates.state import SAND_BAR, State
from game.ui import widgets
from game.ui.games.pirates import backdrop, buoys
from game.ui.games.pirates.helm import Buoy, Helm
from game.ui.games.pirates.layout import PiratesLayout
from game.ui.games.pirates.odds import ODDS
from game.ui.games.pirates.spots import DICE
from game.ui.motion.looks import emblem
from game.ui.motion.scene import Sprite
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Point, around, between, curve, shifted
from game.ui.table.view import View

GLOW, OUTLINE = "#ffd45e", "#ffcf55"
HOLLOW: theme.Gradient = ("#0d3347", "#17607a")


def paint_wake(canvas: Canvas, layout: PiratesLayout, setup: Setup, view: View[State]) -> None:
    """The moves of the last pirate to have sailed, as a trail in their colour."""
    last_turn = next((moves for moves in _turns_back(view) if moves), None)
    if not last_turn:
        return
    latest = last_turn[0]
    left_at = latest.to if layout.board.holds(latest.to) else SAND_BAR
    if view.state.pirates[latest.seat - 1].point != left_at:  # it would lead to no ship
        return
    colour = setup.player(latest.seat).colour
    livery = theme.LIVERIES[colour]
    for move in last_turn:
        start = layout.along_point(move.origin, 0.62)
        to = layout.place(move.to)
        end = layout.along_point(to, 0.5) if layout.board.holds(to) else layout.cove(to)
        canvas.dots(layout.route(start, move.origin, to, end), livery.light, 2.6, 9, livery.dark)
        canvas.disc(start, 9 * layout.unit, livery.mid, theme.KEYLINE, 1.2)
        canvas.picture(emblem(colour), around(start, 12 * layout.unit))


def _turns_back(view: View[State]) -> Iterator[list[on.PirateSailed | on.BoreOff]]:
    """The moves of each turn, latest first."""
    for _turn, steps in groupby(view.moment.steps_back(), lambda step: step.before.state.turn):
        events = (event for step in steps for event in step.events)
        yield [event for event in events if isinstance(event, on.PirateSailed | on.BoreOff)]


def paint_targets(
    canvas: Canvas, layout: PiratesLayout, view: View[State], helm: Helm, ship: Sprite
) -> None:
    """A place is gold if a click on it ends the turn, and only outlined if a die is then left."""
    afloat = helm.buoys(view.moment)
    pointed = pointed_at(view, helm)
    for place in dict.fromkeys(buoy.place for buoy in afloat):
        if view.offer_at(place):
            solid = next(buoy for buoy in afloat if buoy.place == place).passage.ends_turn
            hovered = any(buoy.place == place for buoy in pointed)
            _light(canvas, layout, place, solid, hovered)
    places = dict(buoys.laid_out(layout, afloat))
    # Two dice have too many routes to show at once.
    few = len(view.state.dice) == 1 or helm.asking(view.moment) is not None
    for buoy in pointed or (afloat if few else []):
        _paint_route(canvas, layout, view.state, ship.at, buoy, places[buoy], bool(pointed))
    ring = around(shifted(ship.at, 0, 7 * ship.size), 104 * ship.size, 50 * ship.size)
    canvas.oval_glow(ring, GLOW, 6)


def pointed_at(view: View[State], helm: Helm) -> list[Buoy]:
    """The buoy under the pointer, or all those of a fork."""
    afloat = helm.buoys(view.moment) if view.offer_at(view.hover) else []
    own = [buoy for buoy in afloat if buoy.spot == view.hover]
    return own or [buoy for buoy in afloat if buoy.place == view.hover]


def _light(canvas: Canvas, layout: PiratesLayout, place: int, solid: bool, hovered: bool) -> None:
    edge = "#ffffff" if hovered else "#ffe9a8" if solid else OUTLINE
    if not layout.board.holds(place):
        cove = around(shifted(layout.cove(place), 0, 4), 84 * layout.unit, 92 * layout.unit)
        canvas.glow(cove, GLOW, 10, 22 * layout.unit)
        canvas.box(cove, theme.LIT[::-1], 22 * layout.unit, edge, 2)
        backdrop.paint_chest(canvas, layout, place, "common/chest-open")
    elif solid:
        outline, fill = layout.triangle(place, 0.5), backdrop.towards_tip(theme.LIT, layout, place)
        canvas.polygon_glow(outline, GLOW, 9)
        canvas.polygon(outline, fill, edge, 2.5 if hovered else 1.2)
    else:
        fill = backdrop.towards_tip(HOLLOW, layout, place)
        canvas.polygon(layout.triangle(place, 1), fill, edge, 3)


def _paint_route(
    canvas: Canvas,
    layout: PiratesLayout,
    state: State,
    ship: Point,
    buoy: Buoy,
    rect: FRect,
    bold: bool,
) -> None:
    ends = [
        (stop, rect.center if stop == buoy.place else layout.buoy_places(stop, 1)[0].center)
        for stop in buoy.passage.stops
    ]
    radius = max(2.1, 2.7 * layout.unit) * (1.25 if bold else 1)
    for leg, (start, end) in enumerate(pairwise([(state.mover.point, ship), *ends])):
        path = _leg(layout, start, end, _bow(state, buoy.passage, leg))
        canvas.dots(path, "#ffffff" if bold else theme.KEYLINE, radius, 3.5 * radius)


def _bow(state: State, passage: Passage, leg: int) -> float:
    """How far a trail bends towards the middle. They differ, so that the trails stay apart."""
    if leg:
        return -50
    return 50 if abs(passage.courses[0]) > min(state.dice) else -60


def _leg(
    layout: PiratesLayout, start: tuple[int, Point], end: tuple[int, Point], bow: float
) -> list[Point]:
    (origin, source), (to, target) = start, end
    x, y = between(source, target, 0.5)
    if layout.on_top(to) == layout.on_top(origin):
        pull = x, target[1] + bow * layout.unit * (1 if layout.on_top(to) else -1)
    else:
        pull = x + 40 * layout.unit * (-1 if layout.harbours_right else 1), y
    return curve(source, pull, target)


def paint_hints(
    canvas: Canvas, layout: PiratesLayout, setup: Setup, view: View[State], helm: Helm
) -> None:
    if view.offer_at(DICE):
        widgets.dice_cup(canvas, layout.near_middle, 31 * layout.unit, view.hover == DICE)
    if not (view.offers and view.phase == "sail"):
        return
    afloat, pointed = helm.buoys(view.moment), pointed_at(view, helm)
    steps = {buoy.passage.stops[0] for buoy in pointed if buoy.passage.both_dice}
    for buoy, rect in buoys.laid_out(layout, afloat):
        lit = buoy in pointed or (buoy.spot in steps and not buoy.passage.both_dice)
        buoys.paint(canvas, setup, buoy.passage, rect, lit, ODDS in view.switches)
    if (fork := helm.asking(view.moment)) is not None:
        _paint_sign(canvas, layout, fork, "flag", theme.RAISED)
        return
    for place in set(barred(view.state)) - {buoy.place for buoy in afloat}:
        _paint_sign(canvas, layout, place, "blocked", theme.DANGER)


def _paint_sign(
    canvas: Canvas, layout: PiratesLayout, place: int, icon: str, fill: theme.Gradient
) -> None:
    (rect,) = layout.buoy_places(place, 1)
    side = min(rect.size) * 0.76
    canvas.disc(rect.center, side / 2, fill, theme.KEYLINE, 1.5)
    canvas.icon(icon, rect.center, side * 0.62, theme.KEYLINE)


def barred(state: State) -> list[int]:
    """The points that a die would reach, but that the rules do not offer."""
    refused = {way * face for face in state.dice for way in (1, -1)} - set(courses(state))
    return sorted(filter(state.board.holds, (state.mover.point + each for each in refused)))
