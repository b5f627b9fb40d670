"""Someone's name, portrait and colour; and whose games count as theirs."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.core.language import _
from game.match.setup import COLOURS, LONGEST_NAME, new_id
from game.play.crew import Crew
from game.progress.people import Person, spelling
from game.ui import widgets
from game.ui.motion.faces import FACES
from game.ui.motion.looks import emblem, likeness, portrait
from game.ui.paint import theme
from game.ui.paint.geometry import around
from game.ui.screens.dialogs import BUTTON, INK, Dialog
from game.ui.screens.stack import ScreenStack
from game.ui.widgets import Ui
from game.ui.widgets.controls import Control
from game.ui.widgets.layout import FILL, columns, grid, rows
from game.ui.widgets.textfield import TextField


def newcomer(crew: Crew, name: str = "") -> Person:
    """With the colour and the face that fewest have."""
    worn = Counter(look for each in crew.aboard for look in (each.colour, each.face))
    return Person(
        new_id(), name, min(COLOURS, key=worn.__getitem__), min(FACES, key=worn.__getitem__)
    )


class PersonCard(Dialog):
    def __init__(
        self,
        stack: ScreenStack,
        crew: Crew,
        person: Person,
        kept: Callable[[Person], object] = lambda person: None,
    ) -> None:
        super().__init__(stack)
        self._crew, self._person, self._kept = crew, person._replace(ashore=False), kept
        self._new = not crew.person(person.id)
        self.title = _("Join the crew") if self._new else _("Name and portrait")
        self._name = TextField(person.name, LONGEST_NAME, _("Type a name"))
        self._opened = False

    def size(self) -> tuple[float, float]:
        return 960, 490

    def draw_inside(self, ui: Ui, rect: FRect) -> None:
        if not self._opened:
            ui.controls.focus, self._opened = "name", True
        body, buttons = rows(rect, [FILL, BUTTON], 16)
        left, right = columns(body, [270, FILL], 26)
        face, caption, name, colours = rows(left, [FILL, 18, 48, 44], 6)
        ui.canvas.text(
            _("Name"),
            theme.STRONG.tinted(theme.SOFT_INK),
            caption.move(2, 0).midleft,
            room=caption.width,
        )
        ui.canvas.picture(likeness(self._person), face)
        self._name.draw(ui, "name", name)
        draw_swatches(ui, colours, "colour", self._person.colour, self._recolour)
        for key, cell in zip(FACES, grid(right, 3, 6, 4), strict=True):
            self._draw_face(ui, cell, key)
        note, cancel, keep = columns(buttons, [FILL, 200, 240], 12)
        typed, others = (
            spelling(self._name.text),
            (p for p in self._crew.aboard if p.id != self._person.id),
        )
        if twin := next((each for each in others if spelling(each.name) == typed), None):
            text = _("There is a {name} already. This will be another, with a record of their own.")
            ui.canvas.paragraph(text.format(name=twin.name), INK, note, middle=True)
        label = _("Come aboard") if self._new else _("Save")
        widgets.button(ui, "no", cancel, _("Cancel"), self.stack.pop)
        action = self._keep if self._name.text.strip() else None
        tip = "" if action else _("Type a name first.")
        widgets.button(ui, "yes", keep, label, action, "main", tip=tip)

    def _draw_face(self, ui: Ui, cell: FRect, face: str) -> None:
        chosen, about = face == self._person.face, str(FACES[face])
        spoken = widgets.spoken_choice(about, chosen)
        control = Control(("face", face), cell, partial(self._choose, face), label=spoken)
        if widgets.clickable(ui, control, 10) or chosen:
            ui.canvas.box(cell, theme.GOLD if chosen else "#8a6a3440", 10, theme.SOFT_INK)
        ui.canvas.picture(portrait(self._person.colour, face=face), cell.inflate(-8, -8))

    def _choose(self, face: str) -> None:
        self._person = self._person._replace(face=face)

    def _recolour(self, colour: str) -> None:
        self._person = self._person._replace(colour=colour)

    def _keep(self) -> None:
        person = self._person._replace(name=self._name.text.strip())
        if self._crew.keep(person):
            self.stack.pop()
            self._kept(person)


def draw_swatches(
    ui: Ui, rect: FRect, key: object, own: str, choose: Callable[[str], object]
) -> None:
    canvas = ui.canvas
    for colour, cell in zip(COLOURS, columns(rect, len(COLOURS)), strict=True):
        livery, chosen = theme.LIVERIES[colour], colour == own
        spoken = widgets.spoken_choice(str(livery.label), chosen)
        control = Control((key, colour), cell, partial(choose, colour), label=spoken)
        radius = 18 if widgets.clickable(ui, control, 20) or chosen else 13
        if chosen:
            canvas.disc(cell.center, radius + 1.5, theme.INK)
        edge = theme.KEYLINE if chosen else theme.LINE
        canvas.disc(cell.center, radius, (livery.light, livery.mid), edge, 2.5 if chosen else 1)
        canvas.picture(emblem(colour), around(cell.center, radius * 1.2))
