"""What an editor says: about the tool in hand, and for the board reader."""

from pygame import FRect

from game.core.language import _, ngettext
from game.ui import widgets
from game.ui.editor.easel import draw_sample
from game.ui.motion.scene import Sprite
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around
from game.ui.widgets.layout import FILL, inset, rows
from game.workshop.sketch import Sketch

SMALLEST_SAMPLE, LARGEST_SAMPLE = 56, 120


def draw_note(
    canvas: Canvas, rect: FRect, title: str, text: str, sample: Sprite | None, ink: str = theme.INK
) -> None:
    """With a picture, if there is room."""
    widgets.parchment(canvas, rect)
    inside, heading = inset(rect, 14, 9, 14, 8), theme.HEADING.tinted(ink)
    style = theme.BODY.sized(18).tinted(theme.INK)
    tall, long = (
        canvas.height_of(each, canvas.reading(how), inside.width) if each else 0
        for each, how in ((title, heading), (text, style))
    )
    words = min(inside.height, tall + long + 2)
    side = min(LARGEST_SAMPLE, inside.height - words - 12)
    if sample and side >= SMALLEST_SAMPLE:
        whole = around(inside.center, inside.width, side + words + 4)
        picture, inside = rows(whole, [side, FILL], 4)
        canvas.disc(picture.center, side / 2, theme.PANEL, theme.BRASS, 2)
        draw_sample(canvas, around(picture.center, side * 0.68), sample)
    share = tall / (tall + long)
    top, below = rows(around(inside.center, inside.width, words), [words * share, FILL])
    canvas.paragraph(title, heading, top, "centre")
    if text:
        canvas.paragraph(text, style, below, "centre")


def standing_of(sketch: Sketch) -> str:
    if not (count := len(sketch.complaints)):
        return (
            _("This position can be played.")
            if sketch.is_position
            else _("This board can be played.")
        )
    words = ngettext("To mend: {complaint}", "{count} things to mend. First: {complaint}", count)
    return words.format(count=count, complaint=sketch.complaints[0].cause)


def draw_standing(canvas: Canvas, rect: FRect, text: str, sound: bool) -> None:
    colour = theme.GOOD if sound else theme.KEYLINE
    canvas.box(rect, theme.WELL if sound else theme.DANGER, 8, theme.LINE if sound else theme.BAD)
    canvas.icon("check" if sound else "warning", (rect.x + 20, rect.centery), 20, colour)
    style = canvas.reading(theme.STRONG).tinted(colour)
    canvas.text(text, style, (rect.x + 38, rect.centery), room=rect.width - 48)
