"""The way that the pirates will come, and each member's chance of being captured."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from pygame import Vector2

from game.core.grid import Square
from game.rules.robinson import events as on
from game.rules.robinson import odds, raid
from game.rules.robinson.state import State
from game.ui.games.robinson import forecast, pieces
from game.ui.games.robinson.camp import CampDraft
from game.ui.games.robinson.layout import RobinsonLayout
from game.ui.motion import scene
from game.ui.motion.scene import Look, Sprite
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Point, around, between, shifted
from game.ui.table.view import View

RED, DARK = "#d8302a", "#1b1518"
Step = tuple[Square, Square]


class Chevron(Look):
    """One step of a pirate's way, on the square that it leads to."""

    bounds = (-14, -14, 28, 28)
    way: tuple[int, int]
    strong: bool

    def paint(self, canvas: Canvas) -> None:
        ahead = Vector2(self.way)
        back, wing = -3.5 * ahead, 8 * ahead.rotate(90)
        points = [(each.x, each.y) for each in (back + wing, -back, back - wing)]
        canvas.line(points, theme.KEYLINE if self.strong else "#fff3d070", 6.5)
        canvas.line(points, DARK if self.strong else f"{DARK}d0", 3.6)


class ChanceTag(Look):
    bounds = (-42, -13, 84, 26)
    figure: str
    covered: bool
    """Whether the Steep Climbs in the hand are enough to stop every capture."""

    def paint(self, canvas: Canvas) -> None:
        style, icon = theme.STRONG.sized(16).tinted("#ffffff"), 14 * self.covered
        tag = around((0, 0), canvas.measure(self.figure, style) + 11 + icon, 19)
        canvas.box(tag, pieces.STOPPED if self.covered else theme.DANGER, 9.5, theme.KEYLINE, 1.3)
        canvas.text(self.figure, style, (icon / 2, 0), "centre")
        if self.covered:
            canvas.icon("check", (tag.x + 10, 0), 13, "#ffffff")


def paint_ways(canvas: Canvas, layout: RobinsonLayout, view: View[State], camp: CampDraft) -> None:
    """Each pirate's next march, and the whole way of the one that is pointed at."""
    if not (state := forecast.pointed_at(view, camp)):
        return
    steps = dict.fromkeys(_next_steps(state), False)
    if isinstance(view.hover, Square) and view.hover in state.pirates:
        whole = forecast.way(state, view.hover, sum(state.board.grid))
        steps |= dict.fromkeys(pairwise(whole), True)
    charged = {step for path in odds.of_march(state).charges for step in pairwise(path)}
    centre, size = layout.squares.centre, max(0.6, layout.side / 68)
    scene.draw(
        canvas,
        (
            Sprite(
                Chevron((to.file - start.file, start.rank - to.rank), strong),
                between(centre(start), centre(to), 0.74),
                size * (1.25 if strong else 1),
            )
            for (start, to), strong in steps.items()
            if (start, to) not in charged
        ),
    )


@lru_cache(maxsize=32)
def _next_steps(state: State) -> tuple[Step, ...]:
    ways = (forecast.way(state, each, max(state.board.pace)) for each in state.raiders())
    return tuple(step for way in ways for step in pairwise(way))


def paint_chances(
    canvas: Canvas, layout: RobinsonLayout, view: View[State], camp: CampDraft
) -> None:
    if view.phase in pieces.ROLLED:
        _paint_marches(canvas, layout, view.state)
    if not (state := forecast.pointed_at(view, camp)):
        return
    for path in odds.of_march(state).charges:
        _paint_arrow(canvas, layout, path, RED)
    # Each lit square is tagged too, for whoever would go there.
    tags = {square: _tag(state, square) for square in state.members()}
    for offer in view.offers if view.phase in ("camp", "move") else ():
        if isinstance(offer.target, Square) and offer.target not in tags:
            tags[offer.target] = _tag(forecast.after(view, camp, offer), offer.target)
    size = min(1.15, max(0.75, layout.side / 62))
    feet = ((tag, shifted(layout.footing(square), 0, -2)) for square, tag in tags.items())
    scene.draw(canvas, (Sprite(tag, at, size) for tag, at in feet if tag))


def _tag(state: State, square: Square) -> ChanceTag | None:
    member, chances = state.members()[square], odds.of_march(state)
    if member not in chances.members:
        return None
    return ChanceTag(chances.figure(member), not odds.with_climbs(state).members)


def _paint_marches(canvas: Canvas, layout: RobinsonLayout, state: State) -> None:
    """Once the dice are known. Here too, only a capture is red."""
    captors = raid.captors(state)
    for event in raid.march(state)[1]:
        if isinstance(event, on.PirateMarched):
            captures = event.path[0] in captors
            _paint_arrow(canvas, layout, event.path, RED if captures else DARK)
        elif isinstance(event, on.MemberCaptured):
            canvas.box(layout.squares.cell(event.square), None, 8, "#ff4a3a", 4)


def _paint_arrow(
    canvas: Canvas, layout: RobinsonLayout, squares: Sequence[Square], colour: str
) -> None:
    side, reach = layout.side, 0.64 if colour == RED else 1  # a capture must not hide its victim
    path: list[Point] = [layout.squares.centre(square) for square in squares]
    start, end = between(path[0], path[1], 0.3), between(path[-2], path[-1], reach)
    tip = Vector2(end)
    way = (tip - path[-2]).normalize() * side * 0.22
    neck, wing = tip - way, way.rotate(90) * 0.7
    shaft = [start, *path[1:-1], (neck.x, neck.y)]
    head = [(each.x, each.y) for each in (tip, neck + wing, neck - wing)]
    canvas.line(shaft, theme.KEYLINE, side * 0.09 + 3)
    canvas.polygon(head, colour, theme.KEYLINE, 1.6)
    canvas.line(shaft, colour, side * 0.09)
