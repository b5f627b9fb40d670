"""Shows a move on the table, with its reason: for hints, and for the review's better moves."""

from typing import Any

from pygame import FRect

from game.bots.tasks import Advice
from game.core.language import _
from game.match.moment import Moment
from game.ui import widgets
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around, between
from game.ui.table.narration import Prompt
from game.ui.table.offers import plays
from game.ui.table.table import Table
from game.ui.table.view import View

COLOUR = "#6ff3ff"


def draw_frame(canvas: Canvas, target: FRect) -> None:
    canvas.box(target.inflate(13, 13), None, 14, "#04202c", 9)
    canvas.box(target.inflate(10, 10), None, 13, COLOUR, 6)


def draw_move(canvas: Canvas, table: Table[Any], moment: Moment[Any], advice: Advice) -> None:
    rects = [
        table.interaction.frame_of(spot, moment)
        for spot in table.interaction.spots_of(moment, advice.action)
    ]
    if len(rects) == 2:
        start, end = (rect.center for rect in rects)
        canvas.dots([between(start, end, 0.15), between(start, end, 0.85)], COLOUR, 4, 12)
        canvas.box(rects[0].inflate(5, 5), None, 11, COLOUR, 1.5)
    for target in rects[-1:]:
        draw_frame(canvas, target)


def prompt_for(table: Table[Any], moment: Moment[Any], advice: Advice) -> Prompt:
    """Names the button that makes the move, if one does. No other may be gold against it."""
    if coaching := table.narration.coaching(moment):
        return coaching
    title, choices = (
        _("The captain’s advice"),
        table.narration.prompt(View(moment, live=True)).choices,
    )
    for index, choice in enumerate(choices):
        if plays(choice.command, advice.action):
            text = _("Click “{button}”. {reason}").format(button=choice.label, reason=advice.reason)
            return Prompt(title, text, choices, index)
    on_table = any(
        plays(offer.command, advice.action) for offer in table.interaction.offers(moment)
    )
    return Prompt(title, advice.reason, choices, None if on_table else 0)


def draw_reason(canvas: Canvas, table: Table[Any], moment: Moment[Any], advice: Advice) -> None:
    """For a screen that has no prompt to put it in."""
    spots, board = table.interaction.spots_of(moment, advice.action), table.layout.board
    place = table.interaction.note_place(spots[-1], moment) if spots else around(board.center, 0)
    widgets.bubble(canvas, prompt_for(table, moment, advice).text, FRect(place), COLOUR, "hint")
