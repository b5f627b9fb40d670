"""The first screen: a box for each game."""

from functools import partial
from pathlib import Path
from typing import Any

from pygame import FRect

from game.bots.engine import DECKHAND
from game.core import document
from game.core.document import FileError
from game.core.language import _, listed, ngettext
from game.rules import read_any_board
from game.storage import record
from game.storage.library import SavedGame
from game.ui import widgets
from game.ui.games import TABLES
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around, columns
from game.ui.screens.books.book import Credits
from game.ui.screens.crew.logbook import LogbookScreen
from game.ui.screens.dialogs import Message, Question
from game.ui.screens.playing.lesson import LessonScreen
from game.ui.screens.playing.play import PlayScreen
from game.ui.screens.screen import Screen, draw_cloth
from game.ui.screens.settings.settings import SettingsCard
from game.ui.screens.shelf.library import LibraryScreen
from game.ui.screens.shelf.setup import SetupScreen
from game.ui.system.keys import KeyCommand
from game.ui.table.table import Table
from game.ui.widgets import Ui
from game.ui.widgets.controls import Action, Control

WIDEST_BOX, BOX_HEIGHT, BOX_GAP = 520, 484, 20


class Shelf(Screen):
    _latest: SavedGame | None = None
    """The game to continue."""

    def draw(self, ui: Ui) -> None:
        canvas = ui.canvas
        page = around(canvas.rect.center, 1224, 720)
        width = min(page.width, len(TABLES) * (WIDEST_BOX + BOX_GAP) - BOX_GAP)
        row = around((page.centerx, page.y + 132 + BOX_HEIGHT / 2), width, BOX_HEIGHT)
        boxes = dict(zip(TABLES, columns(row, len(TABLES), BOX_GAP), strict=True))

        def paint_backdrop(layer: Canvas) -> None:
            draw_cloth(layer)
            _draw_plank(layer, FRect(layer.rect.x, row.bottom - 16, layer.rect.width, 56))
            for name, rect in boxes.items():
                _draw_cover(layer, rect, name)

        canvas.backdrop(("shelf", *TABLES), paint_backdrop)
        _draw_name(canvas, FRect(page.x, page.y + 14, page.width, 96))
        for name, rect in boxes.items():
            self._draw_box(ui, rect, TABLES[name])
        self._draw_saved(ui, page)
        self._draw_foot(ui, around((page.centerx, page.bottom - 28), 640, 42))

    def key(self, command: KeyCommand) -> None:
        if command is KeyCommand.CONFIRM and self._latest:
            self.open_file(self._latest.path)

    def reopen(self) -> None:
        entries = self.app.library.entries()
        self._latest = next((entry for entry in entries if not entry.summary.finished), None)
        self.app.open(self)

    def open_file(self, path: Path) -> None:
        """Opens a saved game, or the set-up for a board; or says why not."""
        app = self.app
        try:
            if record.is_record(path):
                save, fault = app.library.open(path)
            else:
                rules, board = read_any_board(document.read(path))
                self._leave_for(
                    lambda: app.open(SetupScreen(app, TABLES[rules.name], self.reopen, board))
                )
                return
        except FileError as error:
            app.push(Message(app, _("That file cannot be opened"), str(error)))
            return
        play = partial(self._leave_for, lambda: app.open(PlayScreen(app, save, self.reopen)))
        if not fault:
            play()
            return
        text = _(
            "{problem}\nYou can play on from just before that, in a copy. "
            "The file is left as it is."
        )
        app.push(
            Question(
                app,
                _("This game is damaged"),
                text.format(problem=fault),
                _("Play on"),
                play,
                harmless=True,
            )
        )

    def _leave_for(self, action: Action) -> None:
        """A file may be dropped on a table, whose game must not be lost."""
        self.app.screens[0].depart(action)

    def _draw_saved(self, ui: Ui, page: FRect) -> None:
        widgets.button(
            ui,
            "library",
            FRect(page.right - 290, page.y + 32, 290, 50),
            _("Saved games"),
            self._browse,
            icon="clock",
        )
        if self._latest:
            rules, title, players, _finished = self._latest.summary
            button = FRect(page.x, page.y + 32, 290, 50)
            widgets.button(
                ui,
                "continue",
                button,
                _("Continue"),
                partial(self.open_file, self._latest.path),
                "main",
                "play",
            )
            about = _("{game}: {names}").format(
                game=title or rules.title, names=listed(each.name for each in players)
            )
            ui.canvas.text(
                about, theme.NOTE, (button.centerx, button.bottom + 16), "centre", button.width
            )

    def _browse(self) -> None:
        self.app.open(LibraryScreen(self.app, self.open_file, self.reopen))

    def _draw_box(self, ui: Ui, rect: FRect, kind: type[Table[Any]]) -> None:
        canvas, rules = ui.canvas, kind.rules
        choose = partial(self._choose, kind)
        ui.controls.add(
            Control(("box", rules.name), rect, press=lambda point: choose(), inviting=True)
        )
        if ui.controls.hovers(rect):
            canvas.box(rect.inflate(2, 2), None, 11, theme.BRASS, 4 if canvas.high_contrast else 3)
        top = _cover_in(rect).bottom
        inside = FRect(rect.x + 16, top, rect.width - 32, rect.bottom - top - 14)
        title = theme.TITLE.sized(25)
        canvas.text(str(rules.title), title, (rect.centerx, inside.y + 42), "centre", inside.width)
        words = FRect(inside.x, inside.y + 60, inside.width, 66)
        canvas.paragraph(
            str(kind.blurb), theme.BODY.tinted("#cfdfe2"), words, "centre", middle=True
        )
        facts = around((rect.centerx, inside.y + 143), min(inside.width, 280), 20)
        for (icon, text), cell in zip(
            (("players", _players(rules.seats)), ("clock", str(kind.length))),
            columns(facts, 2),
            strict=True,
        ):
            style = theme.STRONG.sized(16).tinted(theme.ACCENT)
            written = canvas.text(
                text, style, (cell.centerx + 12, cell.centery), "centre", cell.width - 28
            )
            canvas.icon(icon, (written.x - 14, cell.centery), 19, theme.ACCENT)
        row = around((rect.centerx, inside.bottom - 23), min(inside.width, 280), 46)
        play, learn = (
            FRect(row.topleft, (row.width - 108, 46)),
            FRect(row.right - 100, row.y, 100, 44),
        )
        widgets.button(ui, rules.name, play, _("Play"), choose, "main")
        ui.controls.on_screen[rules.name].label = _("Play {game}").format(game=rules.title)
        tip = _("A short lesson in {game}, on the real table.").format(game=rules.title)
        widgets.button(
            ui,
            ("learn", rules.name),
            learn,
            _("Learn"),
            partial(self._learn, kind),
            icon="book",
            tip=tip,
        )

    def _after_lesson(self, kind: type[Table[Any]]) -> None:
        setup = SetupScreen(self.app, kind, self.reopen)
        setup.draft.suggest_rivals(DECKHAND)
        self.app.open(setup)

    def _choose(self, kind: type[Table[Any]]) -> None:
        """The first time, the lesson is offered."""
        app, key = self.app, f"{kind.rules.name}.lesson offered"
        app.open(SetupScreen(app, kind, self.reopen))
        if not app.settings.get(key, False):
            app.settings.set(key, True)
            text = _("A lesson of about three minutes shows you {game}, move by move.").format(
                game=kind.rules.title
            )
            app.push(
                Question(
                    app,
                    _("New to this game?"),
                    text,
                    _("Teach me"),
                    partial(self._learn, kind),
                    harmless=True,
                    no=_("No, thanks"),
                )
            )

    def _learn(self, kind: type[Table[Any]]) -> None:
        self.app.settings.set(f"{kind.rules.name}.lesson offered", True)
        self.app.open(
            LessonScreen(self.app, kind.rules.name, self.reopen, partial(self._after_lesson, kind))
        )

    def _draw_foot(self, ui: Ui, rect: FRect) -> None:
        app = self.app
        entries: list[tuple[str, str, str, Action]] = [
            ("settings", _("Settings"), "settings", lambda: app.push(SettingsCard(app))),
            ("logbook", _("Logbook"), "chart", lambda: app.open(LogbookScreen(app, self.reopen))),
            ("keys", _("Keys"), "keys", app.on_keys),
            ("credits", _("Credits"), "book", lambda: app.push(Credits(app))),
        ]
        for (key, label, icon, action), cell in zip(
            entries, columns(rect, len(entries), 10), strict=True
        ):
            widgets.button(ui, key, cell, label, action, icon=icon)


def _players(seats: range) -> str:
    if len(seats) == 1:
        return ngettext("{count} player", "{count} players", seats[0]).format(count=seats[0])
    return _("{low}–{high} players").format(low=seats[0], high=seats[-1])


def _draw_name(canvas: Canvas, rect: FRect) -> None:
    name = theme.TITLE.sized(58).tinted(theme.KEYLINE)
    written = canvas.text(
        "Sandbar", name, (rect.centerx + 44, rect.y + 34), "centre", shadow="#000000"
    )
    canvas.picture(Art("common/logo"), around((written.x - 50, written.centery), 76))
    motto = _("Little-known games for everyone round one table")
    canvas.text(motto, theme.CHART.tinted(theme.ACCENT), (rect.centerx, rect.y + 92), "centre")


def _cover_in(box: FRect) -> FRect:
    return FRect(box.x + 8, box.y + 8, box.width - 16, 250)


def _draw_cover(canvas: Canvas, box: FRect, game: str) -> None:
    cover = _cover_in(box)
    canvas.glow(box.move(0, 6), "#000000d0", 14, 10)
    widgets.panel(canvas, box)
    canvas.texture(f"cover-{game}", cover, 6)
    canvas.box(cover, None, 6, theme.BRASS, 1.5)
    canvas.picture(Art(f"{game}/badge"), around(cover.midbottom, 46))


def _draw_plank(canvas: Canvas, rect: FRect) -> None:
    canvas.glow(rect.move(0, 16), "#000000e0", 24)
    canvas.texture("wood", rect, stretch=True)
    canvas.box(FRect(rect.x, rect.y, rect.width, 30), ("#00000070", "#ffd9a030"))
    canvas.box(FRect(rect.x, rect.y + 30, rect.width, 1.5), "#e0ad72a0")
    canvas.box(
        FRect(rect.x, rect.y + 31.5, rect.width, rect.height - 31.5), ("#00000010", "#00000080")
    )
