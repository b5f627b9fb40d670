"""Davy Jones' Locker, with its cannons."""

from game.core.language import _
from game.rules.island.cards import GOLD, INDEX, PURPLE
from game.rules.island.state import State
from game.ui.games.island.layout import IslandLayout
from game.ui.games.island.pieces import icon
from game.ui.games.island.spots import FIRED
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around, shifted
from game.ui.table.view import View


def paint_blank(canvas: Canvas, layout: IslandLayout, players: int) -> None:
    locker = layout.locker
    canvas.texture("locker", locker, 10)
    canvas.box(locker, None, 10, theme.BRASS, 1.5)
    limit = _("Limit: {count} kinds").format(count=layout.board.cards.limit(players))
    written = canvas.text(
        limit, theme.STRONG.sized(15), (locker.right - 22, locker.y + 18), "right", shadow="#000000"
    )
    title = theme.HEADING.sized(17).tinted(theme.ACCENT)
    canvas.text(
        _("Davy Jones’ Locker"),
        title,
        (locker.x + 20, locker.y + 18),
        room=written.x - locker.x - 26,
        shadow="#000000",
    )
    for slot in layout.slots.values():
        canvas.box(slot, "#06120fb0", 8)


def paint(canvas: Canvas, layout: IslandLayout, view: View[State]) -> None:
    state, fired = view.state, layout.slots[FIRED]
    canvas.text(
        _("Fired").upper(), theme.CAPTION.sized(11), (fired.centerx, fired.y + 10), "centre"
    )
    for i, cannon in enumerate((PURPLE, GOLD)):
        slot, ready = layout.slots[cannon], cannon in view.sources
        if ready:
            picked = view.picked == cannon
            canvas.glow(slot, "#ffffff" if picked else "#ffd45ec0", 6, 8)
            canvas.box(slot, theme.GOLD, 8, "#ffffff" if picked else theme.INK, 3 if picked else 1)
        figure = theme.NUMBER.sized(24).tinted(theme.INK if ready else theme.TEXT)
        canvas.text(
            str(state.in_locker(cannon)), figure, (slot.right - 17, slot.centery), "centre", 28
        )
        at = fired.x + fired.width * (0.17 + i * 0.48), fired.bottom - 19
        canvas.picture(icon(cannon), around(at, 22))
        canvas.text(
            str(state.fired[INDEX[cannon]]), theme.NUMBER.sized(15), shifted(at, 12, 0), room=17
        )
