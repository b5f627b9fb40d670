"""The end of a game as a scene: the winner's piece, the standing, the best moment, what next."""

from collections.abc import Callable
from functools import partial
from math import inf
from typing import Any, NamedTuple

from pygame import FRect

from game.core.language import _
from game.core.machine import DRAW, RESIGN
from game.core.rulebook import Board
from game.match.moment import Moment
from game.match.setup import DAY
from game.play.crew import Earned
from game.play.sitting import Sitting
from game.progress.awards import awards
from game.progress.facts import facts_of
from game.ui import widgets
from game.ui.motion.looks import face_of
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.paint.fonts import plain
from game.ui.paint.geometry import around
from game.ui.screens.playing import honours, prizes, standing
from game.ui.screens.playing.services import TableServices
from game.ui.screens.screen import Screen
from game.ui.system.keys import KeyCommand
from game.ui.system.preferences import is_animated
from game.ui.table.layout import fitting_zoom
from game.ui.table.narration import Highlight
from game.ui.table.preview import draw_preview
from game.ui.table.remarks import CHATTER, last_word
from game.ui.table.table import Table
from game.ui.widgets import Ui
from game.ui.widgets.controls import Action, Control
from game.ui.widgets.layout import FILL, columns, inset, rows

SMALLEST, LARGEST = (1000, 640), (1180, 690)
GAP, BUTTON, SMALL_PRINT = 10, 46, 18


class Occasion(NamedTuple):
    """What a game is part of: a game night, or a day's challenge. It has no rematch."""

    key: str
    title: str
    onward: str
    """The button's label, once the game is over."""
    show: Action


class WaysOn(NamedTuple):
    rematch: Callable[[Board | None], object]
    review: Action
    replay: Action
    relive: Callable[[Moment[Any]], object]
    leave: Action
    wall: Action
    share: Action
    occasion: Occasion | None


class ResultScene(Screen):
    """Enter does not press its gold button: a press meant to skip a move starts no rematch."""

    def __init__(
        self,
        services: TableServices,
        sitting: Sitting,
        table: Table[Any],
        ways: WaysOn,
        earned: Callable[[], list[Earned] | None],
    ) -> None:
        self._stack, self._sitting, self._table, self._ways = services.stack, sitting, table, ways
        match, settings = sitting.match, services.settings
        self.result = table.narration.result(match.now)
        self._winner = next(iter(match.position.winners), None)
        self._colour = match.setup.player(self._winner).colour if self._winner else None
        self._small_print = standing.small_print(sitting)
        concessions = (step for step in match.now.steps_back() if step.action in (RESIGN, DRAW))
        conceded = {step.before.state.seat for step in concessions}
        self._awards = awards(facts_of(match, "", "", ""), conceded)
        self._speech, self._ask_earned, self._earned = services.speech, earned, earned()
        remark = last_word(match.setup, match.position.winners)
        talking = settings.get(CHATTER.key, CHATTER.default)
        self._last_word = remark.quoted(match.setup) if remark and talking else ""
        self._age = 0.0 if self._winner and is_animated(settings) else inf
        self._stage = FRect()

    @property
    def summary(self) -> str:
        result = self.result
        parts = (
            result.title,
            plain(result.text),
            self._last_word,
            *standing.in_words(self._sitting.match, result, self._awards),
            plain(result.highlight.text) if result.highlight else "",
            *self._small_print,
            *map(prizes.in_words, self._earned or ()),
        )
        return " ".join(filter(None, parts))

    def zoom(self, room: FRect, text_scale: float) -> float:
        return fitting_zoom(room, text_scale, SMALLEST)

    @property
    def moving(self) -> bool:
        return self._age < honours.SECONDS

    def update(self, seconds: float) -> bool:
        before = self._small_print, self.moving, self._earned
        if self._earned is None and (earned := self._ask_earned()) is not None:
            self._earned = earned
            self._speech.say(" ".join(map(prizes.in_words, earned)))
        self._age += seconds
        self._small_print = standing.small_print(self._sitting)  # the logbook answers late
        return before != (self._small_print, self.moving, self._earned)

    def key(self, command: KeyCommand) -> None:
        if command is KeyCommand.BACK:
            self._stack.pop()

    def draw(self, ui: Ui) -> None:
        canvas = ui.canvas
        canvas.backdrop(("result", self._table.rules.name), self._paint_backdrop)
        whole = around(canvas.rect.center, *LARGEST).clip(canvas.rect.inflate(-14, -12))
        scene, buttons = rows(whole, [FILL, BUTTON], GAP)
        if self._earned:
            scene, shelf = rows(scene, [FILL, prizes.HEIGHT], GAP)
        left, right = columns(scene, [scene.width * 0.34, FILL], GAP)
        self._draw_honours(canvas, left)
        self._draw_sheet(ui, right)
        self._draw_buttons(ui, buttons)
        if self._earned:
            prizes.draw_prizes(ui, shelf, self._earned, self._ways.wall)

    def draw_moving(self, ui: Ui) -> None:
        if not (self._winner and self._colour):
            return
        piece = self._table.painter.piece(self._winner)
        honours.draw_piece(ui.canvas, self._stage, piece, self._age)
        honours.draw_face(ui.canvas, self._stage, face_of(self._table.setup, self._winner))
        if self.moving:
            honours.draw_streamers(ui.canvas, ui.canvas.rect, self._colour, self._age)

    def _paint_backdrop(self, canvas: Canvas) -> None:
        width = max(canvas.rect.width, canvas.rect.height * 1.5)
        cover = around(canvas.rect.center, width, width / 1.5)
        canvas.texture(f"cover-{self._table.rules.name}", cover)
        canvas.box(canvas.rect, "#000000" if canvas.high_contrast else ("#06141cb0", "#06141cf0"))

    def _draw_honours(self, canvas: Canvas, rect: FRect) -> None:
        result = self.result
        stars = 0 if result.stars is None else 54
        side = min(rect.width, rect.height - stars - 140)
        column = around(rect.center, rect.width, side + stars + 140)
        stage, earned, title, words = rows(column, [side, stars, 54, FILL])
        self._stage = around(stage.center, side)
        honours.draw_stage(canvas, self._stage, self._colour)
        if not self._winner:
            canvas.picture(Art(f"{self._table.rules.name}/badge"), around(stage.center, side * 0.6))
        if result.stars is not None:
            honours.draw_stars(canvas, around(earned.center, 190, stars), result.stars)
        heading = theme.TITLE.sized(42).tinted(theme.ACCENT)
        canvas.text(result.title, heading, title.center, "centre", title.width - 8)
        text = "\n".join(filter(None, [plain(result.text), self._last_word]))
        canvas.paragraph(text, theme.BODY.sized(19), inset(words, 10, 2, 10), "centre")

    def _draw_sheet(self, ui: Ui, room: FRect) -> None:
        result, lines = self.result, self._small_print
        fixed = 28 + standing.HEAD + SMALL_PRINT * len(lines) + 2 * GAP
        least = 84 if result.highlight else 0
        figures = min(62 * len(result.rows), room.height - fixed - least)
        best = min(300, room.height - fixed - figures) if result.highlight else 0
        sheet = around(room.center, room.width, fixed + figures + best)
        widgets.parchment(ui.canvas, sheet)
        heights = [standing.HEAD + figures, best, FILL]
        top, middle, foot = rows(inset(sheet, 20, 16, 20, 12), heights, GAP)
        standing.draw_standing(ui.canvas, top, self._sitting.match, result, self._awards)
        if result.highlight:
            self._draw_highlight(ui, middle, result.highlight)
        for line, row in zip(lines, rows(foot, len(lines)), strict=True):
            ui.canvas.text(line, theme.NOTE.tinted(theme.SOFT_INK), row.center, "centre", row.width)

    def _draw_highlight(self, ui: Ui, rect: FRect, highlight: Highlight) -> None:
        canvas, table = ui.canvas, self._table
        show, label = partial(self._ways.relive, highlight.moment), _("See the best moment again")
        hovered = widgets.clickable(ui, Control("highlight", rect, show, label=label))
        canvas.box(rect, "#8a6a3438" if hovered else "#8a6a3418", 8, "#b08d55")
        inside = rect.inflate(-14, -14)
        picture, words = columns(inside, [min(inside.height * 1.45, inside.width * 0.56), FILL], 14)
        canvas.box(picture, theme.WELL, 6)
        draw_preview(canvas, picture.inflate(-6, -6), type(table), table.setup, highlight.moment)
        words = around(words.center, words.width, min(words.height, 150))
        title, sentence = rows(words, [26, FILL])
        heading = theme.HEADING.tinted(theme.INK)
        canvas.icon("play", (title.x + 9, title.centery), 18, theme.SOFT_INK)
        canvas.text(
            _("The best moment"), heading, (title.x + 24, title.centery), room=title.width - 24
        )
        canvas.paragraph(
            highlight.text, theme.BODY.sized(19).tinted(theme.INK), inset(sentence, top=3)
        )

    def _draw_buttons(self, ui: Ui, row: FRect) -> None:
        ways, sequel = self._ways, self.result.sequel
        buttons: list[tuple[str, str, Action, str]] = [
            ("rematch", _("Rematch"), partial(ways.rematch, None), "restart"),
            # Translators: a noun: the computer's look back over the game.
            ("review", _("Review"), ways.review, "chart"),
            # Translators: to watch the game again, not to play it again.
            ("replay", _("Replay"), ways.replay, "play"),
            ("share", _("Share"), ways.share, "share"),
            # Translators: a button: shows the board as the game ended.
            ("look", _("Final board"), self._stack.pop, "eye"),
            ("leave", _("Shelf"), ways.leave, "left"),
        ]
        if occasion := ways.occasion:
            arrow = "left" if occasion.key == DAY else "right"  # a night goes on, a day does not
            buttons[0] = occasion.key, occasion.onward, occasion.show, arrow
        elif sequel:
            buttons.insert(
                0, ("sequel", sequel.label, partial(ways.rematch, sequel.board), "right")
            )
        cells = columns(row, [row.width * 0.24, *[FILL] * (len(buttons) - 1)], 8)
        for (key, label, action, icon), cell in zip(buttons, cells, strict=True):
            widgets.button(
                ui, key, cell, label, action, "main" if cell is cells[0] else "plain", icon
            )
