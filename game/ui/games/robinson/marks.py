"""What is lit on the field: danger, marches, moves and attacks."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from pygame import FRect, Vector2

from game.core.grid import Square
from game.rules.robinson import events as on
from game.rules.robinson import hand, raid
from game.rules.robinson.hand import Attack
from game.rules.robinson.state import State
from game.ui.games.robinson import pieces
from game.ui.games.robinson.layout import RobinsonLayout
from game.ui.games.robinson.previews import openings
from game.ui.games.robinson.spots import Held
from game.ui.motion import scene
from game.ui.motion.scene import Look, Sprite
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Point, around, between, shifted
from game.ui.table.offers import Spot
from game.ui.table.view import View

DANGER = "#b01c14"


class Danger(Look):
    """Stripes in two corners, which show on lit squares too and need no colour."""

    side: float

    @property
    def area(self) -> FRect:
        return around((0, 0), self.side)

    def paint(self, canvas: Canvas) -> None:
        inside = self.area.inflate(-8, -8)
        for corner, way in ((inside.topleft, 1), (inside.bottomright, -1)):
            for share in (0.11, 0.23):
                reach = self.side * share * way
                stripe = [shifted(corner, reach, 0), shifted(corner, 0, reach)]
                canvas.line(stripe, "#ffe9dcb0", 4)
                canvas.line(stripe, DANGER, 2.2)


def paint(canvas: Canvas, layout: RobinsonLayout, view: View[State]) -> None:
    state = view.state
    _paint_tracks(canvas, layout, view)
    for offer in view.offers:
        _paint_lit(canvas, layout, state, offer.target, strong=offer.target == view.hover)
    if view.picked is None and view.phase == "attack":
        for source in view.sources:
            _paint_ready(canvas, layout, state, source)
    elif view.picked is not None:
        _paint_picked(canvas, layout, state, view.picked)
    if view.phase in ("move", "next card", "draw", "attack", "hand limit", "discard"):
        stripes, unsafe = Danger(layout.side), raid.danger(state).difference(state.pirates)
        scene.draw(canvas, (Sprite(stripes, layout.squares.centre(each)) for each in unsafe))


def paint_hints(canvas: Canvas, layout: RobinsonLayout, view: View[State]) -> None:
    state = view.state
    if view.phase in pieces.ROLLED:
        _paint_marches(canvas, layout, state)
    if view.phase in ("move", "attack", "discard"):
        for square in filter(lambda each: raid.in_danger(state, each), state.members()):
            at = shifted(layout.squares.cell(square).topleft, 11, 12)
            canvas.disc(at, 10.5, theme.DANGER, theme.KEYLINE, 1.3)
            canvas.text("!", theme.NUMBER.sized(17), at, "centre")
    if view.phase == "move" and isinstance(view.picked, Square):
        for offer in view.offers:
            assert isinstance(offer.target, Square)
            opened = openings(state, view.picked, offer.target)
            if offer.target == view.hover:
                _paint_sights(canvas, layout, opened)
            if count := len({attack.target for attack in opened}):
                _paint_count(canvas, layout.squares.centre(offer.target), count)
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


def _paint_lit(
    canvas: Canvas, layout: RobinsonLayout, state: State, spot: Spot, strong: bool
) -> None:
    rect = layout.rect_of(state, spot)
    edge = "#ffffff" if strong else "#9a6a24"
    if isinstance(spot, Square) and not strong and spot not in state.pirates:
        canvas.box(rect.inflate(-3, -3), None, 9, "#5a3a0c", 5)
        canvas.box(rect.inflate(-5, -5), None, 8, theme.LIT[:0:-1], 3)
        canvas.disc(rect.center, layout.side * 0.13, theme.GOLD, "#5a3a0c")
        return
    rect = rect.inflate(-4, -4) if isinstance(spot, Square) else rect.inflate(7, 7)
    canvas.glow(rect, "#ffd45ec0", 6, 8)
    canvas.box(rect, theme.LIT[:0:-1], 8, edge, 2.5 if strong else 1)


def _paint_ready(canvas: Canvas, layout: RobinsonLayout, state: State, spot: Spot) -> None:
    rect = layout.rect_of(state, spot)
    rect = rect.inflate(-5, -5) if isinstance(spot, Square) else rect.inflate(7, 7)
    canvas.box(rect, None, 10, "#ffd45e", 3)


def _paint_picked(canvas: Canvas, layout: RobinsonLayout, state: State, spot: Spot) -> None:
    rect = layout.rect_of(state, spot)
    rect = rect.inflate(9, 9) if isinstance(spot, Held) else rect.inflate(-3, -3)
    canvas.glow(rect, "#ffffffb0", 6, 10)
    canvas.box(rect, "#ffffff" if isinstance(spot, Held) else "#fff3d070", 10, "#ffffff", 2.5)


def _paint_tracks(canvas: Canvas, layout: RobinsonLayout, view: View[State]) -> None:
    """Footprints of every move since the pirates last set off."""
    recent = takewhile(
        lambda each: not isinstance(each, on.PiratesRolled), view.moment.events_back()
    )
    for event in recent:
        gone = isinstance(event, on.PirateMarched) and not view.state.pirates[event.pirate]
        if isinstance(event, on.PirateMarched | on.MemberMoved) and not gone:
            colour = theme.KEYLINE if isinstance(event, on.MemberMoved) else "#2a1c14b0"
            path = [layout.squares.centre(square) for square in event.path]
            canvas.dots(path, colour, 2.4, 9, None)
            canvas.disc(path[0], 5, None, colour, 2)


def _paint_marches(canvas: Canvas, layout: RobinsonLayout, state: State) -> None:
    for event in raid.march(state)[1]:
        if isinstance(event, on.PirateMarched):
            path = [
                shifted(layout.squares.centre(square), 0, layout.side * 0.1)
                for square in event.path
            ]
            _paint_arrow(canvas, [between(path[0], path[1], 0.34), *path[1:]], layout.side)
        elif isinstance(event, on.MemberCaptured):
            canvas.box(layout.squares.cell(event.square), None, 8, "#ff4a3a", 4)


def _paint_arrow(canvas: Canvas, path: Sequence[Point], side: float) -> None:
    tip = Vector2(path[-1])
    way = (tip - path[-2]).normalize() * side * 0.24
    neck, wing = tip - way, way.rotate(90) * 0.68
    shaft = [*path[:-1], (neck.x, neck.y)]
    head = [(each.x, each.y) for each in (tip, neck + wing, neck - wing)]
    canvas.line(shaft, theme.KEYLINE, side * 0.1 + 3)
    canvas.polygon(head, "#d8302a", theme.KEYLINE, 1.6)
    canvas.line(shaft, "#d8302a", side * 0.1)


def _paint_sights(canvas: Canvas, layout: RobinsonLayout, attacks: Iterable[Attack]) -> None:
    for origin, target in sorted({(each.origin, each.target) for each in attacks}):
        start, end = layout.squares.centre(origin), layout.squares.centre(target)
        canvas.dots([start, end], "#ffe08a", 3, 10)
        canvas.disc(start, 6, theme.GOLD, theme.INK)
        canvas.disc(end, layout.side * 0.26 + 1, None, theme.INK, 5)
        canvas.disc(end, layout.side * 0.26, None, "#ffe08a", 3)


def _paint_count(canvas: Canvas, at: Point, count: int) -> None:
    """A gun sight with the number of pirates in range."""
    for across, down in ((34, 3), (3, 34)):
        canvas.box(around(at, across, down), theme.INK, 1)
    canvas.disc(at, 12, theme.WELL, theme.KEYLINE, 1.5)
    canvas.text(str(count), theme.NUMBER.sized(16), at, "centre")
