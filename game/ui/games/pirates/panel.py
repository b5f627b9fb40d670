"""A pirate's panel: the gold at risk, the gold banked, and how near that is to the goal."""

from typing import NamedTuple

from pygame import FRect

from game.core.language import _, pgettext
from game.match.setup import Setup
from game.rules.pirates.scoring import leaders
from game.rules.pirates.state import SAND_BAR, Pirate, State
from game.ui import widgets
from game.ui.games.pirates.pieces import COIN, pirate_art
from game.ui.motion.looks import face_of
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Point, around, shifted
from game.ui.table.panels import nameplate
from game.ui.table.view import View
from game.ui.widgets import Ui
from game.ui.widgets.controls import Control

IN_TURN = ("roll", "enter", "throw", "look-out", "sail")
TALL, SLIM = 100, 47
"""From the first height the gold has a row of its own. Below the second there is one line."""
WIDE = 110
"""A well of this width has its caption beside its figure, rather than over it."""
CROWN = ((-9, 7), (-12, -6), (-5, -1), (0, -9), (5, -1), (12, -6), (9, 7))
HOLD_FILL: theme.Gradient = ("#6e2420", "#451618")


class _Parts(NamedTuple):
    plate: FRect
    hold: FRect
    chest: FRect
    race: FRect


def hold_place(rect: FRect) -> Point:
    return _parts(rect).hold.center


def chest_place(rect: FRect) -> Point:
    return _parts(rect).chest.center


def paint(ui: Ui, rect: FRect, setup: Setup, seat: int, view: View[State], lit: bool) -> None:
    canvas, state, player = ui.canvas, view.state, setup.player(seat)
    pirate, (plate, hold, chest, race) = state.pirates[seat - 1], _parts(rect)
    if rect.height < SLIM:
        face = FRect(plate.topleft, (plate.height, plate.height))
        canvas.picture(face_of(setup, seat), face)
        style = theme.HEADING.sized(16.5).tinted(theme.ACCENT if lit else theme.TEXT)
        at = face.right + 7, hold.centery
        canvas.text(player.name, style, at, room=plate.right - at[0])
    else:
        nameplate(canvas, plate, setup, seat, _status(state, view.phase, seat), lit)
    if rect.height >= TALL:
        ship = FRect(rect.right - 62, plate.y, 54, plate.height)
        canvas.picture(pirate_art(setup, seat), ship, keyline=1)

    tip = _("Gold in the hold is at risk: it is lost if the ship is sunk.")
    ui.controls.add(Control(("hold", seat), hold, tip=tip))
    tip = _("Gold banked in the chest is safe. The first to {goal} wins.").format(goal=state.goal)
    ui.controls.add(Control(("chest", seat), chest, tip=tip))
    _paint_hold(canvas, hold, pirate.hold)
    _paint_chest(canvas, chest, pirate.chest, state.goal, seat in leaders(state))
    _paint_race(canvas, race, pirate, state.goal)


def _parts(rect: FRect) -> _Parts:
    if rect.height >= TALL:
        race = FRect(rect.x + 10, rect.bottom - 15, rect.width - 20, 8)
        height = 41 if rect.height >= 112 else 35
        chest = FRect(rect.centerx - 10, race.y - height - 4, rect.width / 2, height)
        hold = FRect(race.x, chest.y, chest.x - race.x - 6, height)
        plate = FRect(race.x, rect.y + 4, rect.width - 74, hold.y - rect.y - 7)
        return _Parts(plate, hold, chest, race)
    slim = rect.height < SLIM
    pad, bar, gap = (3, 3, 1) if slim else (4, 4, 2) if rect.height < 62 else (6, 7, 4)
    body = around(rect.center, rect.width - 12, min(64, rect.height - 2 * pad))
    chest = FRect(0, body.y, min(96, max(72, rect.width * 0.24)), body.height - bar - gap)
    chest.right = body.right
    hold = FRect(0, body.y, chest.width - 14, chest.height)
    hold.right = chest.x - 4
    plate = around(body.center, 0, min(46, body.height))
    plate.x, plate.width = body.x, hold.x - body.x - 4
    left = plate.x + plate.height + 7 if slim else hold.x
    return _Parts(plate, hold, chest, FRect(left, body.bottom - bar, body.right - left, bar))


def _paint_hold(canvas: Canvas, well: FRect, gold: int) -> None:
    canvas.box(well, HOLD_FILL if gold else theme.WELL, 7)
    colour = theme.KEYLINE if gold else theme.MUTED
    # Translators: over the gold in the hold, in capitals. At most 8 letters.
    row = _captioned(
        canvas, well, pgettext("gold caption", "At risk"), "#ffc4b8" if gold else theme.MUTED
    )
    if well.width < WIDE:
        _paint_sum(canvas, row, COIN.art, gold, colour)
        return
    figure = theme.NUMBER.sized(26).tinted(colour)
    canvas.text(str(gold), figure, (well.right - 9, well.centery + 1), "right", 42)
    count = min(gold, 25)
    for i in range(count):
        x = well.x + 17 + i * min(18, (well.width - 68) / count)
        canvas.picture(COIN.art, around((x, row.centery), min(19, row.height - 3)))


def _paint_chest(canvas: Canvas, well: FRect, gold: int, goal: int, leads: bool) -> None:
    """The leader's is bright, with a crown in place of the chest, to be seen from afar."""
    if leads:
        canvas.box(well, ("#fff6d8", "#f0dca4"), 7, theme.BRASS, 1.5)
    else:
        widgets.well(canvas, well)
    colour, quiet = (theme.INK, theme.SOFT_INK) if leads else (theme.ACCENT, theme.MUTED)
    art = None if leads else Art("common/chest")
    # Translators: after the gold banked, as in “11 of 25”. At most 3 letters.
    of_goal, note = _("of {goal}").format(goal=goal), theme.NOTE.sized(15).tinted(quiet)
    figure = theme.NUMBER.sized(31).tinted(colour)
    taken = min(40, canvas.measure(of_goal, note)) + min(38, canvas.measure(str(gold), figure))
    # Translators: over the gold in the chest, in capitals. At most 9 letters.
    row = _captioned(canvas, well, pgettext("gold caption", "Banked"), quiet, taken + 14)
    if well.width < WIDE:
        _paint_sum(canvas, row, art, gold, colour)
        return
    _paint_icon(canvas, art, around((well.x + 26, row.centery - 0.5), row.height + 5))
    written = canvas.text(of_goal, note, (well.right - 8, well.centery + 5), "right", 40)
    canvas.text(str(gold), figure, (written.x - 5, well.centery + 1), "right", 38)


def _captioned(
    canvas: Canvas, well: FRect, caption: str, colour: str, figures: float = 52
) -> FRect:
    """Writes a well's caption if it has room for one, and returns what room is left.

    `figures` is the width that they take at the right of a wide well.
    """
    if well.height < 32:
        return well
    style = theme.CAPTION.sized(11).tinted(colour)
    if well.width < WIDE:
        canvas.text(caption.upper(), style, (well.centerx, well.y + 8), "centre", well.width - 6)
    else:
        canvas.text(caption.upper(), style, (well.x + 8, well.y + 9), room=well.width - 8 - figures)
    return FRect(well.x, well.y + 14, well.width, well.height - 15)


def _paint_sum(canvas: Canvas, row: FRect, art: Art | None, gold: int, colour: str) -> None:
    side = min(19, row.height - 3) if art == COIN.art else min(30, row.height + 4)
    icon = around((row.x + 4 + side / 2, row.centery), side)
    _paint_icon(canvas, art, icon)
    figure, room = theme.NUMBER.sized(min(27, row.height + 1)), row.right - icon.right - 3
    canvas.text(
        str(gold), figure.tinted(colour), (icon.right + room / 2, row.centery), "centre", room
    )


def _paint_icon(canvas: Canvas, art: Art | None, rect: FRect) -> None:
    """A picture, or else the crown."""
    if art:
        canvas.picture(art, rect)
        return
    scale = rect.width / 29
    outline = [shifted(rect.center, x * scale, y * scale) for x, y in CROWN]
    canvas.polygon(outline, ("#f7c94a", "#c9861d"), theme.INK, 1.3)
    canvas.disc(shifted(rect.center, 0, 2.5 * scale), 2.2 * scale, theme.DANGER)


def _paint_race(canvas: Canvas, track: FRect, pirate: Pirate, goal: int) -> None:
    """Banked gold is a solid bar, and the hold a broken one that shows what it would add."""
    canvas.box(track, theme.WELL, track.height / 2)
    banked = track.width * min(1, pirate.chest / goal)
    hoped = track.width * min(1, (pirate.chest + pirate.hold) / goal)
    for x in range(round(banked) + 2, round(hoped) - 1, 6):
        dash = FRect(track.x + x, track.y, min(4, hoped - x), track.height)
        canvas.box(dash, theme.BAD, 1)
    if banked:
        canvas.box(FRect(track.topleft, (banked, track.height)), theme.GOLD, track.height / 2)


def _status(state: State, phase: str, seat: int) -> str:
    """The line under a player's name."""
    if seat in state.winners:
        return _("Winner")
    if phase in IN_TURN and seat == state.seat:
        return _("Your turn")
    if phase in IN_TURN and (seat,) in state.order:
        place = state.order.index((seat,))
        if place == 0:
            # Translators: this and the next three are under a player’s name. At most 18 letters.
            return _("Sails next")
        return _("Sails in {count} turns").format(count=place + 1)
    point = state.pirates[seat - 1].point
    if point == SAND_BAR:
        return _("On the bar")
    return _("On point {point}").format(point=point)
