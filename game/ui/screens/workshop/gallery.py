"""The workshop's first screen: drafts, own boards, and all else that one can begin from."""

from functools import cached_property, partial
from itertools import cycle
from typing import Any, Protocol

from pygame import FRect

from game.core import boards
from game.core.language import _, labelled, ngettext
from game.core.rulebook import Rulebook
from game.play.workshop import BLANK, BUNDLED, DRAFT, FRESH, OWN, Specimen, Workshop
from game.rules import GAMES
from game.ui import widgets
from game.ui.editor.pages import MapPage
from game.ui.games import editor_of, has_editor
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around
from game.ui.screens.crew import cabin
from game.ui.screens.dialogs import Question
from game.ui.screens.screen import Screen
from game.ui.screens.stack import ScreenStack
from game.ui.system.keys import KeyCommand
from game.ui.widgets import Ui
from game.ui.widgets.controls import Control
from game.ui.widgets.layout import FILL, columns, inset, rows
from game.ui.widgets.scrolling import BAR, ScrollingList
from game.workshop.sketch import Sketch, sketch_of

DOWN, ACROSS, GAP = 2, 4, 12
PICTURED = FRect(0, 0, 900, 600)


class GalleryRoutes(Protocol):
    def show_shelf(self) -> None: ...

    def show_gallery(self, rules: Rulebook[Any] | None = None) -> None: ...

    def edit(self, specimen: Specimen) -> None: ...

    def set_up_position(self, sketch: Sketch) -> None: ...

    def paste(self) -> object: ...


class Gallery(Screen):
    edits = keeps_focus = True

    def __init__(
        self, stack: ScreenStack, routes: GalleryRoutes, workshop: Workshop, rules: Rulebook[Any]
    ) -> None:
        self._stack, self._routes, self._workshop, self._rules = stack, routes, workshop, rules
        self._list = ScrollingList("specimens")
        self._sizes = cycle(rules.new_board.sizes if rules.new_board else ())
        self._pictured = set(range(DOWN * ACROSS))
        """Those that scroll into sight are painted one to a frame."""
        self._in_sight: list[int] = []

    @cached_property
    def specimens(self) -> list[Specimen]:
        """Read as it is first drawn, which no frame waits for."""
        rules, workshop = self._rules, self._workshop
        return [
            *workshop.kept(rules),
            Specimen(BLANK, sketch_of(rules, editor_of(rules.name).blank())),
            *([self._fresh()] if rules.new_board else []),
            *workshop.bundled(rules),
        ]

    def update(self, seconds: float) -> bool:
        waiting = [index for index in self._in_sight if index not in self._pictured]
        self._pictured.update(waiting[:1])
        return bool(waiting)

    def key(self, command: KeyCommand) -> None:
        if command is KeyCommand.BACK:
            self._routes.show_shelf()
        else:
            self._list.obey(command)

    def draw(self, ui: Ui) -> None:
        canvas, count = ui.canvas, len(self.specimens)
        cabin.draw_planks(canvas)
        head, body, foot = rows(around(canvas.rect.center, 1224, 696), [46, FILL, 22], 10)
        self._draw_head(ui, head)
        height, self._in_sight = rows(body, DOWN, GAP)[0].height, []
        for line, row in self._list.lay_out(ui, body, -(-count // ACROSS), lambda i: height, GAP):
            indices = range(line * ACROSS, min(count, (line + 1) * ACROSS))
            for index, cell in zip(indices, columns(row, ACROSS, GAP), strict=False):
                self._draw_specimen(ui, cell, index)
                self._in_sight.append(index)
        self._list.draw_bar(ui, FRect(body.right + 11, body.y, BAR, body.height))
        words = _("To begin from a board file or a position, drop it on this window.")
        if count > len(self._in_sight):
            words = _("{advice} Scroll, or press Page Down, for more.").format(advice=words)
        style = canvas.label(theme.BODY)
        canvas.text(words, style, foot.center, "centre", foot.width, "#000000")

    def _draw_head(self, ui: Ui, rect: FRect) -> None:
        routes = self._routes
        logo, title, tabs, paste, back = columns(rect, [46, FILL, 720, 150, 110], 8)
        ui.canvas.picture(Art("keepsakes/toolbox"), logo)
        ui.canvas.text(
            _("Workshop"), theme.TITLE, title.midleft, room=title.width, shadow="#000000"
        )
        games = {name: rules.title for name, rules in GAMES.items() if has_editor(name)}
        widgets.choice(
            ui,
            "game",
            tabs,
            games,
            self._rules.name,
            lambda name: routes.show_gallery(GAMES[name]),
        )
        tip = _("Opens a code that a friend has sent you. Copy it first.")
        widgets.button(ui, "paste", paste, _("Paste a code"), routes.paste, icon="paste", tip=tip)
        widgets.button(ui, "back", back, _("Shelf"), routes.show_shelf, icon="left")

    def _draw_specimen(self, ui: Ui, rect: FRect, index: int) -> None:
        canvas, specimen = ui.canvas, self.specimens[index]
        work, edit = specimen.sketch, partial(self._routes.edit, specimen)
        canvas.glow(rect.move(0, 3), "#000000b0", 8, 10)
        widgets.panel(canvas, rect, lit=specimen.kind == DRAFT)
        picture, name, kind, buttons = rows(inset(rect, 10, 10, 10, 10), [FILL, 26, 18, 44], 3)
        ui.controls.add(
            Control(("picture", index), picture, press=lambda at: edit(), inviting=True)
        )
        if index in self._pictured:
            with canvas.unwritten():
                _draw_miniature(canvas, picture, work)
        else:
            widgets.well(canvas, PICTURED.fit(picture))
        title = _("A blank board") if specimen.kind == BLANK else boards.translated(work.board.name)
        canvas.text(title, theme.HEADING, name.center, "centre", name.width)
        ink = theme.ACCENT if specimen.kind == DRAFT else theme.MUTED
        style = canvas.label(theme.NOTE).tinted(ink)
        canvas.text(self._kind_of(specimen), style, kind.center, "centre", kind.width)
        self._draw_buttons(ui, inset(buttons, top=2), index, title)

    def _draw_buttons(self, ui: Ui, row: FRect, index: int, title: str) -> None:
        specimen = self.specimens[index]
        kind, work = specimen.kind, specimen.sketch
        playable = kind != DRAFT and not (work.complaints or work.is_position or kind == BLANK)
        small = kind in (DRAFT, OWN, FRESH)
        cells = columns(row, [FILL, *[104] * playable, *[42] * small], 6)
        label = {
            DRAFT: _("Continue"),
            BLANK: _("Begin"),
            BUNDLED: _("Edit a copy"),
        }.get(kind, _("Edit"))
        edit = partial(self._routes.edit, specimen)
        widgets.button(ui, ("edit", index), cells[0], label, edit, "main")
        if playable:
            tip = _("Place the pieces as they stand in a game, and play on or ask for a hint.")
            set_up = partial(self._routes.set_up_position, work)
            widgets.button(ui, ("position", index), cells[1], _("Position"), set_up, tip=tip)
        if kind == FRESH:
            again = partial(self._make_another, index)
            # Translators: another board, made at random.
            widgets.button(ui, "another", cells[-1], "", again, "plain", "dice", _("Another"), True)
        elif small:
            delete = partial(self._ask_to_delete, specimen)
            widgets.button(
                ui, ("delete", index), cells[-1], "", delete, "plain", "close", _("Delete")
            )
        for key in ("edit", "position", "delete"):
            if control := ui.controls.on_screen.get((key, index)):
                control.label = f"{control.label}: {title}"

    def _kind_of(self, specimen: Specimen) -> str:
        kind, work = specimen.kind, specimen.sketch
        if kind == DRAFT:
            return _("Your draft of a position") if work.is_position else _("Your draft")
        if kind == FRESH and (maker := self._rules.new_board):
            return labelled(maker.label, maker.sizes[self._size])
        if kind == OWN and (count := len(work.complaints)):
            return ngettext(
                "Your own, with {count} mistake", "Your own, with {count} mistakes", count
            ).format(count=count)
        return {OWN: _("Your own"), BUNDLED: _("Comes with Sandbar")}.get(
            kind, _("All yours to draw")
        )

    def _fresh(self) -> Specimen:
        self._size = next(self._sizes)
        return self._workshop.fresh(self._rules, self._size)

    def _make_another(self, index: int) -> None:
        self.specimens[index] = self._fresh()

    def _ask_to_delete(self, specimen: Specimen) -> None:
        def delete() -> None:
            self._workshop.delete(specimen)
            self._routes.show_gallery(self._rules)

        title = _("Delete this draft?") if specimen.kind == DRAFT else _("Delete this board?")
        text = _("“{title}” will be gone for good.").format(
            title=boards.translated(specimen.sketch.board.name)
        )
        if specimen.kind == DRAFT and specimen.origin:
            text = _("The board will stay as it was last saved.")
        self._stack.push(Question(self._stack, title, text, _("Delete"), delete))


def _draw_miniature(canvas: Canvas, rect: FRect, work: Sketch) -> None:
    def paint(small: Canvas) -> None:
        page = editor_of(work.rules.name).pages(work.subject)[0]
        assert isinstance(page, MapPage)
        plan = page.plan(work.subject, PICTURED, "", work.subject)
        plan.paint_ground(small)
        plan.paint_pieces(small)

    canvas.miniature(("specimen", work.subject), PICTURED.fit(rect), PICTURED, paint)
