"""The puzzles: a bottle for each game, with the next puzzle in it."""

from functools import partial

from pygame import FRect

from game.core.language import Phrase, _, ngettext
from game.match.puzzle import Puzzle, bundled
from game.play.solo import Solo
from game.play.solving import setup_for
from game.progress.practice import Practice
from game.rules import GAMES
from game.ui import widgets
from game.ui.games import table_of
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.screens.crew import cabin
from game.ui.screens.playing.puzzle import grade_of, task_of
from game.ui.screens.playing.services import TableServices
from game.ui.screens.solo.room import ChartRoom, SoloRoutes
from game.ui.table.preview import draw_preview
from game.ui.widgets import Ui
from game.ui.widgets.controls import Control
from game.ui.widgets.layout import FILL, columns, inset, rows

BOTTLE = FRect(0, 0, 300, 150)
BELLY = FRect(26, 20, 184, 98)
"""Both in the sprite's units."""


class Bottles(ChartRoom):
    tab, title, emblem = "puzzles", Phrase("Puzzles"), Art("voyage/riddle")
    keeps_focus = True

    def __init__(self, services: TableServices, routes: SoloRoutes, solo: Solo) -> None:
        super().__init__(services, routes, solo)
        self.take_stock()

    def take_stock(self) -> None:
        games = (game for game in GAMES if bundled(game))
        self.practice = {game: self.solo.practice(self.sailor, game) for game in games}
        self._next = {game: self.solo.next_puzzle(game) for game in self.practice}
        told = (
            f"{GAMES[game].title}: {_solved(each)}. {_waiting(each)}"
            for game, each in self.practice.items()
        )
        title = _("{name}’s puzzles.").format(name=self.sailor.name)
        self.speech.say(" ".join([title, *told]), interrupt=True)

    def draw_body(self, ui: Ui, rect: FRect) -> None:
        games = [*self.practice]
        for index, row in enumerate(rows(inset(rect, top=4), (len(games) + 1) // 2, 12)):
            cells = columns(cabin.draw_shelf(ui.canvas, row), 2, 20)
            for game, cell in zip(games[2 * index :], cells, strict=False):
                self._draw_game(ui, cell, game)

    def _draw_game(self, ui: Ui, rect: FRect, game: str) -> None:
        canvas, practice, puzzle = ui.canvas, self.practice[game], self._next[game]
        left, sheet = columns(rect, [FILL, 214], 4)
        bottle = FRect(left.x, 0, left.width, left.width * BOTTLE.height / BOTTLE.width)
        bottle.bottom = left.bottom + 4
        solve = partial(self.routes.solve_next, game)
        ui.controls.add(Control(("bottle", game), bottle, press=lambda at: solve(), inviting=True))
        if puzzle:
            self._draw_bottle(canvas, bottle, puzzle, ui.controls.hovers(bottle))
        badge, title = columns(FRect(left.x + 8, left.y + 18, left.width - 16, 52), [52, FILL], 10)
        canvas.picture(Art(f"{game}/badge"), badge)
        name, coming = rows(title, [30, FILL])
        style = theme.TITLE.sized(25)
        canvas.text(str(GAMES[game].title), style, name.midleft, room=name.width, shadow="#000000")
        if puzzle:
            words = f"{task_of(puzzle)} · {grade_of(puzzle)}"
            style = theme.STRONG.tinted(theme.ACCENT)
            canvas.text(words, style, coming.midleft, room=coming.width, shadow="#000000")

        level = _("Your level: {level}").format(level=int(practice.level + 0.5))
        inside = cabin.draw_sheet(canvas, inset(sheet, top=14, bottom=12), level)
        count, gauge, waiting, button = rows(inset(inside, 6, 0, 6, 4), [24, 12, FILL, 48], 6)
        canvas.text(_solved(practice), cabin.INK, count.midleft, room=count.width)
        share = len(practice.solved & practice.bundled.keys()) / len(practice.bundled)
        widgets.gauge(canvas, gauge, share or None, cabin.RULE)
        canvas.paragraph(_waiting(practice), cabin.FAINT, waiting, middle=True)
        widgets.button(ui, ("solve", game), button, _("Uncork it"), solve, "main", "play")
        spoken = _("Next puzzle in {game}").format(game=GAMES[game].title)
        ui.controls.on_screen["solve", game].label = spoken

    def _draw_bottle(self, canvas: Canvas, rect: FRect, puzzle: Puzzle, lit: bool) -> None:
        scale = rect.width / BOTTLE.width
        belly = FRect(*(side * scale for side in BELLY)).move(rect.topleft)
        canvas.glow(belly, "#ffd45ec0" if lit else "#5fd3c650", 18, 16)
        setup = setup_for(puzzle, self.sailor.player)
        draw_preview(canvas, belly, table_of(puzzle.game), setup)
        canvas.picture(Art("voyage/big-bottle"), rect)


def _solved(practice: Practice) -> str:
    solved = len(practice.solved & practice.bundled.keys())
    text = ngettext("{solved} of {all} solved", "{solved} of {all} solved", solved)
    return text.format(solved=solved, all=len(practice.bundled))


def _waiting(practice: Practice) -> str:
    lines = []
    if missed := len(practice.missed):
        line = ngettext(
            "{count} will come back for another try.",
            "{count} will come back for another try.",
            missed,
        )
        lines.append(line.format(count=missed))
    if own := len(practice.own_untried):
        line = ngettext("{count} from your own games.", "{count} from your own games.", own)
        lines.append(line.format(count=own))
    return "\n".join(lines) or _("Review a game, and your mistakes turn into puzzles.")
