"""Parts that every game's player panels are made of."""

from pygame import FRect

from game.match.setup import Setup
from game.ui.motion.looks import face_of
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around


def nameplate(canvas: Canvas, rect: FRect, setup: Setup, seat: int, status: str, lit: bool) -> None:
    """A portrait as tall as the rectangle, with the name and a status beside it."""
    canvas.picture(
        face_of(setup, seat), around((rect.x + rect.height / 2, rect.centery), rect.height)
    )
    left, tall = rect.x + rect.height + 8, rect.height >= 48
    name = theme.HEADING.sized(21 if tall else 16.5)
    note = theme.STRONG.tinted(theme.ACCENT) if lit else theme.NOTE
    room, apart = rect.right - left, 11 if tall else 9
    canvas.text(setup.player(seat).name, name, (left, rect.centery - apart), room=room)
    canvas.text(
        status, note.sized(15.5 if tall else 14), (left, rect.centery + apart + 1), room=room
    )
