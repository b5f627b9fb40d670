"""Shows a move on the table, with its reason: for hints, and for the review's better moves."""

from typing import Any

from pygame import FRect

from game.bots.tasks import Advice
from game.match.moment import Moment
from game.ui import widgets
from game.ui.frame.table import Move, Table, View
from game.ui.geometry import around, between
from game.ui.paint.canvas import Canvas

COLOUR = "#6ff3ff"


def draw_advice(canvas: Canvas, table: Table[Any], moment: Moment[Any], advice: Advice) -> None:
    spots = table.spots_of(moment, advice.action)
    rects = [table.rect_of(spot, moment) for spot in spots]
    if len(rects) == 2:
        start, end = (rect.center for rect in rects)
        canvas.dots([between(start, end, 0.15), between(start, end, 0.85)], COLOUR, 4, 12)
        canvas.box(rects[0].inflate(5, 5), None, 11, COLOUR, 1.5)
    for target in rects[-1:]:
        canvas.box(target.inflate(12, 12), None, 14, "#04202c", 9)
        canvas.box(target.inflate(9, 9), None, 13, COLOUR, 6)
    choices = table.prompt(View(moment, live=True)).choices
    buttons = [
        each.label
        for each in choices
        if isinstance(each.command, Move) and each.command.actions == (advice.action,)
    ]
    text = f"{buttons[0]}: {advice.reason}" if buttons and not spots else advice.reason
    board = table.layout.board
    place = (
        table.note_place(spots[-1], moment)
        if spots
        else around((board.right - 180, board.centery), 0)
    )
    widgets.bubble(canvas, text, FRect(place), COLOUR, "hint")
