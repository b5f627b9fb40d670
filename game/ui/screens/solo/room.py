"""What the chart room's three screens share: the header, and whose progress is on show."""

from abc import abstractmethod
from datetime import date
from functools import partial
from typing import ClassVar, Protocol

from pygame import FRect

from game.core.language import Phrase, _
from game.match.setup import DEFAULT_NAMES
from game.match.voyage import Stop
from game.play.solo import Solo
from game.progress.people import Person
from game.ui import widgets
from game.ui.motion.looks import likeness
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.geometry import around
from game.ui.screens.crew import cabin
from game.ui.screens.crew.person_card import PersonCard, newcomer
from game.ui.screens.crew.pickers import Picker
from game.ui.screens.crew.portraits import Frame
from game.ui.screens.playing.services import TableServices
from game.ui.screens.screen import Screen
from game.ui.screens.stack import ScreenStack
from game.ui.system.keys import KeyCommand
from game.ui.widgets import Ui
from game.ui.widgets.controls import Control
from game.ui.widgets.layout import FILL, columns, inset, rows


class SoloRoutes(Protocol):
    def show_shelf(self) -> None: ...

    def show_voyage(self) -> None: ...

    def show_puzzles(self) -> None: ...

    def show_day(self, day: date | None = None) -> None: ...

    def sail_to(self, stop: Stop) -> None: ...

    def solve_next(self, game: str) -> None: ...

    def solve_daily(self, day: date) -> None: ...

    def play_daily(self, day: date) -> None: ...


class ChartRoom(Screen):
    narrates = confirms_main = True
    tab: ClassVar[str]
    title: ClassVar[Phrase]
    emblem: ClassVar[Art]

    def __init__(self, services: TableServices, routes: SoloRoutes, solo: Solo) -> None:
        self.stack, self.speech, self.routes, self.solo = (
            services.stack,
            services.speech,
            routes,
            solo,
        )
        self.sailor = solo.sailor

    @abstractmethod
    def take_stock(self) -> None:
        """Works out the sailor's progress, and says it."""

    @abstractmethod
    def draw_body(self, ui: Ui, rect: FRect) -> None: ...

    def choose(self, person: Person) -> None:
        self.solo.choose(person)
        self.sailor = self.solo.sailor
        self.take_stock()

    def key(self, command: KeyCommand) -> None:
        if command is KeyCommand.BACK:
            self.routes.show_shelf()

    def draw(self, ui: Ui) -> None:
        canvas, routes = ui.canvas, self.routes
        cabin.draw_planks(canvas)
        head, body = rows(around(canvas.rect.center, 1224, 692), [46, FILL], 8)
        logo, words, tabs, sailor, back = columns(head, [46, FILL, 390, 220, 110], 10)
        canvas.picture(self.emblem, logo)
        canvas.text(str(self.title), theme.TITLE, words.midleft, room=words.width, shadow="#000000")
        self.draw_body(ui, body)
        ways = {
            "voyage": (_("Voyage"), routes.show_voyage),
            "puzzles": (_("Puzzles"), routes.show_puzzles),
            # Translators: a tab: the daily challenge.
            "day": (_("Daily"), routes.show_day),
        }
        labels = {tab: label for tab, (label, _show) in ways.items()}
        widgets.choice(ui, "room", tabs, labels, self.tab, lambda tab: ways[tab][1]())
        self._draw_sailor(ui, sailor.inflate(0, -2))
        widgets.button(ui, "back", back.inflate(0, -2), _("Shelf"), routes.show_shelf, icon="left")

    def _draw_sailor(self, ui: Ui, rect: FRect) -> None:
        canvas, name = ui.canvas, self.sailor.name
        tip = _("This is {name}’s progress. Click to change who is playing.").format(name=name)
        pick = partial(self.stack.push, SailorPicker(self.stack, self.solo, self))
        hovered = widgets.clickable(ui, Control("sailor", rect, pick, tip))
        canvas.box(rect, theme.PANEL, 9, theme.ACCENT if hovered else theme.LINE)
        face, words, icon = columns(inset(rect, 4, 1, 8, 1), [42, FILL, 22], 6)
        canvas.picture(likeness(self.sailor), face)
        canvas.text(name, canvas.label(theme.STRONG.sized(19)), words.midleft, room=words.width)
        canvas.icon("players", icon.center, 20, theme.ACCENT)


class SailorPicker(Picker):
    title = Phrase("Who is playing?")

    def __init__(self, stack: ScreenStack, solo: Solo, room: ChartRoom) -> None:
        super().__init__(stack, solo.crew)
        self._solo, self._room = solo, room
        self.about = _("Each of you has a voyage, puzzles and a streak of your own.")

    def frames(self) -> list[Frame]:
        chosen = self._room.sailor.id
        return [
            Frame(("sailor", i), each.name, partial(self._choose, each), each, each.id == chosen)
            for i, each in enumerate(self._solo.sailors)
        ]

    def empty_frames(self) -> list[Frame]:
        new, sailor = newcomer(self.crew), self._room.sailor
        frames = [Frame("new person", _("New person"), partial(self._name, new))]
        if not self.crew.person(sailor.id):
            # Older logbooks call an unnamed guest “Guest”.
            name = "" if sailor.name in ("Guest", *DEFAULT_NAMES) else sailor.name
            keep = partial(self._name, new._replace(id=sailor.id, name=name))
            frames.insert(0, Frame("name guest", _("Name the guest"), keep))
        return frames

    def _name(self, person: Person) -> None:
        self.stack.push(PersonCard(self.stack, self.crew, person, self._choose))

    def _choose(self, person: Person) -> None:
        self.stack.pop()
        self._room.choose(person)
