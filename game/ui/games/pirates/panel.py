"""A pirate's panel: the hold and the chest."""

from pygame import FRect

from game.core.language import _
from game.match.setup import Setup
from game.rules.pirates.state import SAND_BAR, State
from game.ui import widgets
from game.ui.games.pirates.pieces import pirate_art
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Point, around
from game.ui.table.panels import nameplate
from game.ui.table.view import View
from game.ui.widgets import Ui
from game.ui.widgets.controls import Control

IN_TURN = ("roll", "enter", "throw", "look-out", "sail")
TALL = 96


def hold_place(rect: FRect) -> Point:
    return _wells(rect)[0].center


def chest_place(rect: FRect) -> Point:
    return _wells(rect)[1].center


def paint(ui: Ui, rect: FRect, setup: Setup, seat: int, view: View[State], lit: bool) -> None:
    canvas, state = ui.canvas, view.state
    pirate = state.pirates[seat - 1]
    hold, chest = _wells(rect)
    tall = rect.height >= TALL
    if tall:
        plate = FRect(rect.x + 10, rect.y + 6, rect.width - 74, hold.y - rect.y - 10)
        ship = FRect(rect.right - 62, plate.y, 54, plate.height)
        canvas.picture(pirate_art(setup, seat), ship, keyline=1)
    else:
        plate = around(rect.center, 0, min(46, rect.height - 8))
        plate.x, plate.width = rect.x + 6, hold.x - rect.x - 10
    nameplate(canvas, plate, setup.player(seat), _status(state, view.phase, seat), lit)

    for well in (hold, chest):
        widgets.well(canvas, well)
    ui.controls.add(
        Control(("hold", seat), hold, tip=_("Gold in the hold is lost if the ship is sunk."))
    )
    tip = _("Gold in the chest is safe. The first to {goal} wins.").format(goal=state.goal)
    ui.controls.add(Control(("chest", seat), chest, tip=tip))
    _paint_hold(canvas, hold, pirate.hold, tall)
    _paint_chest(canvas, chest, pirate.chest, state.goal, tall)


def _wells(rect: FRect) -> tuple[FRect, FRect]:
    if rect.height >= TALL:
        chest = FRect(rect.right - 134, rect.bottom - 50, 124, 42)
        return FRect(rect.x + 10, chest.y, chest.x - rect.x - 17, chest.height), chest
    chest = around((rect.right - 41, rect.centery), 70, min(46, rect.height - 10))
    return FRect(chest.x - 62, chest.y, 58, chest.height), chest


def _paint_hold(canvas: Canvas, well: FRect, gold: int, tall: bool) -> None:
    coin = Art("common/coin")
    if not tall:
        canvas.text(
            _("Hold").upper(), theme.CAPTION.sized(10.5), (well.centerx, well.y + 9), "centre", 54
        )
        canvas.picture(coin, around((well.x + 14, well.bottom - 15), 17))
        canvas.text(
            str(gold), theme.NUMBER.sized(20), (well.x + 40, well.bottom - 15), "centre", 30
        )
        return
    canvas.text(_("Hold").upper(), theme.CAPTION.sized(11), (well.x + 9, well.y + 10))
    canvas.text(str(gold), theme.NUMBER.sized(25), (well.right - 10, well.centery + 1), "right")
    count = min(gold, 25)
    for i in range(count):
        x = well.x + 17 + i * min(20, (well.width - 62) / count)
        canvas.picture(coin, around((x, well.bottom - 14), 19))


def _paint_chest(canvas: Canvas, well: FRect, gold: int, goal: int, tall: bool) -> None:
    chest, figure = Art("common/chest"), theme.NUMBER.tinted(theme.ACCENT)
    if tall:
        canvas.picture(chest, around((well.x + 25, well.centery - 1), 44))
        canvas.text(_("Chest").upper(), theme.CAPTION.sized(11), (well.x + 52, well.y + 10))
        written = canvas.text(str(gold), figure, (well.x + 52, well.bottom - 16), room=36)
        of_goal = _("of {goal}").format(goal=goal)
        canvas.text(of_goal, theme.NOTE.sized(14), (written.right + 4, well.bottom - 14), room=34)
    else:
        canvas.text(
            _("Chest").upper(), theme.CAPTION.sized(10.5), (well.centerx, well.y + 9), "centre", 64
        )
        canvas.picture(chest, around((well.x + 18, well.bottom - 15), 29))
        canvas.text(str(gold), figure.sized(20), (well.x + 50, well.bottom - 15), "centre", 34)
    if gold:
        bar = FRect(well.x + 5, well.bottom - 4, (well.width - 10) * min(1, gold / goal), 2.5)
        canvas.box(bar, theme.ACCENT, 1)


def _status(state: State, phase: str, seat: int) -> str:
    """The line under a player's name."""
    if seat in state.winners:
        return _("Winner")
    if phase in IN_TURN and seat == state.seat:
        return _("Your turn")
    if phase in IN_TURN and (seat,) in state.order:
        place = state.order.index((seat,))
        if place == 0:
            return _("Sails next")
        return _("Sails in {count} turns").format(count=place + 1)
    point = state.pirates[seat - 1].point
    if point == SAND_BAR:
        return _("On the {bar}").format(bar=state.board.bar)
    return _("On point {point}").format(point=point)
