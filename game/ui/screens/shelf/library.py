"""The saved games: in progress and finished."""

from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Protocol

from pygame import FRect

from game.core import dates
from game.core.document import FileError
from game.core.language import _, labelled, listed, pgettext
from game.match.match import Match
from game.storage import record
from game.storage.label import LONGEST_TITLE
from game.storage.library import READING_SECONDS, Library, SavedGame
from game.ui import widgets
from game.ui.games import table_of
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around
from game.ui.screens.crew import cabin
from game.ui.screens.dialogs import Message, Question, TextQuestion
from game.ui.screens.fitting import cells_for
from game.ui.screens.screen import Screen
from game.ui.screens.stack import ScreenStack
from game.ui.system.keys import KeyCommand
from game.ui.table.display import occasion_of, subtitle_of
from game.ui.table.preview import draw_preview
from game.ui.widgets import Ui
from game.ui.widgets.controls import Action
from game.ui.widgets.layout import FILL, columns, grid, inset, rows
from game.ui.widgets.scrolling import BAR, ScrollingList
from game.ui.widgets.textfield import TextField

DOWN, ACROSS, GAP = 3, 2, 10


class LibraryRoutes(Protocol):
    def open_file(self, path: Path) -> None: ...

    def show_shelf(self) -> None: ...


class LibraryScreen(Screen):
    def __init__(
        self, stack: ScreenStack, routes: LibraryRoutes, library: Library, notices: list[str]
    ) -> None:
        self._stack, self._routes, self._library, self._notices = stack, routes, library, notices
        self._list = ScrollingList("games")
        self.shown: list[SavedGame] = []
        self._matches: dict[SavedGame, Match | None] = {}
        """For the thumbnails. They are loaded one to a frame, so that the list shows at once."""
        library.refresh()
        self._show(bool(library.games) and not library.latest_unfinished)

    def update(self, seconds: float) -> bool:
        self._matches = {each: self._matches[each] for each in self.shown if each in self._matches}
        for game in self.shown:
            if game not in self._matches:
                self._matches[game] = None
                with suppress(FileError):  # it is reported when the game is opened
                    self._matches[game] = record.load(game.path).match
                return True
        if more := self._library.read_on(READING_SECONDS):
            self._sort()
        return more

    def draw(self, ui: Ui) -> None:
        canvas, games = ui.canvas, self._games
        cabin.draw_planks(canvas)
        head, body, foot = rows(around(canvas.rect.center, 1224, 692), [48, FILL, 42], 14)
        self._draw_head(ui, head)
        height, self.shown = rows(body, DOWN, GAP)[0].height, []
        in_sight = self._list.lay_out(ui, body, -(-len(games) // ACROSS), lambda i: height, GAP)
        for index, row in in_sight:
            in_row = games[index * ACROSS : (index + 1) * ACROSS]
            for game, cell in zip(in_row, columns(row, ACROSS, GAP), strict=False):
                self._draw_game(ui, cell, len(self.shown), game)
                self.shown.append(game)
        for vacant in grid(body, DOWN, ACROSS, GAP)[len(self.shown) :] if games else ():
            _draw_place(canvas, vacant)
        self._list.draw_bar(ui, FRect(body.right + 11, body.y, BAR, body.height))
        if not games:
            empty = (
                _("Games that you finish are kept here.")
                if self._finished
                else _("Every game is kept here as you play it.")
            )
            _draw_empty(canvas, around(body.center, 640, 400), empty)
        elif len(games) > len(self.shown):
            first = in_sight[0][0] * ACROSS
            place = _("Games {first} to {last} of {count}. Scroll, or press Page Up and Page Down.")
            place = place.format(first=first + 1, last=first + len(self.shown), count=len(games))
            style = canvas.reading(theme.BODY)
            canvas.text(place, style, foot.center, "centre", foot.width, "#000000")

    def key(self, command: KeyCommand) -> None:
        if command is KeyCommand.BACK:
            self._routes.show_shelf()
        else:
            self._list.obey(command)

    def _draw_head(self, ui: Ui, rect: FRect) -> None:
        logo, title, back = columns(rect, [46, FILL, 110], 12)
        ui.canvas.picture(Art("common/chest-open"), around(logo.center, 46))
        strip = around(rect.center, 340, 46)
        room = strip.x - title.x - 12
        ui.canvas.text(_("Saved games"), theme.TITLE, title.midleft, room=room, shadow="#000000")
        tabs = {False: _("In progress"), True: _("Finished")}
        widgets.choice(ui, "tab", strip, tabs, self._finished, self._show)
        back = back.inflate(0, -4)
        widgets.button(ui, "back", back, _("Shelf"), self._routes.show_shelf, icon="left")

    def _draw_game(self, ui: Ui, rect: FRect, index: int, game: SavedGame) -> None:
        canvas, saved, match = ui.canvas, game.summary, self._matches.get(game)
        kind = table_of(saved.rules.name)
        canvas.glow(rect.move(0, 3), "#000000b0", 8, 10)
        widgets.panel(canvas, rect)
        picture, words = columns(inset(rect, 10, 10, 12, 10), [200, FILL], 14)
        widgets.well(canvas, picture)
        if match:
            draw_preview(canvas, picture.inflate(-6, -6), kind, match.setup, match.now)
        else:
            canvas.picture(Art(f"{saved.rules.name}/badge"), around(picture.center, 64))

        heights = [32, 42, 20, 18, FILL, 44, 2]
        title, names, progress, date, _gap, buttons, _edge = rows(words, heights)
        canvas.text(_title(game), theme.HEADING.sized(22), title.midleft, room=title.width)
        players = listed(player.name for player in saved.players)
        canvas.paragraph(players, theme.BODY, names)
        standing, note = _standing(game, match) if match else "", canvas.label(theme.NOTE)
        canvas.text(standing, note.tinted(theme.ACCENT), progress.midleft, room=progress.width)
        # Translators: {date} is “today at 18:30”, “yesterday at 18:30” or “on 4 May 2027”.
        when = _("{game}, played {date}") if saved.title else _("Played {date}")
        when = when.format(game=saved.rules.title, date=dates.when(saved.played, datetime.now()))
        canvas.text(when, note, date.midleft, room=date.width)
        actions: list[tuple[str, str, Action]] = [
            (
                "open",
                # Translators: this and the next three are verbs, and share about 40 letters.
                pgettext("saved game", "Open") if saved.finished else _("Continue"),
                partial(self._attempt, game, partial(self._routes.open_file, game.path)),
            ),
            ("rename", _("Rename"), partial(self._ask_for_title, game)),
            ("export", _("Export"), partial(self._export, game)),
            ("delete", _("Delete"), partial(self._ask_to_delete, game)),
        ]
        cells = cells_for(canvas, buttons, (each[1] for each in actions), 6, 22)
        for (key, label, action), cell in zip(actions, cells, strict=True):
            widgets.button(
                ui, (key, index), cell, label, action, "main" if key == "open" else "plain"
            )
        about = _title(game), players, standing.rstrip("!."), when
        widgets.name_within(ui, rect, ". ".join(filter(None, about)))

    def _show(self, finished: bool) -> None:
        self._finished, self._list.hidden = finished, 0
        self._sort()

    def _sort(self) -> None:
        self._games = [
            each for each in self._library.games if each.summary.finished == self._finished
        ]

    def _attempt(self, game: SavedGame, action: Action) -> None:
        try:
            action()
        except FileError as error:
            self._notices.append(str(error))
        except OSError as error:
            self._notices.append(labelled(error.filename or game.path, f"{error.strerror}."))
        self._library.reread(game.path)
        self._sort()

    def _ask_for_title(self, game: SavedGame) -> None:
        def rename(title: str) -> None:
            self._attempt(game, partial(self._library.rename, game.path, title))

        field = TextField(game.summary.title, LONGEST_TITLE, str(game.summary.rules.title))
        self._stack.push(TextQuestion(self._stack, _("Name this game"), field, _("Rename"), rename))

    def _export(self, game: SavedGame) -> None:
        def export() -> None:
            text = _("A copy of the game is in {file}").format(file=self._library.export(game))
            self._stack.push(Message(self._stack, _("Exported"), text))

        self._attempt(game, export)

    def _ask_to_delete(self, game: SavedGame) -> None:
        text = _("“{title}” will be gone for good.").format(title=_title(game))
        delete = partial(self._attempt, game, partial(self._library.delete, game.path))
        self._stack.push(Question(self._stack, _("Delete this game?"), text, _("Delete"), delete))


def _standing(game: SavedGame, match: Match) -> str:
    table = table_of(game.summary.rules.name)(match.setup)
    text = subtitle_of(table, match.now, occasion_of(match.setup, game.summary.practice))
    return f"{table.narration.result(match.now).title} · {text}" if match.over else text


def _draw_place(canvas: Canvas, rect: FRect) -> None:
    """For a game that is still to be played."""
    canvas.box(rect, "#0c060368", 10, "#e0ad7250")
    canvas.picture(Art("common/compass", tint="#e0ad7238"), around(rect.center, 96))


def _draw_empty(canvas: Canvas, rect: FRect, text: str) -> None:
    widgets.parchment(canvas, rect)
    picture, rule, words = rows(inset(rect, 40, 44, 40, 30), [200, 36, FILL])
    canvas.picture(Art("common/chest-open"), picture)
    widgets.flourish(canvas, rule.center, 220)
    canvas.paragraph(text, theme.HEADING.sized(24).tinted(theme.INK), words, "centre", middle=True)


def _title(game: SavedGame) -> str:
    return game.summary.title or str(game.summary.rules.title)
