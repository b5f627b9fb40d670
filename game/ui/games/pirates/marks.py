"""What is lit on the chart: the last move, the targets, and their odds."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import groupby

from game.core.language import _
from game.match.setup import Setup
from game.rules.pirates import events as on
from game.rules.pirates.shipping import sinking_odds
from game.rules.pirates.state import State
from game.ui import widgets
from game.ui.games.pirates import backdrop
from game.ui.games.pirates.layout import PiratesLayout
from game.ui.games.pirates.spots import DICE
from game.ui.games.pirates.words import percent
from game.ui.motion.looks import emblem
from game.ui.motion.scene import Sprite
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Point, along, around, between, curve, length, shifted
from game.ui.table.offers import Move
from game.ui.table.view import View

ODDS = "pirates.odds"


def paint_wake(canvas: Canvas, layout: PiratesLayout, setup: Setup, view: View[State]) -> None:
    """The moves of the last pirate to have sailed, as a trail in their colour."""
    last_turn = next((moves for moves in _turns_back(view) if moves), None)
    if not last_turn:
        return
    colour = setup.player(last_turn[0].seat).colour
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


def paint_targets(canvas: Canvas, layout: PiratesLayout, view: View[State], ship: Sprite) -> None:
    for place in _targets(view):
        edge = "#ffffff" if place == view.hover else "#ffe9a8"
        if layout.board.holds(place):
            outline = layout.triangle(place, 0.5)
            canvas.polygon_glow(outline, "#ffd45e", 9)
            fill = backdrop.towards_tip(theme.LIT, layout, place)
            canvas.polygon(outline, fill, edge, 2.5 if place == view.hover else 1.2)
        else:
            cove = around(shifted(layout.cove(place), 0, 4), 84 * layout.unit, 92 * layout.unit)
            canvas.glow(cove, "#ffd45e", 10, 22)
            canvas.box(cove, theme.LIT[::-1], 22, edge, 2)
            backdrop.paint_chest(canvas, layout, place, "common/chest-open")
    for place in _targets(view):
        canvas.dots(
            _course(layout, view.state, ship.at, place),
            radius=2.9 * layout.unit,
            pitch=10 * layout.unit,
        )
    ring = around(shifted(ship.at, 0, 7 * ship.size), 104 * ship.size, 50 * ship.size)
    canvas.oval_glow(ring, "#ffd45e", 6)


def paint_hints(canvas: Canvas, layout: PiratesLayout, view: View[State]) -> None:
    state, unit = view.state, layout.unit
    if view.offer_at(DICE):
        widgets.dice_cup(canvas, layout.near_middle, 31 * unit, view.hover == DICE)
    if not (view.live and view.phase == "sail"):
        return
    targets = _targets(view)
    for place, face in targets.items():
        at, crowded = _marker(layout, state, place), _crowded(state, place)
        canvas.disc(at, (17 if place == view.hover else 15) * unit, theme.GOLD, theme.KEYLINE, 2)
        canvas.text(str(face), theme.NUMBER.sized(20 * unit).tinted(theme.INK), at, "centre")
        if ODDS in view.switches:
            upwards = (layout.on_top(place) != crowded) == layout.board.holds(place)
            odds = sinking_odds(state, place) if layout.board.holds(place) else Fraction(0)
            _paint_odds(
                canvas,
                shifted(at, 0, 32 * unit * (-1 if upwards else 1)),
                odds,
            )
    for place in barred(view):
        canvas.disc(_marker(layout, state, place), 13 * unit, theme.DANGER, theme.KEYLINE, 1.5)
        canvas.icon("blocked", _marker(layout, state, place), 16 * unit, theme.KEYLINE)


def barred(view: View[State]) -> list[int]:
    """The points that a die would reach, but that the rules do not offer."""
    state = view.state
    reached = {state.mover.point + way * face for face in state.dice for way in (1, -1)}
    return sorted(each for each in reached if state.board.holds(each) and not view.offer_at(each))


def _crowded(state: State, place: int) -> bool:
    ships = sum(ship.point == place for ship in state.ships) + len(state.seats_on(place))
    return state.board.holds(place) and ships > 1


def _marker(layout: PiratesLayout, state: State, place: int) -> Point:
    return layout.marker(place, _crowded(state, place))


def _targets(view: View[State]) -> dict[int, int]:
    """Each place on offer, with the die that reaches it."""
    return {
        offer.target: abs(int(offer.command.actions[0].split()[1]))
        for offer in reversed(view.offers)
        if isinstance(offer.target, int) and isinstance(offer.command, Move)
    }


def _course(layout: PiratesLayout, state: State, ship: Point, place: int) -> list[Point]:
    end = _marker(layout, state, place)
    x, y = between(ship, end, 0.5)
    if layout.on_top(place) == layout.on_top(state.mover.point):
        # The farther target gets the wider bow, so that the two trails stay apart.
        farther = abs(place - state.mover.point) > min(state.dice)
        bow = (70 if farther else -10) * layout.unit
        pull = x, end[1] + (bow if layout.on_top(place) else -bow)
    else:
        pull = x + 60 * layout.unit * (-1 if layout.harbours_right else 1), y
    path = curve(ship, pull, end)
    skip = min(0.5, 30 * layout.unit / length(path))
    return [along(path, skip + (1 - skip) * i / 12) for i in range(13)]


def _paint_odds(canvas: Canvas, at: Point, odds: Fraction) -> None:
    colour = theme.BAD if odds else theme.GOOD
    canvas.box(around(at, 52, 30 if odds else 22), theme.WELL, 11, colour, 1.2)
    style = theme.NUMBER.sized(14).tinted(colour)
    if odds:
        canvas.text(percent(odds), style, shifted(at, 0, -5), "centre", 46)
        canvas.text(
            _("risk"), theme.STRONG.sized(12).tinted(colour), shifted(at, 0, 7), "centre", 44
        )
    else:
        canvas.text(_("Safe"), style, at, "centre", 46)
