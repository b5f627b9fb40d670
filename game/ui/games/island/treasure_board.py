"""The Treasure Board: every chest, shut or opened."""

from pygame import FRect

from game.core.grid import Square
from game.core.language import _
from game.match.setup import Setup
from game.rules.island.state import LEGACY, Chest, State
from game.rules.island.turn import chest_size
from game.ui import widgets
from game.ui.games.island.layout import IslandLayout
from game.ui.games.island.pieces import icon
from game.ui.games.island.spots import ChestSlot
from game.ui.motion import scene
from game.ui.motion.looks import emblem
from game.ui.motion.scene import Look, Sprite
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around
from game.ui.table.view import View


def paint_blank(canvas: Canvas, layout: IslandLayout) -> None:
    board = layout.treasure_board
    widgets.panel(canvas, board)
    widgets.heading(
        canvas, _("Treasure Board"), FRect(board.x + 14, board.y + 7, board.width - 28, 15)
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


def paint(canvas: Canvas, layout: IslandLayout, setup: Setup, view: View[State]) -> None:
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
