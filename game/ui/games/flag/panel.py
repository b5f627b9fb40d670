"""A player's panel: how many pyramids they have left, of which sizes, and their captures."""

from pygame import FRect

from game.core.language import _, ngettext, pgettext
from game.match.setup import Setup
from game.rules.flag.board import SIZES
from game.rules.flag.state import Pyramid, State
from game.ui import widgets
from game.ui.games.flag import dangers, standing
from game.ui.games.flag.fanfare import LeadersCrown
from game.ui.games.flag.pieces import glass
from game.ui.games.flag.words import MOVES, who_is_ahead
from game.ui.motion import scene
from game.ui.motion.scene import Look, Sprite
from game.ui.paint import theme
from game.ui.paint.geometry import around
from game.ui.table.panels import nameplate
from game.ui.table.view import View
from game.ui.widgets import Ui
from game.ui.widgets.controls import Control
from game.ui.widgets.layout import columns

LYING = -108
"""The angle of a pyramid on its side."""
TRAYS_FROM = 76
"""A shorter panel has room only for the name and the count."""


def paint(ui: Ui, rect: FRect, setup: Setup, seat: int, view: View[State], lit: bool) -> None:
    plate, count = _top_row(rect)
    nameplate(ui.canvas, plate, setup, seat, _status(view, seat), lit)
    _paint_count(ui, count, setup, seat, view.state)
    if rect.height >= TRAYS_FROM:
        _paint_stock(ui, _trays(rect)[0], setup, seat, view.state)
        _paint_trophies(ui, rect, setup, seat, view.state)


def trophy(rect: FRect, look: Look, index: int, count: int) -> Sprite:
    """A captured pyramid in a panel's tray; or, with no tray, fading into the portrait."""
    if rect.height < TRAYS_FROM:
        return Sprite(look, (rect.x + 24, rect.centery), 0.3, alpha=0, angle=LYING)
    tray = _trays(rect)[1]
    size = tray.height / 104
    x = tray.x + 44 * size + index * min(84 * size, (tray.width - 128 * size) / max(1, count - 1))
    return Sprite(look, (x, tray.centery - 8 * size), size, angle=LYING)


def _top_row(rect: FRect) -> tuple[FRect, FRect]:
    """The nameplate and the count."""
    bottom = _trays(rect)[0].y if rect.height >= TRAYS_FROM else rect.bottom
    height = min(54, bottom - rect.y - 8)
    row = around((rect.centerx, (rect.y + bottom) / 2 + 1), rect.width - 20, height)
    count = FRect(row.right - 1.9 * height, row.y + 1, 1.9 * height, height - 3)
    return FRect(row.topleft, (count.x - row.x - 6, height)), count


def _trays(rect: FRect) -> tuple[FRect, FRect]:
    """The stock and the trophies."""
    height = min(38, rect.height * 0.32)
    row = FRect(rect.x + 10, rect.bottom - height * 1.2, rect.width - 20, height)
    stock, trophies = columns(row, 2, 6)
    return stock, trophies


def _paint_count(ui: Ui, rect: FRect, setup: Setup, seat: int, state: State) -> None:
    """The leader's is a bright plaque with a crown, to be seen from across the room."""
    canvas, count = ui.canvas, state.sides[seat - 1].bit_count()
    tip = ngettext("{count} pyramid left.", "{count} pyramids left.", count).format(count=count)
    style, x = theme.NUMBER.sized(rect.height * 0.74), rect.x + rect.width * 0.27
    if seat == standing.ahead(state):
        livery = theme.LIVERIES[setup.player(seat).colour]
        canvas.box(rect, livery.mid, 8, theme.KEYLINE, 2)
        mark = Sprite(LeadersCrown(), (x, rect.centery), rect.height / 74)
        style, tip = style.tinted(livery.mark), f"{tip} {who_is_ahead(setup, state)}".strip()
    else:
        widgets.well(canvas, rect)
        look = glass(setup, Pyramid(seat, SIZES["large"]), standing=False)
        mark = Sprite(look, (x, rect.y + rect.height * 0.69), rect.height / 146)
        mark = mark._replace(alpha=0.35 if state.is_out(seat) else 1)
    scene.draw(canvas, [mark])
    at = rect.x + rect.width * 0.72, rect.centery + 1
    canvas.text(str(count), style, at, "centre", rect.width * 0.48)
    ui.controls.add(Control(("count", seat), rect, tip=tip))


def _paint_stock(ui: Ui, tray: FRect, setup: Setup, seat: int, state: State) -> None:
    canvas, scale = ui.canvas, tray.height / 118
    widgets.well(canvas, tray)
    for size, cell in zip(SIZES.values(), columns(tray.inflate(-4, 0), len(SIZES)), strict=True):
        count, look = (
            state.pyramids(seat, size).bit_count(),
            glass(setup, Pyramid(seat, size), False),
        )
        foot = cell.centerx - 12 + size, cell.centery + (12 + 5 * size) * scale
        scene.draw(canvas, [Sprite(look, foot, scale, alpha=1 if count else 0.35)])
        style = theme.NUMBER.sized(17).tinted(theme.TEXT if count else theme.MUTED)
        canvas.text(str(count), style, (foot[0] + (18 + 9 * size) * scale + 2, cell.centery + 1))
        ui.controls.add(Control(("stock", seat, size), cell, tip=str(MOVES[size])))


def _paint_trophies(ui: Ui, rect: FRect, setup: Setup, seat: int, state: State) -> None:
    canvas, tray = ui.canvas, _trays(rect)[1]
    widgets.well(canvas, tray)
    taken = [glass(setup, pyramid, standing=False) for pyramid in state.captured_by(seat)]
    if not taken:
        # Translators: no pyramids captured yet. Room for about 16 letters.
        canvas.text(_("No captures"), theme.NOTE.sized(14), tray.center, "centre", tray.width - 8)
    scene.draw(canvas, (trophy(rect, look, i, len(taken)) for i, look in enumerate(taken)))
    tip = ngettext("{count} pyramid captured.", "{count} pyramids captured.", len(taken))
    ui.controls.add(Control(("trophies", seat), tray, tip=tip.format(count=len(taken))))


def _status(view: View[State], seat: int) -> str:
    """The line under a player's name."""
    state = view.state
    if seat in state.winners:
        return _("Winner")
    if state.is_out(seat):
        # Translators: under the name of a player who is out of the game.
        return pgettext("flag", "Out")
    if seat == view.moment.position.to_act:
        return _("Your turn")
    if seat in dangers.threats(view):
        return _("In danger")
    # Translators: under a player’s name. Room for about 14 letters.
    return _("Home on {space}").format(space=state.board.grid.names[state.board.home(seat)])
