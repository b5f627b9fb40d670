"""The logbook: a page for each person and game."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.core import boards
from game.core.language import _
from game.core.levels import LEVELS, PERSON
from game.progress.facts import GameFacts
from game.progress.standings import Standing, people, standing
from game.rules import GAMES
from game.ui import widgets
from game.ui.motion.looks import portrait
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around
from game.ui.screens.books.layout import RULE, WASH, ContentsList, Reader, Tab, draw_book
from game.ui.screens.screen import Screen
from game.ui.system.keys import KeyCommand
from game.ui.system.speech import Speech
from game.ui.table.opponents import full_name
from game.ui.widgets import Ui
from game.ui.widgets.controls import Action
from game.ui.widgets.layout import FILL, columns, rows
from game.ui.widgets.scrolling import BAR, ScrollingList

WORDS = theme.BODY.sized(19).tinted(theme.INK)
SMALL = theme.STRONG.sized(15.5).tinted(theme.SOFT_INK)
ROW, GAP, ROWS = 42, 4, 4

Cell = Callable[[Canvas, FRect, bool], None]
"""Draws a row's figure for unaided games, or for assisted ones."""


class LogbookScreen(Screen):
    narrates = uses_arrows = True

    def __init__(self, games: Sequence[GameFacts], speech: Speech, leave: Action) -> None:
        self._games, self._people, self._leave = games, people(games), leave
        self._reader, self._contents = Reader(speech), ContentsList()
        self._results = ScrollingList("results")
        self.person, self.game, self._page = 0, next(iter(GAMES)), Standing([])
        if self._people:
            self._show_person(0)

    def draw(self, ui: Ui) -> None:
        canvas = ui.canvas
        book = draw_book(ui, Art("common/logo"), _("Logbook"), _("Shelf"), self._leave)
        tabs = [Tab(each.name, _face(each.colour)) for each in self._people]
        self._contents.draw(ui, book.contents, _("Players"), tabs, self.person, self._show_person)
        strip, body = rows(book.leaf.inflate(-64, -48), [46, FILL], 12)
        if self._people:
            titles = {name: rules.title for name, rules in GAMES.items()}
            widgets.choice(ui, "game", strip, titles, self.game, self._show_game)
        with self._reader.reading(canvas):
            self._draw_page(ui, body)

    def key(self, command: KeyCommand) -> None:
        games = list(GAMES)
        if command is KeyCommand.BACK:
            self._leave()
        elif self._people and (by := {KeyCommand.UP: -1, KeyCommand.DOWN: 1}.get(command)):
            self._show_person((self.person + by) % len(self._people))
        elif by := {KeyCommand.LEFT: -1, KeyCommand.RIGHT: 1}.get(command):
            self._show_game(games[(games.index(self.game) + by) % len(games)])
        else:
            self._results.obey(command)

    def _draw_page(self, ui: Ui, body: FRect) -> None:
        canvas = ui.canvas
        if not self._people:
            text = _("Finish a game, and everyone who played it gets a page here.")
            _draw_blank(canvas, body, Art("common/chest"), text)
            return
        person, page = self._people[self.person], self._page
        if not page.outings:
            text = _("{name} has yet to finish a game of {game}.")
            text = text.format(name=person.name, game=GAMES[self.game].title)
            _draw_blank(canvas, body, Art(f"{self.game}/badge"), text)
            return
        canvas.picture(_face(person.colour), around((body.x + 30, body.y + 30), 60))
        style = theme.TITLE.sized(32).tinted(theme.INK)
        canvas.text(person.name, style, (body.x + 74, body.y + 22), room=body.width - 280)
        canvas.text(str(GAMES[self.game].title), SMALL, (body.x + 75, body.y + 50))
        _name, figures, _gap, results, foot = rows(body, [70, 104, 8, FILL, 60])
        _draw_figures(canvas, figures, page)
        self._draw_results(ui, results, page)
        note = _(
            "An assisted game had a hint, a take-back, a change of player or a set position. "
            "Winning one neither lengthens a streak nor ends it."
        )
        canvas.paragraph(note, theme.NOTE.tinted(theme.SOFT_INK), foot, "centre", middle=True)

    def _show_person(self, index: int) -> None:
        """Stays with the game on show, unless they have never played it."""
        self.person, name = index, self._people[index].name
        played = (game for game in (self.game, *GAMES) if standing(self._games, name, game).outings)
        self._show_game(next(played, self.game))

    def _show_game(self, game: str) -> None:
        self.game, self._results.hidden = game, 0
        if self._people:
            self._page = standing(self._games, self._people[self.person].name, game)

    def _draw_results(self, ui: Ui, rect: FRect, page: Standing) -> None:
        canvas, results = ui.canvas, self._rows(page)
        head, total, _gap, body = rows(rect, [36, ROW, GAP, ROWS * (ROW + GAP) - GAP])
        for title, cell in zip((_("Unaided"), _("Assisted")), _cells(head), strict=True):
            canvas.text(title, canvas.reading(SMALL), cell.center, "centre", cell.width)
        _draw_row(canvas, total, "#eab94f70", _("All games"), partial(_draw_score, page, None))
        for index, row in self._results.lay_out(ui, body, len(results), lambda i: ROW, GAP):
            _draw_row(canvas, row, WASH, *results[index])
        self._results.draw_bar(ui, FRect(body.right + 6, body.y, BAR, body.height))

    def _rows(self, page: Standing) -> Sequence[tuple[str, Cell]]:
        rules = GAMES[self.game]
        if starred := [each.board for each in page.outings if each.stars is not None]:
            bundled = (boards.choose(rules, name, None).name for name in boards.bundled(rules))
            names = dict.fromkeys([*bundled, *starred])
            return [(name, partial(_draw_stars, page, name)) for name in names]
        met = {level for each in page.outings for level in each.rivals}
        labels = {PERSON: _("Against other people")} | {
            level: _("Against {opponent}").format(opponent=full_name(level))
            for level in LEVELS
            if level in met
        }
        return [(label, partial(_draw_score, page, level)) for level, label in labels.items()]


def _face(colour: str) -> Art:
    return portrait(colour) if colour in theme.LIVERIES else Art("common/logo")


def _cells(row: FRect) -> list[FRect]:
    return columns(row, [row.width * 0.42, FILL, FILL])[1:]


def _draw_row(canvas: Canvas, row: FRect, fill: str, label: str, draw: Cell) -> None:
    canvas.box(row, fill, 7)
    style = canvas.reading(WORDS._replace(face=theme.STRONG.face))
    canvas.text(label, style, (row.x + 16, row.centery), room=row.width * 0.42 - 24)
    for assisted, cell in zip((False, True), _cells(row), strict=True):
        draw(canvas, cell, assisted)


def _draw_blank(canvas: Canvas, rect: FRect, art: Art, text: str) -> None:
    canvas.picture(art, around((rect.centerx, rect.centery - 70), 150))
    widgets.flourish(canvas, (rect.centerx, rect.centery + 30), 260)
    canvas.paragraph(text, WORDS, around((rect.centerx, rect.centery + 100), 640, 100), "centre")


def _draw_figures(canvas: Canvas, rect: FRect, page: Standing) -> None:
    streak, longest = page.streaks()
    figures = (
        (_("Played"), len(page.outings), "compass"),
        (_("Won"), sum(each.won for each in page.outings), "chest-open"),
        (_("Streak"), streak, "coin"),
        (_("Best streak"), longest, "star"),
    )
    for (label, figure, art), tile in zip(figures, columns(rect, 4, 12), strict=True):
        canvas.box(tile, theme.PANEL, 10, RULE, 1.5)
        canvas.picture(Art(f"common/{art}"), around((tile.x + 44, tile.centery), 58))
        x, room = tile.x + 84, tile.width - 92
        style = canvas.reading(SMALL).tinted(theme.MUTED)
        canvas.text(label, style, (x, tile.y + 26), room=room)
        style = theme.NUMBER.sized(42).tinted(theme.ACCENT)
        canvas.text(str(figure), style, (x, tile.y + 66), room=room)


def _draw_score(
    page: Standing, against: str | None, canvas: Canvas, cell: FRect, assisted: bool
) -> None:
    played, won = page.score(assisted, against)
    sentence = _("Won {won} of {played}") if won else _("Won none of {played}")
    text = sentence.format(won=won, played=played) if played else "–"
    canvas.text(text, canvas.reading(WORDS), cell.center, "centre", cell.width - 12)


def _draw_stars(page: Standing, board: str, canvas: Canvas, cell: FRect, assisted: bool) -> None:
    best = page.best_stars(board, assisted)
    if best is None:
        canvas.text("–", canvas.reading(WORDS), cell.center, "centre")
        return
    for index, place in enumerate(columns(around(cell.center, 114, 34), 3, 6)):
        canvas.picture(Art("common/star", tint=None if index < best else "#8a6a3440"), place)
