"""The rule books and the credits, read from the pages in `docs`."""

from functools import cached_property, partial
from pathlib import Path
from typing import Any

from pygame import FRect

from game.core.language import Phrase, _
from game.core.resources import DOCS
from game.core.rulebook import Rulebook
from game.ui import widgets
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.screens.books import markdown, typeset
from game.ui.screens.books.diagram import Diagram
from game.ui.screens.books.layout import RULE, ContentsList, Reader, draw_book
from game.ui.screens.screen import Screen
from game.ui.screens.stack import ScreenStack
from game.ui.system.keys import KeyCommand
from game.ui.system.speech import Speech
from game.ui.widgets import Ui
from game.ui.widgets.controls import Control
from game.ui.widgets.layout import FILL, columns, inset, rows

FIGURE_WIDTH, GUTTER = 420, 28
CAPTION = theme.Style("Spectral-SemiBoldItalic", 17, theme.SOFT_INK)


class Book(Screen):
    """A section at a time: its text in pages, beside its picture."""

    narrates = uses_arrows = True
    way_back = Phrase("Back", "leave a screen")

    def __init__(
        self,
        stack: ScreenStack,
        speech: Speech,
        title: str,
        badge: Art,
        file: Path,
        phase: str = "",
    ) -> None:
        """Opens at the section that explains a row of the phase table, or else at the start."""
        self._stack, self.title, self._badge = stack, title, badge
        self._file, self._phase, self.page = file, phase, 0
        self._pages = 1
        self._reader = Reader(speech)
        self._contents = ContentsList()
        self._wheel_rest = 0.0

    @cached_property
    def sections(self) -> list[markdown.Section]:
        """Read as it is first drawn, which no frame waits for."""
        return markdown.read(self._file.read_text("utf-8"))

    @cached_property
    def section(self) -> int:
        return next((i for i, each in enumerate(self.sections) if self._phase in each.phases), 0)

    def update(self, seconds: float) -> bool:
        self._wheel_rest -= seconds
        return False

    def draw(self, ui: Ui) -> None:
        canvas = ui.canvas
        book = draw_book(ui, self._badge, self.title, str(self.way_back), self._stack.pop)
        tabs = [each.title for each in self.sections]
        self._contents.draw(ui, book.contents, _("Contents"), tabs, self.section, self._open)
        leaf = book.leaf
        ui.controls.add(Control("leaf", leaf, wheel=self._wheel))
        with self._reader.reading(canvas):
            self._draw_leaf(canvas, leaf)
        self._draw_foot(ui, rows(inset(leaf, 32, 0, 32, 18), [FILL, 44])[1])

    def key(self, command: KeyCommand) -> None:
        match command:
            case KeyCommand.BACK:
                self._stack.pop()
            case KeyCommand.RIGHT | KeyCommand.PAGE_DOWN | KeyCommand.CONFIRM:
                self._turn(1)
            case KeyCommand.LEFT | KeyCommand.PAGE_UP:
                self._turn(-1)
            case KeyCommand.DOWN:
                self._open(min(self.section + 1, len(self.sections) - 1))
            case KeyCommand.UP:
                self._open(max(self.section - 1, 0))
            case KeyCommand.FIRST:
                self._open(0)
            case KeyCommand.LAST:
                self._open(len(self.sections) - 1)

    def show_rules(self) -> bool:
        """The key that opened the book closes it, or else what lies on it."""
        self._stack.pop()
        return True

    def _draw_leaf(self, canvas: Canvas, leaf: FRect) -> None:
        section = self.sections[self.section]
        heading = theme.TITLE.sized(30).tinted(theme.INK)
        canvas.text(section.title, heading, (leaf.centerx, leaf.y + 38), "centre", leaf.width - 80)
        widgets.flourish(canvas, (leaf.centerx, leaf.y + 64), 260)
        body = figure = inset(leaf, 32, 80, 32, 68)
        illustrated = section.diagram or section.plate
        if illustrated:
            body, figure = columns(body, [FILL, FIGURE_WIDTH], GUTTER)
        pages = typeset.paginate(canvas, section, body.width, body.height)
        self._pages = len(pages)
        self.page = min(self.page, len(pages) - 1) % len(pages)
        typeset.draw_page(canvas, pages[self.page], body)
        if illustrated:
            self._draw_figure(canvas, figure)

    def _draw_figure(self, canvas: Canvas, rect: FRect) -> None:
        plate = FRect(rect.x, rect.y + 4, rect.width, rect.width * 0.9)
        canvas.glow(plate.move(0, 3), "#00000070", 8, 6)
        canvas.texture(self.sections[self.section].plate, plate, 6)
        canvas.box(plate, None, 6, theme.BRASS, 2)

    def _draw_foot(self, ui: Ui, rect: FRect) -> None:
        back, on = (partial(self._turn, by) if self._can_turn(by) else None for by in (-1, 1))
        left, middle, right = columns(rect, [150, FILL, 150])
        widgets.button(ui, "previous", left, _("Previous"), back, icon="left", repeats=True)
        widgets.button(ui, "next", right, _("Next"), on, "main", "right", repeats=True)
        if self._pages > 1:
            place = _("Page {page} of {count}").format(page=self.page + 1, count=self._pages)
            ui.canvas.text(place, ui.canvas.reading(CAPTION), rect.center, "centre", middle.width)
        else:
            widgets.flourish(ui.canvas, rect.center, 80, RULE)

    def _open(self, section: int) -> None:
        self.section, self.page = section, 0

    def _can_turn(self, by: int) -> bool:
        return 0 <= self.page + by < self._pages or 0 <= self.section + by < len(self.sections)

    def _turn(self, by: int) -> None:
        if 0 <= self.page + by < self._pages:
            self.page += by
        elif self._can_turn(by):
            # Page -1 is the last, which is not known until the section has been set.
            self.section, self.page = self.section + by, min(by, 0)

    def _wheel(self, notches: float) -> None:
        # A touchpad sends a stream of notches for one stroke.
        if notches and self._wheel_rest <= 0:
            self._wheel_rest = 0.25
            self._turn(-1 if notches > 0 else 1)


class RuleBook(Book):
    def __init__(
        self, stack: ScreenStack, speech: Speech, rules: Rulebook[Any], phase: str = ""
    ) -> None:
        title = _("The rules of {game}").format(game=rules.title)
        badge, file = Art(f"{rules.name}/badge"), DOCS / "rules" / f"{rules.name}.md"
        super().__init__(stack, speech, title, badge, file, phase)
        self._rules = rules
        self._diagrams: dict[str, Diagram] = {}

    def _draw_figure(self, canvas: Canvas, rect: FRect) -> None:
        source = self.sections[self.section].diagram
        if not source:
            super()._draw_figure(canvas, rect)
            return
        if source not in self._diagrams:
            self._diagrams[source] = Diagram(self._rules, source)
        diagram, style = self._diagrams[source], canvas.reading(CAPTION)
        words = canvas.height_of(diagram.caption, style, rect.width)
        picture = diagram.part.fit(FRect(rect.topleft, (rect.width, rect.height - words - 28)))
        picture.top = rect.y + 4
        canvas.glow(picture.move(0, 3), "#00000070", 8, 6)
        canvas.box(picture.inflate(4, 4), theme.WELL, 4)
        diagram.draw(canvas, picture)
        canvas.box(picture.inflate(6, 6), None, 5, theme.BRASS, 3)
        under = FRect(rect.x, picture.bottom + 14, rect.width, words)
        canvas.paragraph(diagram.caption, CAPTION, under, "centre")


class Credits(Book):
    way_back = Phrase("Shelf")

    def __init__(self, stack: ScreenStack, speech: Speech) -> None:
        super().__init__(stack, speech, _("Credits"), Art("common/logo"), DOCS / "credits.md")
