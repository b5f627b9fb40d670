"""How near the end is: the chests still shut, and the land still free."""

from pygame import FRect

from game.core.grid import Square
from game.core.language import _, ngettext
from game.match.setup import Setup
from game.rules.island.placing import steps_in_words
from game.rules.island.state import LEGACY, State
from game.ui.games.island import race
from game.ui.games.island.flags import paint_badge
from game.ui.games.island.layout import IslandLayout
from game.ui.games.island.pieces import icon
from game.ui.games.island.spots import CHESTS, LAND
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around, shifted
from game.ui.table.view import View
from game.ui.widgets.layout import columns, inset

FREE_LAND = "#cfe0a4"
HEADING = theme.HEADING.sized(18)


def paint(canvas: Canvas, layout: IslandLayout, setup: Setup, view: View[State]) -> None:
    state, chests, land = view.state, layout.fittings[CHESTS], layout.fittings[LAND]
    left, free = len(race.chests_left(state)), state.empty.bit_count()
    whole = ngettext("{count} chest left", "{count} chests left", left)
    brief = ngettext("{count} chest", "{count} chests", left)
    words = _fitting(canvas, chests, left, [whole, brief] if chests.width >= 110 else [brief])
    row = _paint_plaque(canvas, chests, words, urgent=bool(race.last_chests(state)))
    _paint_chests(canvas, row, setup, state)
    if free and not left:
        # Translators: at most 16 letters.
        canvas.text(_("Use both dice"), theme.NOTE, row.center, "centre", row.width)
    whole = ngettext("{count} square left", "{count} squares left", free)
    brief = ngettext("{count} square", "{count} squares", free)
    words = _fitting(canvas, land, free, [whole, brief] if land.width >= 140 else [brief])
    row = _paint_plaque(canvas, land, words, urgent=bool(free and not left))
    _paint_land(canvas, row, setup, state)
    if view.offer_at(LAND):
        canvas.box(land, None, 9, theme.GOLD, 4)


def _fitting(canvas: Canvas, plaque: FRect, count: int, wordings: list[str]) -> str:
    """The first that need not be cut short, or else the bare figure."""
    smallest = HEADING.sized(HEADING.size * 0.72)
    filled = (each.format(count=count) for each in wordings)
    fits = (each for each in filled if canvas.measure(each, smallest) <= plaque.width - 10)
    return next(fits, str(count))


def _paint_plaque(canvas: Canvas, rect: FRect, words: str, urgent: bool) -> FRect:
    """Returns the room under its words."""
    edge = theme.KEYLINE if urgent else theme.LINE
    canvas.box(rect, theme.DANGER if urgent else theme.PANEL, 9, edge, 2 if urgent else 1)
    at = rect.centerx, rect.y + 13
    canvas.text(words, HEADING, at, "centre", rect.width - 10)
    return inset(rect, 7, 23, 7, 3)


def _paint_chests(canvas: Canvas, row: FRect, setup: Setup, state: State) -> None:
    chests, width = race.chests_left(state), row.height * 1.25
    if race.last_chests(state):
        for chest, cell in zip(chests, columns(row, len(chests)), strict=True):
            _paint_race(canvas, cell, setup, state, chest)
        return
    pitch = min(width, (row.width - width) / max(1, len(chests) - 1))
    if pitch < width / 3:  # too many to tell apart, so they are shown as a share of all
        bar = inset(row, width + 4, 4, 0, 4)
        canvas.picture(Art("common/chest"), FRect(row.topleft, (width, row.height)), keyline=0.8)
        canvas.box(bar, theme.WELL, 3)
        bar.width *= len(chests) / len(state.board.chests)
        canvas.box(bar, theme.BRASS, 3)
        return
    for index in range(len(chests)):
        at = shifted(row.center, (index - (len(chests) - 1) / 2) * pitch, 0)
        canvas.picture(Art("common/chest"), around(at, width), keyline=0.8)


def _paint_race(canvas: Canvas, cell: FRect, setup: Setup, state: State, chest: Square) -> None:
    """The chest and, as far as there is room, who is nearest and how near."""
    seats, style = race.nearest(state, chest) if cell.width >= 42 else (), theme.STRONG.sized(15)
    words = ""
    if seats and cell.width >= 100:
        steps = race.steps_to(state, chest)[seats[0]]
        words = steps_in_words(steps)
        if canvas.measure(words, style) > cell.width - 20 - 15 * len(seats):
            words = str(steps)
    side, pitch = min(24, cell.width), 15 if cell.width >= 60 else 9
    x = cell.centerx - (side + pitch * len(seats) + canvas.measure(words, style)) / 2
    canvas.picture(Art("common/chest"), around((x + side / 2, cell.centery), side), keyline=0.8)
    for index, seat in enumerate(seats, 1):
        paint_badge(canvas, setup.player(seat).colour, (x + 17 + pitch * index, cell.centery), 7)
    if words:
        canvas.text(words, style, (x + 28 + pitch * len(seats), cell.centery), room=cell.width)


def _paint_land(canvas: Canvas, row: FRect, setup: Setup, state: State) -> None:
    """The crews' counters fill a bar, at whose end lies the Legacy with its likely winner."""
    bar = inset(row, 0, 4, row.height * 1.5, 4)
    canvas.box(bar.inflate(2, 2), FREE_LAND, 3, theme.INK)
    unit, x = bar.width / state.board.terrain.land.bit_count(), bar.x
    for player, pirate in zip(setup.players, state.pirates, strict=True):
        if width := unit * pirate.counters.bit_count():
            canvas.box(FRect(x, bar.y, width, bar.height), theme.LIVERIES[player.colour].mid)
            canvas.box(FRect(x + width - 1, bar.y, 1, bar.height), theme.INK)
            x += width
    at = row.right - row.height * 0.7, row.centery
    canvas.picture(icon(LEGACY), around(at, row.height * 1.25), keyline=0.8)
    if seat := race.legacy_leader(state):
        paint_badge(canvas, setup.player(seat).colour, shifted(at, 9, 2), 7)
