"""Whose turn it is, shown so that it can be seen from across the room."""

from typing import Any, NamedTuple

from game.core.language import _
from game.ui.motion import motions, scene
from game.ui.motion.looks import face_of
from game.ui.motion.scene import AIRBORNE, Look, Sprite
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around
from game.ui.table.table import Table

SECONDS = 1.5
RIM = 4
WIDTH, HEIGHT, BADGE = 560, 60, 34


class Herald(Look):
    bounds = (-WIDTH / 2 - 20, -HEIGHT / 2 - 24, WIDTH + 40, HEIGHT + 52)
    text: str
    colour: str
    face: Art

    def paint(self, canvas: Canvas) -> None:
        livery, ribbon = theme.LIVERIES[self.colour], around((0, 0), WIDTH, HEIGHT)
        canvas.glow(ribbon, "#000000b0", 5, HEIGHT / 2)
        canvas.box(ribbon, (livery.light, livery.mid, livery.mid), HEIGHT / 2, theme.BRASS, 3)
        canvas.picture(self.face, around((ribbon.x + BADGE, 0), 2 * BADGE + 4))
        canvas.disc((ribbon.right - BADGE, 0), BADGE, theme.RAISED, theme.BRASS, 3)
        style = theme.TITLE.sized(40).tinted(livery.mark)
        shadow = livery.dark if livery.mark == theme.KEYLINE else None
        canvas.text(self.text, style, (0, 0), "centre", WIDTH - 4 * BADGE - 20, shadow)


class _Call(NamedTuple):
    seat: int
    computer: bool


class HandOver:
    """It keeps its own time, so that it lasts while the player's dice are thrown."""

    def __init__(self, table: Table[Any]) -> None:
        self._table = table
        self._seat: int | None = None
        self._call: _Call | None = None
        self._age = 0.0

    @property
    def showing(self) -> bool:
        return self._call is not None

    def follow(self, seat: int | None, computer: bool) -> bool:
        """Is told who is to act whenever the table rests. Returns whether that is news."""
        new, self._seat = seat != self._seat, seat
        if not (new and seat and self._table.setup.players[1:]):
            return False
        self._call, self._age = _Call(seat, computer), 0
        return True

    def advance(self, seconds: float) -> None:
        self._age += seconds
        if self._age >= SECONDS:
            self.dismiss()

    def dismiss(self) -> None:
        self._call = None

    def draw(self, canvas: Canvas, calm: bool) -> None:
        if not self._call:
            return
        (seat, computer), header = self._call, self._table.layout.header
        name, colour, *_rest = self._table.setup.player(seat)
        text = _("{name} to play") if computer else _("Your turn, {name}")
        # It lies over the game's title, and leaves the board free to be thought about.
        size = min(0.62 if computer else 0.9, header.width / 720)
        piece = self._table.painter.piece(seat)
        piece = piece._replace(at=(WIDTH / 2 - BADGE, 0), size=piece.size * 0.66, z=1)
        at = header.x + WIDTH / 2 * size - 3, header.centery + 1
        herald = Herald(text.format(name=name), colour, face_of(self._table.setup, seat))
        banner = Sprite(herald, at, size, AIRBORNE, tags=(piece,))
        scene.draw(canvas, [motions.flash(banner)(0.5 if calm else self._age / SECONDS)])


def draw_rim(canvas: Canvas, table: Table[Any], seat: int | None) -> None:
    """The window's edge has the colour of whoever is playing, for the whole of their turn."""
    if seat and table.setup.players[1:]:
        livery = theme.LIVERIES[table.setup.player(seat).colour]
        canvas.rim(canvas.rect, livery.light, RIM)
