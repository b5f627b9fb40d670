"""A player's panel: the pyramids they have left, and those they have captured."""

from pygame import FRect

from game.core.language import _
from game.match.setup import Setup
from game.rules.flag.board import SIZES
from game.rules.flag.state import Pyramid, State
from game.ui import widgets
from game.ui.games.flag import marks
from game.ui.games.flag.pieces import glass
from game.ui.games.flag.words import MOVES
from game.ui.motion import scene
from game.ui.motion.scene import Look, Sprite
from game.ui.paint import theme
from game.ui.table.panels import nameplate
from game.ui.table.view import View
from game.ui.widgets import Ui
from game.ui.widgets.controls import Control
from game.ui.widgets.layout import columns

LYING = -108
"""The angle of a pyramid on its side."""
STOCK_WIDTH = 126


def paint(ui: Ui, rect: FRect, setup: Setup, seat: int, view: View[State], lit: bool) -> None:
    canvas, state, tray = ui.canvas, view.state, _tray(rect)
    plate = FRect(rect.x + 10, rect.y + 7, rect.width - STOCK_WIDTH - 24, tray.y - rect.y - 12)
    nameplate(canvas, plate, setup.player(seat), _status(view, seat), lit)

    stock = FRect(plate.right + 4, plate.y, STOCK_WIDTH, plate.height)
    for size, cell in zip(SIZES.values(), columns(stock, len(SIZES)), strict=True):
        count = state.pyramids(seat, size).bit_count()
        look, foot = glass(setup, Pyramid(seat, size), standing=False), cell.centery + 4
        scene.draw(canvas, [Sprite(look, (cell.centerx, foot), 0.33, alpha=1 if count else 0.35)])
        style = theme.NUMBER.sized(15).tinted(theme.TEXT if count else theme.MUTED)
        canvas.text(str(count), style, (cell.centerx, foot + 16), "centre")
        ui.controls.add(Control(("stock", seat, size), cell, tip=str(MOVES[size])))

    widgets.well(canvas, tray)
    caption = _("Captured").upper()
    canvas.text(caption, theme.CAPTION.sized(11), (tray.x + 9, tray.centery), room=64)
    taken = [glass(setup, pyramid, standing=False) for pyramid in state.captured_by(seat)]
    if not taken:
        canvas.text(_("None yet"), theme.NOTE.sized(14), (tray.right - 10, tray.centery), "right")
    scene.draw(canvas, (trophy(rect, look, i, len(taken)) for i, look in enumerate(taken)))


def trophy(rect: FRect, look: Look, index: int, count: int) -> Sprite:
    """A captured pyramid in a panel's tray."""
    tray = _tray(rect)
    x = tray.x + 90 + index * min(27, (tray.width - 108) / count)
    return Sprite(look, (x, tray.centery - 2), 0.31, angle=LYING)


def _tray(rect: FRect) -> FRect:
    return FRect(rect.x + 10, rect.bottom - 40, rect.width - 20, 32)


def _status(view: View[State], seat: int) -> str:
    """The line under a player's name."""
    state = view.state
    if seat in state.winners:
        return _("Winner")
    if seat not in state.playing:
        return _("Out")
    if seat == view.moment.position.to_act:
        return _("Your turn")
    if seat in marks.threats(view):
        return _("In danger")
    return _("Home on {space}").format(space=state.board.grid.names[state.board.home(seat)])
