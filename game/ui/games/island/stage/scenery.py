"""What stays still on the stage: the cove, the deck, and each captain's name and tray."""

from pygame import FRect

from game.match.setup import Setup
from game.ui.games.island.stage.plan import StagePlan
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.table import woodwork

NIGHT = ("#060d1c", "#0c2038")


def paint(canvas: Canvas, plan: StagePlan, setup: Setup) -> None:
    scale, deck, shelf = plan.scale, plan.deck, plan.shelf
    canvas.box(plan.case, theme.WELL, 9)
    canvas.box(woodwork.draw_case(canvas, plan.case), theme.WELL)
    if not canvas.high_contrast:
        _paint_cove(canvas, plan.cove)
        canvas.texture("wood", deck)
        canvas.box(deck, ("#00000010", "#00000070"))
    canvas.box(shelf, theme.PANEL)
    for y in (shelf.bottom, deck.y):
        canvas.box(FRect(deck.x, y - scale, deck.width, 2.5 * scale), theme.BRASS)
    for seat, tray in plan.trays.items():
        player = setup.player(seat)
        livery, style = theme.LIVERIES[player.colour], theme.HEADING.sized(16 * scale)
        canvas.box(tray, theme.WELL, 7 * scale, livery.light, 1.3 * scale)
        at = tray.centerx, tray.y - 12 * scale
        canvas.text(player.name, style, at, "centre", tray.width, shadow="#000000")
    woodwork.draw_corners(canvas, plan.case)


def _paint_cove(canvas: Canvas, cove: FRect) -> None:
    picture = FRect(cove.x, cove.bottom - cove.width / 2, cove.width, cove.width / 2)
    if picture.y > cove.y:
        canvas.box(FRect(cove.topleft, (cove.width, picture.y - cove.y + 1)), NIGHT)
    with canvas.clipped(cove):
        canvas.texture("island-cove", picture)


def paint_curtain(canvas: Canvas, plan: StagePlan) -> None:
    canvas.box(plan.case, NIGHT, 9, theme.BRASS, 2.5)
