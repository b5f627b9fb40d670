"""Shows a move on the table, with its reason: for hints, and for the review's better moves."""

from functools import partial
from typing import Any

from pygame import FRect

from game.bots.tasks import Advice
from game.core.language import _
from game.match.moment import Moment
from game.ui import widgets
from game.ui.paint.canvas import Canvas
from game.ui.paint.fonts import Run, Text
from game.ui.paint.geometry import around, between
from game.ui.table.narration import Prompt
from game.ui.table.offers import plays
from game.ui.table.table import Table
from game.ui.table.view import View

COLOUR, WARNING_INK = "#6ff3ff", "#8a1f20"


def draw_frame(canvas: Canvas, target: FRect, colour: str = COLOUR) -> None:
    canvas.box(target.inflate(13, 13), None, 14, "#04202c", 9)
    canvas.box(target.inflate(10, 10), None, 13, colour, 6)


def draw_move(
    canvas: Canvas, table: Table[Any], moment: Moment[Any], action: str, words: Text, colour: str
) -> None:
    """With words beside it, for a screen that has no prompt to put them in."""
    spots, board = table.interaction.spots_of(moment, action), table.layout.board
    rects = [table.interaction.frame_of(spot, moment) for spot in spots]
    if len(rects) == 2:
        start, end = (rect.center for rect in rects)
        canvas.dots([between(start, end, 0.15), between(start, end, 0.85)], colour, 4, 12)
        canvas.box(rects[0].inflate(5, 5), None, 11, colour, 1.5)
    for target in rects[-1:]:
        draw_frame(canvas, target, colour)
    place = table.interaction.note_place(spots[-1], moment) if spots else around(board.center, 0)
    widgets.bubble(canvas, words, FRect(place), colour, "hint" if colour == COLOUR else "warning")


def in_words(table: Table[Any], moment: Moment[Any], action: str) -> str:
    """A framed move, with its spots named as the focus names them. Empty for a button's."""
    spots = table.interaction.spots_of(moment, action)
    names = [table.narration.name_of(spot, moment).rstrip(".") for spot in spots]
    if len(names) == 2:
        # Translators: spoken. Each names and describes a square, a piece or a card.
        return _("From: {source}. To: {target}.").format(source=names[0], target=names[1])
    # Translators: spoken. {target} names and describes the place where a move is made.
    return _("Where: {target}.").format(target=names[0]) if names else ""


def first_step(prompt: Prompt, notice: str) -> Prompt:
    """The buttons stay, and none is gold, which would give the move away."""
    return Prompt(_("Look closely"), notice, prompt.choices, None)


def prompt_for(table: Table[Any], moment: Moment[Any], advice: Advice) -> Prompt:
    """Names the button that makes the move, if one does. No other may be gold against it."""
    if coaching := table.narration.coaching(moment):
        return coaching
    title = _("The captain’s advice")
    # Translators: a sentence follows, on what is wrong with the tempting move.
    warning = Run("\n"), Run(_("Not this:") + " ", WARNING_INK), Run(advice.drawback)
    why = warning if advice.drawback else ()
    choices = table.narration.prompt(View(moment, live=True)).choices
    for index, choice in enumerate(choices):
        if plays(choice.command, advice.action):
            text = _("Click “{button}”. {reason}").format(button=choice.label, reason=advice.reason)
            return Prompt(title, (Run(text), *why), choices, index)
    on_table = any(
        plays(offer.command, advice.action) for offer in table.interaction.offers(moment)
    )
    framed = partial(in_words, table, moment, advice.action)
    return Prompt(
        title, (Run(advice.reason), *why), choices, None if on_table else 0, framed=framed
    )


def fault_in(advice: Advice) -> str:
    """Why the move that the advice would replace was a mistake."""
    return advice.drawback or _("That move lets a better one go by.")
