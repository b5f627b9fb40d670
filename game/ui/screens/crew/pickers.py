"""Cards on which to pick someone: to merge with, or to bring aboard."""

from abc import abstractmethod
from functools import partial

from pygame import FRect

from game.core.language import Phrase, _, ngettext
from game.play.crew import Crew
from game.progress.people import Person
from game.ui.paint import theme
from game.ui.screens.crew.person_card import PersonCard
from game.ui.screens.crew.portraits import Frame, PortraitRow
from game.ui.screens.dialogs import BUTTON, INK, Dialog, Question
from game.ui.screens.stack import ScreenStack
from game.ui.widgets import Ui
from game.ui.widgets.layout import FILL, rows


class Picker(Dialog):
    about: str

    def __init__(self, stack: ScreenStack, crew: Crew) -> None:
        super().__init__(stack)
        self.crew, self._row = crew, PortraitRow(104, 130)

    @abstractmethod
    def frames(self) -> list[Frame]: ...

    def empty_frames(self) -> list[Frame]:
        return []

    def size(self) -> tuple[float, float]:
        return 900, 420

    def draw_inside(self, ui: Ui, rect: FRect) -> None:
        words, row, _buttons = rows(rect, [FILL, 164, BUTTON], 14)
        ui.canvas.paragraph(self.about, INK, words, "centre", middle=True)
        ui.canvas.box(row, theme.PANEL, 10, theme.LINE)
        if frames := self.frames():
            self._row.draw(ui, row.inflate(-16, -20), frames, self.empty_frames())
        else:
            ui.canvas.text(
                _("There is nobody else yet."), theme.CHART, row.center, "centre", row.width
            )
        self._draw_close(ui, rect)

    def played(self, person: Person) -> str:
        count = len(self.crew.career(person.id).games)
        return ngettext("{count} game", "{count} games", count).format(count=count)


class MergePicker(Picker):
    def __init__(self, stack: ScreenStack, crew: Crew, person: Person) -> None:
        super().__init__(stack, crew)
        self._person = person
        self.title = _("Is {name} here twice?").format(name=person.name)
        self.about = _(
            "Pick anyone who is really {name}, and their games join this record. "
            "Pick them again, at any time, to part them."
        ).format(name=person.name)
        # They keep their places while the card is open, so that a slip is undone where it was made.
        others = (each for each in (*crew.aboard, *crew.outsiders) if each.id != person.id)
        self._others = [*crew.other_names(person), *others]

    def frames(self) -> list[Frame]:
        crew, person = self.crew, self._person
        return [
            Frame(
                ("other", i),
                each.name,
                partial(crew.separate, each, person),
                each,
                True,
                _("Merged"),
            )
            if crew.amendments.owner(each.id) == person.id
            else Frame(
                ("other", i),
                each.name,
                partial(self._merge, each),
                each,
                False,
                self.played(each),
            )
            for i, each in enumerate(self._others)
        ]

    def _merge(self, other: Person) -> None:
        merge = partial(self.crew.merge, other, self._person)
        if not (count := self.crew.games_between(other, self._person)):
            merge()
            return
        text = ngettext(
            "They have played {count} game against each other. Merged, it will not count.",
            "They have played {count} games against each other. Merged, those will not count.",
            count,
        )
        title = _("Really the same person?")
        self.stack.push(Question(self.stack, title, text.format(count=count), _("Merge"), merge))


class OutsiderPicker(Picker):
    title = Phrase("Guests, and those ashore")

    def __init__(self, stack: ScreenStack, crew: Crew) -> None:
        super().__init__(stack, crew)
        self.about = _("Their games are all kept. Pick someone to give them a place on the wall.")
        self._others = crew.outsiders

    def frames(self) -> list[Frame]:
        return [
            Frame(
                ("other", i), each.name, partial(self._bring, each), each, None, self.played(each)
            )
            for i, each in enumerate(self._others)
        ]

    def _bring(self, person: Person) -> None:
        self.stack.pop()
        self.stack.push(PersonCard(self.stack, self.crew, person))
