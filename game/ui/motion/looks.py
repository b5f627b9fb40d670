"""Looks that more than one game uses."""

from pygame import FRect

from game.core.levels import PERSON
from game.match.setup import Player, Setup
from game.progress.people import Person
from game.ui.motion.faces import FACES
from game.ui.motion.scene import Look
from game.ui.paint import art, die, theme
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around, oval

IVORY = "#fff6e4"


class Picture(Look):
    """A sprite file as it is, in its own units."""

    art: Art

    @property
    def area(self) -> FRect:
        return art.view_box(self.art)

    def paint(self, canvas: Canvas) -> None:
        canvas.picture(self.art)


class Die(Look):
    """About 50 units along an edge."""

    value: int
    sides: int = 6
    body: str = IVORY
    ink: str = "#1b1518"
    lie: float = 0
    roll: float = 0
    shared: bool = False

    @property
    def fleeting(self) -> bool:
        return self.roll != 0 and not self.shared

    def paint(self, canvas: Canvas) -> None:
        canvas.oval_glow(around((5, 9), 58, 56), "#020c12a0", 9)
        area = canvas.pixels(around((0, 0), 50 * die.REACH))
        picture = die.draw(
            area.width, self.sides, self.value, self.body, self.ink, self.lie, self.roll
        )
        canvas.draw_list.put(picture, area.topleft)


class Label(Look):
    """A few words on a dark pill."""

    bounds = (-170, -18, 340, 36)
    text: str
    colour: str = theme.ACCENT

    def paint(self, canvas: Canvas) -> None:
        style = theme.STRONG.tinted(self.colour)
        width = min(310, canvas.measure(self.text, style))
        canvas.box(around((0, 0), width + 22, 28), "#0a1820f0", 14, self.colour, 1.2)
        canvas.text(self.text, style, (0, 0), "centre", width)


class Ripple(Look):
    def paint(self, canvas: Canvas) -> None:
        for radius, colour in ((46, "#ffffff70"), (34, "#ffffffb0"), (22, "#ffffffe0")):
            canvas.line(oval((0, 0), radius, radius * 0.38), colour, 2.2)


class Portrait(Look):
    face: Art

    def paint(self, canvas: Canvas) -> None:
        canvas.picture(self.face, self.area)


def portrait(colour: str, level: str = PERSON, face: str = "") -> Art:
    """Whoever has chosen no face has that of their colour's captain."""
    if level:
        return Art(f"opponents/{level}", colour)
    return Art(f"people/{face}" if face in FACES else f"crews/captain-{colour}", colour)


def face_of(setup: Setup, seat: int) -> Art:
    player = setup.player(seat)
    return portrait(player.colour, setup.levels.get(seat, PERSON), player.face)


def likeness(someone: Person | Player) -> Art:
    return portrait(someone.colour, face=someone.face)


def emblem(colour: str) -> Art:
    return Art(f"crews/emblem-{colour}", tint=theme.LIVERIES[colour].mark)
