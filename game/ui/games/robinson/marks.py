"""What is lit on the field: moves and attacks."""

from collections.abc import Iterable
from itertools import takewhile

from pygame import FRect

from game.core.grid import Square
from game.rules.robinson import events as on
from game.rules.robinson import hand, raid
from game.rules.robinson.hand import Attack
from game.rules.robinson.state import State
from game.ui.games.robinson.layout import RobinsonLayout
from game.ui.games.robinson.previews import openings
from game.ui.games.robinson.spots import Held
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Point, around, shifted
from game.ui.table.offers import Spot
from game.ui.table.view import View


def paint(canvas: Canvas, layout: RobinsonLayout, view: View[State]) -> None:
    state = view.state
    _paint_tracks(canvas, layout, view)
    lit = {offer.target for offer in view.offers}
    if view.picked is None and view.phase == "attack":
        lit.update(view.sources)
    # Any marcher can be stopped, but only a captor needs to be.
    urgent = raid.captors(state) if view.phase == "climb" else state.raiders()
    for square in sorted(spot for spot in lit if isinstance(spot, Square)):
        cell = layout.squares.cell(square)
        if square == view.hover or square in urgent:
            _paint_lit(canvas, cell, strong=square == view.hover)
        else:
            _paint_open(canvas, cell, empty=square not in state.pirates)
    if view.picked is not None and not isinstance(view.picked, Held):
        rect = layout.rect_of(state, view.picked).inflate(-3, -3)
        canvas.glow(rect, "#ffffffb0", 6, 10)
        canvas.box(rect, "#fff3d070", 10, "#ffffff", 2.5)


def paint_hints(canvas: Canvas, layout: RobinsonLayout, view: View[State]) -> None:
    if view.phase == "move" and isinstance(view.picked, Square):
        for offer in view.offers:
            assert isinstance(offer.target, Square)
            opened = openings(view.state, view.picked, offer.target)
            if offer.target == view.hover:
                _paint_sights(canvas, layout, opened)
            if count := len({attack.target for attack in opened}):
                at = shifted(layout.squares.centre(offer.target), 0, -layout.side * 0.1)
                _paint_count(canvas, at, count, min(1, max(0.7, layout.side / 60)))
    if view.phase == "attack" and view.live:
        _paint_sights(canvas, layout, _in_focus(view))


def _in_focus(view: View[State]) -> list[Attack]:
    """The attacks that involve what is picked, narrowed to what is hovered."""
    attacks = list(hand.possible_attacks(view.state))

    def involving(spot: Spot, among: list[Attack]) -> list[Attack]:
        name = spot.name if isinstance(spot, Held) else None
        return [each for each in among if each.card.name == name or each.target == spot]

    if view.picked is None:
        return involving(view.hover, attacks)
    picked = involving(view.picked, attacks)
    return involving(view.hover, picked) or picked


def _paint_lit(canvas: Canvas, cell: FRect, strong: bool) -> None:
    rect = cell.inflate(-4, -4)
    canvas.glow(rect, "#ffd45ec0", 6, 8)
    canvas.box(rect, theme.LIT[:0:-1], 8, "#ffffff" if strong else "#9a6a24", 2.5 if strong else 1)


def _paint_open(canvas: Canvas, cell: FRect, empty: bool) -> None:
    canvas.box(cell.inflate(-3, -3), None, 9, "#5a3a0c", 5)
    canvas.box(cell.inflate(-5, -5), None, 8, theme.LIT[:0:-1], 3)
    if empty:
        canvas.disc(cell.center, cell.width * 0.13, theme.GOLD, "#5a3a0c")


def _paint_tracks(canvas: Canvas, layout: RobinsonLayout, view: View[State]) -> None:
    """The family's footprints, until their moves are over."""
    events = view.moment.events_back()
    for event in takewhile(lambda each: isinstance(each, on.MemberMoved), events):
        assert isinstance(event, on.MemberMoved)
        path = [layout.squares.centre(square) for square in event.path]
        canvas.dots(path, theme.KEYLINE, 2.4, 9, None)
        canvas.disc(path[0], 5, None, theme.KEYLINE, 2)


def _paint_sights(canvas: Canvas, layout: RobinsonLayout, attacks: Iterable[Attack]) -> None:
    for origin, target in sorted({(each.origin, each.target) for each in attacks}):
        start, end = layout.squares.centre(origin), layout.squares.centre(target)
        canvas.dots([start, end], "#ffe08a", 3, 10)
        canvas.disc(start, 6, theme.GOLD, theme.INK)
        canvas.disc(end, layout.side * 0.26 + 1, None, theme.INK, 5)
        canvas.disc(end, layout.side * 0.26, None, "#ffe08a", 3)


def _paint_count(canvas: Canvas, at: Point, count: int, size: float) -> None:
    """A gun sight with the number of pirates in range."""
    for across, down in ((34, 3), (3, 34)):
        canvas.box(around(at, across * size, down * size), theme.INK, 1)
    canvas.disc(at, 12 * size, theme.WELL, theme.KEYLINE, 1.5)
    canvas.text(str(count), theme.NUMBER.sized(16 * size), at, "centre")
