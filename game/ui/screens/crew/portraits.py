"""A row of portraits to choose from. Those that do not fit are reached by its arrows."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.match.setup import Player
from game.progress.people import Person
from game.ui import widgets
from game.ui.motion.looks import likeness
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around
from game.ui.screens.crew.cabin import draw_plate
from game.ui.widgets import Ui
from game.ui.widgets.controls import Action, Control
from game.ui.widgets.layout import FILL, columns, rows

ARROW, OWNER, MOST_OWNERS = 36, 29, 4


class Frame(NamedTuple):
    """Without a person it is empty, and has a plus in it."""

    key: object
    name: str
    action: Action
    person: Person | None = None
    chosen: bool | None = None
    """None where there is nothing to choose."""
    caption: str = ""


class PortraitRow:
    def __init__(self, narrowest: float, widest: float, centred: bool = True) -> None:
        self._narrowest, self._widest, self._centred, self._first = narrowest, widest, centred, 0

    def draw(self, ui: Ui, rect: FRect, people: Sequence[Frame], empty: Sequence[Frame]) -> None:
        """The empty frames are always in sight."""
        captioned = any(each.caption for each in people)
        if (len(people) + len(empty)) * self._narrowest > rect.width:
            left, rect, right = columns(rect, [ARROW, FILL, ARROW], 2)
            room = int(rect.width // self._narrowest) - len(empty)
            first = min(self._first, len(people) - room)
            for icon, cell, to in (("left", left, first - room), ("right", right, first + room)):
                to = max(0, min(to, len(people) - room))
                turn = partial(setattr, self, "_first", to) if to != first else None
                arrow = around(cell.center, ARROW, 48)
                widgets.button(ui, ("portraits", icon), arrow, "", turn, icon=icon, repeats=True)
            people = people[first : first + room]
        frames = [*people, *empty]
        row = around(rect.center, min(rect.width, self._widest * len(frames)), rect.height)
        row.x = row.x if self._centred else rect.x
        for frame, cell in zip(frames, columns(row, len(frames), 2), strict=True):
            draw_frame(ui, cell, frame, captioned)


def draw_frame(ui: Ui, cell: FRect, frame: Frame, captioned: bool = False) -> None:
    canvas, plate_height = ui.canvas, min(23, max(18, cell.height * 0.2))
    spoken = ", ".join(filter(None, [frame.name, frame.caption]))
    spoken = widgets.spoken_choice(spoken, bool(frame.chosen))
    hovered = widgets.clickable(ui, Control(frame.key, cell, frame.action, label=spoken))
    above, plate, caption = rows(cell, [FILL, plate_height, 20 * captioned])
    face = around(above.center, min(above.width - 6, above.height))
    face.bottom = above.bottom + 2
    if frame.chosen or hovered:
        canvas.oval_glow(face, "#ffd45e" if frame.chosen else "#fff3d0b0", face.width * 0.11)
    elif frame.person:
        canvas.oval_glow(face.move(0, 3), "#000000c0", 5)
    if frame.person:
        canvas.picture(likeness(frame.person), face)
    else:
        canvas.disc(face.center, face.width * 0.46, "#0a182090", theme.BRASS, face.width / 28)
        canvas.icon("plus", face.center, face.width * 0.4, theme.ACCENT)
    if frame.chosen:
        tick = face.right - face.width * 0.13, face.y + face.width * 0.15
        canvas.disc(tick, max(9, face.width * 0.13), theme.GOOD, theme.INK, 1.5)
        canvas.icon("check", tick, max(12, face.width * 0.17), theme.INK)
    draw_plate(canvas, plate, frame.name, lit=bool(frame.person) and frame.chosen is not False)
    if frame.caption:
        style = canvas.label(theme.STRONG.sized(15)).tinted(theme.ACCENT)
        canvas.text(frame.caption, style, (cell.centerx, caption.y + 11), "centre", cell.width)


def draw_owners(canvas: Canvas, rect: FRect, owners: Sequence[Person | Player]) -> None:
    """Small faces along the foot of a thing's place, from the right."""
    shown = owners[:MOST_OWNERS]
    for index, owner in enumerate(reversed(shown)):
        pitch = min(OWNER * 0.6, (rect.width - OWNER) / len(shown))
        corner = rect.right - OWNER - pitch * index, rect.bottom - OWNER
        canvas.picture(likeness(owner), FRect(corner, (OWNER, OWNER)))
