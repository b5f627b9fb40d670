"""Davy Jones' Locker, the Treasure Board, and the players' panels."""

from pygame import FRect

from game.core.grid import Square
from game.core.language import _, ngettext
from game.match.setup import Setup
from game.rules.island.cards import GOLD, INDEX, PURPLE
from game.rules.island.state import LEGACY, Chest, State
from game.rules.island.turn import chest_size
from game.ui import widgets
from game.ui.games.island import worth
from game.ui.games.island.layout import FIRED, ChestSlot, IslandLayout
from game.ui.games.island.pieces import icon
from game.ui.motion import scene
from game.ui.motion.looks import emblem, portrait
from game.ui.motion.scene import Look, Sprite
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around, shifted
from game.ui.table.table import View


def paint_blank(canvas: Canvas, layout: IslandLayout, players: int) -> None:
    locker, board = layout.locker, layout.treasure_board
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
    widgets.panel(canvas, board)
    widgets.heading(
        canvas, _("Treasure Board"), FRect(board.x + 14, board.y + 7, board.width - 28, 15)
    )


def paint_locker(canvas: Canvas, layout: IslandLayout, view: View[State]) -> None:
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


def opener(state: State, chest: Chest) -> int | None:
    """The seat that has opened a chest. For the Legacy, which has no square, it is 0."""
    if chest in state.won:
        return None
    if not isinstance(chest, Square):
        return None if state.last_turns is None else 0
    bit = state.board.terrain.bit(chest)
    return next((seat for seat in state.seats if state.pirate(seat).counters & bit), None)


class ChestIcon(Look):
    side: float
    legacy: bool
    cards: int | None
    """None once it is open."""
    opener: str | None

    @property
    def area(self) -> FRect:
        return around((0, 0), self.side + 10)

    def paint(self, canvas: Canvas) -> None:
        cell, corner = around((0, 0), self.side), (self.side / 2 - 4, self.side / 2 - 8)
        if self.cards is not None:
            canvas.picture(icon(LEGACY) if self.legacy else Art("common/chest"), cell)
            canvas.disc(corner, 7, theme.WELL)
            canvas.text(str(self.cards), theme.NUMBER.sized(13), corner, "centre")
            return
        canvas.picture(Art("common/chest-open"), cell)
        canvas.box(cell, "#16303c90", 4)
        if self.opener:
            canvas.disc(corner, 7.5, theme.LIVERIES[self.opener].mid, theme.KEYLINE)
            canvas.picture(emblem(self.opener), around(corner, 10))


def paint_chests(canvas: Canvas, layout: IslandLayout, setup: Setup, view: View[State]) -> None:
    state = view.state
    for chest, cell in layout.chest_slots.items():
        if view.offer_at(ChestSlot(chest)):
            canvas.box(cell, theme.GOLD, 6, theme.KEYLINE)
        elif view.hover in (chest, ChestSlot(chest)):
            canvas.box(cell, theme.RAISED, 6, theme.KEYLINE)
        seat = opener(state, chest)
        colour = setup.player(seat).colour if seat else None
        size = chest_size(state, chest) if seat is None else None
        scene.draw(
            canvas, [Sprite(ChestIcon(min(cell.size), chest == LEGACY, size, colour), cell.center)]
        )


def paint_panel(
    canvas: Canvas, rect: FRect, setup: Setup, seat: int, state: State, reckoning: bool
) -> None:
    player, pirate = setup.player(seat), state.pirate(seat)
    side = rect.height - 6
    canvas.picture(portrait(player.colour), around((rect.x + 5 + side / 2, rect.centery), side))
    score = str(pirate.score) if reckoning else str(round(worth.standing(state, seat)))
    label = _("Score") if reckoning else _("Points")
    canvas.text(
        score,
        theme.NUMBER.sized(20).tinted(theme.ACCENT),
        (rect.right - 25, rect.centery),
        "centre",
        40,
    )
    written = canvas.text(label, theme.NOTE.sized(14), (rect.right - 48, rect.centery), "right")
    count = pirate.counters.bit_count()
    left = rect.x + side + 12
    if rect.height >= 48:
        counters = ngettext("{count} counter", "{count} counters", count).format(count=count)
        canvas.text(
            player.name,
            theme.HEADING.sized(19),
            (left, rect.centery - 10),
            room=written.x - left - 8,
        )
        canvas.text(counters, theme.NOTE, (left, rect.centery + 12))
        return
    at = written.x - 48, rect.centery
    canvas.disc(at, 8, theme.LIVERIES[player.colour].mid, theme.KEYLINE)
    canvas.picture(emblem(player.colour), around(at, 11))
    canvas.text(str(count), theme.NUMBER.sized(15), shifted(at, 11, 0), room=28)
    canvas.text(player.name, theme.HEADING.sized(17), (left, rect.centery), room=at[0] - left - 14)
