"""What one more card would be worth to the player in turn."""

from functools import partial

from pygame import FRect

from game.core.language import _
from game.match.setup import Setup
from game.rules.island.state import State
from game.ui import widgets
from game.ui.games.island import race, worth
from game.ui.games.island.flags import paint_badge
from game.ui.games.island.pieces import icon
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around
from game.ui.widgets.layout import columns, inset

LABEL = theme.STRONG.sized(14).tinted(theme.MUTED)


def paint(canvas: Canvas, rect: FRect, setup: Setup, state: State, acting: int | None) -> None:
    widgets.panel(canvas, rect)
    if not (acting and race.cards_to_come(state)):
        words = _("The biggest pile of each kind scores.")
        canvas.text(words, LABEL, rect.center, "centre", rect.width - 12)
        return
    piles = tuple(each.cards for each in state.pirates)
    key = "forecast", tuple(rect), setup.player(acting), acting, state.board, piles, state.unseen
    canvas.group(key, partial(_paint_finds, rect=rect, setup=setup, state=state, seat=acting))


def _paint_finds(canvas: Canvas, rect: FRect, setup: Setup, state: State, seat: int) -> None:
    player = setup.player(seat)
    if rect.height >= 44:
        words = _("One more card would give {name}:").format(name=player.name)
        canvas.text(words, LABEL, (rect.centerx, rect.y + 11), "centre", rect.width - 16)
        row = inset(rect, 8, 19, 8, 2)
    else:
        paint_badge(canvas, player.colour, (rect.x + 14, rect.centery), 8)
        # Translators: one more card; what it would gain follows. At most 10 letters.
        label = canvas.text(_("1 more:"), LABEL, (rect.x + 26, rect.centery), room=rect.width / 3)
        row = inset(rect, label.right - rect.x + 3, 2, 2, 2)
    side = min(row.height, 36)
    finds = worth.best_finds(state, seat)[: int(row.width // (side * 2.7))]
    if not finds:
        canvas.text(_("No more points"), LABEL, row.center, "centre", row.width)
        return
    style = theme.NUMBER.sized(side * 0.7)
    for (kind, points), cell in zip(finds, columns(row, len(finds)), strict=True):
        left = cell.centerx - (side + 2 + canvas.measure(f"+{points}", style)) / 2
        canvas.picture(icon(kind), around((left + side / 2, cell.centery), side))
        canvas.text(f"+{points}", style, (left + side + 2, cell.centery))
