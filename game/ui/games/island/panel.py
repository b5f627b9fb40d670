"""A player's panel: how they stand in points, as a bar and a figure, and their counters."""

from pygame import FRect

from game.match.setup import Setup
from game.rules.island.state import State
from game.ui.games.island import race, worth
from game.ui.games.island.flags import paint_badge
from game.ui.games.island.pieces import icon
from game.ui.games.island.worth import Points
from game.ui.motion.looks import face_of
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around

SHORTEST_SCALE = 30
"""In points, so that the first small pile does not fill a bar."""


def paint(
    canvas: Canvas, rect: FRect, setup: Setup, seat: int, state: State, reckoning: bool
) -> None:
    player = setup.player(seat)
    standings = _scores(state) if reckoning else worth.hoards(state)
    points, side = standings[seat], rect.height - 6
    canvas.picture(face_of(setup, seat), around((rect.x + 5 + side / 2, rect.centery), side))

    figure, at = theme.NUMBER.sized(min(26, side * 0.85)), (rect.right - 28, rect.centery)
    if race.sole_leader({each: standings[each].sure for each in standings}) == seat:
        crown = min(50, rect.height * 1.25)
        canvas.picture(icon("crown"), around(at, crown))
        figure, at = figure.sized(crown * 0.52).tinted(theme.INK), (at[0], at[1] + crown * 0.08)
    canvas.text(str(points.sure), figure, at, "centre", 38)

    left, right, line = rect.x + side + 12, rect.right - 58, rect.y + rect.height * 0.34
    count = str(state.pirate(seat).counters.bit_count())
    counters = canvas.text(count, theme.NUMBER.sized(14), (right, line), "right")
    paint_badge(canvas, player.colour, (counters.x - 11, line), 6.5)
    name = theme.HEADING.sized(min(18, rect.height * 0.5))
    canvas.text(player.name, name, (left, line), room=counters.x - left - 24)
    bar = FRect(left, rect.y + rect.height * 0.63, right - left, rect.height * 0.23)
    scale = max(SHORTEST_SCALE, *map(sum, standings.values()))
    _paint_bar(canvas, bar, theme.LIVERIES[player.colour], points, bar.width / scale)


def _scores(state: State) -> dict[int, Points]:
    return {seat: Points(state.pirate(seat).score) for seat in state.seats}


def _paint_bar(
    canvas: Canvas, bar: FRect, livery: theme.Livery, points: Points, unit: float
) -> None:
    """Points that are tied for are only outlined."""
    canvas.box(bar, theme.WELL, 4)
    if points.tied:
        canvas.box(FRect(bar.topleft, (unit * sum(points), bar.height)), None, 4, livery.text)
    if points.sure:
        sure = FRect(bar.topleft, (unit * points.sure, bar.height))
        canvas.box(sure, (livery.text, livery.light), 4)
