"""The saved games: in progress and finished."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial
from math import ceil
from pathlib import Path
from typing import Any

from pygame import FRect

from game.core.document import FileError
from game.core.language import _, listed
from game.match.match import Match
from game.storage import record
from game.storage.library import SavedGame
from game.ui import widgets
from game.ui.app import App
from game.ui.games import TABLES
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.geometry import around, columns, rows
from game.ui.screens.dialogs import Message, Question, TextQuestion
from game.ui.screens.screen import Screen, draw_cloth
from game.ui.system.keys import KeyCommand
from game.ui.table.preview import draw_preview
from game.ui.widgets import Ui
from game.ui.widgets.controls import Action
from game.ui.widgets.textfield import TextField

DOWN, ACROSS = 3, 2


class LibraryScreen(Screen):
    def __init__(self, app: App, open_game: Callable[[Path], object], leave: Action) -> None:
        super().__init__(app)
        self._open, self._leave = open_game, leave
        self._matches: dict[SavedGame, Match | None] = {}
        """For the thumbnails. They are loaded one to a frame, so that the list shows at once."""
        self._refresh()
        self._finished = bool(self._entries) and all(
            each.summary.finished for each in self._entries
        )
        self._page = 0

    @property
    def shown(self) -> list[SavedGame]:
        return self._listed[self._page * DOWN * ACROSS :][: DOWN * ACROSS]

    @property
    def _listed(self) -> list[SavedGame]:
        return [each for each in self._entries if each.summary.finished == self._finished]

    def update(self, seconds: float) -> bool:
        self._matches = {
            entry: self._matches[entry] for entry in self.shown if entry in self._matches
        }
        for entry in self.shown:
            if entry not in self._matches:
                self._matches[entry] = None
                with suppress(FileError):  # it is reported when the game is opened
                    self._matches[entry] = record.load(entry.path).match
                return True
        return False

    def draw(self, ui: Ui) -> None:
        canvas = ui.canvas
        draw_cloth(canvas)
        page = around(canvas.rect.center, 1224, 692)
        canvas.picture(Art("common/logo"), around((page.x + 23, page.y + 24), 46))
        canvas.text(_("Saved games"), theme.TITLE, (page.x + 58, page.y + 24))
        tabs = {False: _("In progress"), True: _("Finished")}
        widgets.choice(
            ui,
            "tab",
            around((page.centerx, page.y + 24), 340, 46),
            tabs,
            self._finished,
            self._show,
        )
        widgets.button(
            ui,
            "back",
            FRect(page.right - 160, page.y + 2, 160, 44),
            _("Shelf"),
            self._leave,
            icon="left",
        )

        pages = max(1, ceil(len(self._listed) / (DOWN * ACROSS)))
        self._page = min(self._page, pages - 1)
        body = FRect(page.x, page.y + 62, page.width, page.height - 118)
        cells = (cell for row in rows(body, DOWN, 10) for cell in columns(row, ACROSS, 12))
        for index, (entry, cell) in enumerate(zip(self.shown, cells, strict=False)):
            self._draw_entry(ui, cell, index, entry)
        if not self.shown:
            empty = (
                _("Games that you finish are kept here.")
                if self._finished
                else _("Every game is kept here as you play it.")
            )
            canvas.text(empty, theme.CHART.sized(22), body.center, "centre")
        if pages > 1:
            foot = around((page.centerx, page.bottom - 22), 190, 44)
            widgets.stepper(ui, "page", foot, range(1, pages + 1), self._page + 1, self._turn_to)
            canvas.text(
                _("Page, of {count}").format(count=pages),
                theme.NOTE,
                (foot.x - 12, foot.centery),
                "right",
            )

    def key(self, command: KeyCommand) -> None:
        if command is KeyCommand.BACK:
            self._leave()

    def _draw_entry(self, ui: Ui, rect: FRect, index: int, entry: SavedGame) -> None:
        canvas, (rules, title, players, _finished) = ui.canvas, entry.summary
        widgets.panel(canvas, rect)
        picture = FRect(rect.x + 10, rect.y + 10, 220, rect.height - 20)
        widgets.well(canvas, picture)
        if match := self._matches.get(entry):
            draw_preview(
                canvas, picture.inflate(-6, -6), TABLES[rules.name], match.setup, match.now
            )
        else:
            canvas.picture(Art(f"{rules.name}/badge"), around(picture.center, 64))

        left, room = picture.right + 14, rect.right - picture.right - 26
        canvas.text(
            str(title or rules.title), theme.HEADING.sized(22), (left, rect.y + 26), room=room
        )
        names = listed(player.name for player in players)
        canvas.paragraph(names, theme.BODY, FRect(left, rect.y + 42, room, 42))
        if match:
            progress = TABLES[rules.name](match.setup).narration.subtitle(match.now)
            canvas.text(progress, theme.NOTE.tinted(theme.ACCENT), (left, rect.y + 94), room=room)
        when = _("{game}, played {date}") if title else _("Played {date}")
        date = when_played(entry.played, datetime.now())
        canvas.text(
            when.format(game=rules.title, date=date), theme.NOTE, (left, rect.y + 113), room=room
        )
        actions: list[tuple[str, str, Callable[[SavedGame], Any]]] = [
            ("open", _("Open"), lambda each: self._open(each.path)),
            ("rename", _("Rename"), self._ask_for_title),
            ("export", _("Export"), self._export),
            ("delete", _("Delete"), self._ask_to_delete),
        ]
        cells = columns(FRect(left, rect.bottom - 56, room, 44), len(actions), 6)
        for (key, label, action), cell in zip(actions, cells, strict=True):
            widgets.button(
                ui,
                (key, index),
                cell,
                label,
                partial(action, entry),
                "main" if key == "open" else "plain",
            )

    def _show(self, finished: bool) -> None:
        self._finished, self._page = finished, 0

    def _turn_to(self, page: int) -> None:
        self._page = page - 1

    def _refresh(self) -> None:
        self._entries = list(self.app.library.entries())

    def _attempt(self, action: Action) -> None:
        try:
            action()
        except FileError as error:
            self.app.home.notices.append(str(error))
        except OSError as error:
            self.app.home.notices.append(f"{error.filename}: {error.strerror}.")
        self._refresh()

    def _ask_for_title(self, entry: SavedGame) -> None:
        def rename(title: str) -> None:
            self._attempt(partial(self.app.library.rename, entry.path, title))

        field = TextField(entry.summary.title, record.LONGEST_TITLE, str(entry.summary.rules.title))
        self.app.push(TextQuestion(self.app, _("Name this game"), field, _("Rename"), rename))

    def _export(self, entry: SavedGame) -> None:
        def export() -> None:
            text = _("A copy of the game is in {file}").format(file=self.app.library.export(entry))
            self.app.push(Message(self.app, _("Exported"), text))

        self._attempt(export)

    def _ask_to_delete(self, entry: SavedGame) -> None:
        text = _("“{title}” will be gone for good.").format(
            title=entry.summary.title or entry.summary.rules.title
        )
        delete = partial(self._attempt, partial(entry.path.unlink, missing_ok=True))
        self.app.push(Question(self.app, _("Delete this game?"), text, _("Delete"), delete))


def when_played(then: datetime, now: datetime) -> str:
    recent = {0: _("today at {time}"), 1: _("yesterday at {time}")}
    text = recent.get((now.date() - then.date()).days, _("on {day} {month} {year}"))
    return text.format(time=f"{then:%H:%M}", day=then.day, month=f"{then:%B}", year=then.year)
