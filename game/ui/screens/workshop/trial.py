"""A board on trial: the progress, the figures, the warnings, and the heat on the board."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from pygame import Color, FRect

from game.bots.arena import interval
from game.bots.trial import Report, Trial
from game.core.language import _, ngettext, per_cent
from game.core.rulebook import Board, players_in_words
from game.match.setup import COLOURS
from game.play.workbench import Workbench
from game.ui import widgets
from game.ui.editor.pages import Glyph
from game.ui.editor.plan import EditorPlan, seat_name
from game.ui.motion.scene import Sprite
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around
from game.ui.screens.workshop.notes import draw_note
from game.ui.system.speech import Speech
from game.ui.table.advice import WARNING_INK
from game.ui.widgets import Ui
from game.ui.widgets.layout import FILL, columns, inset, rows

SHADES = 8
WARM, HOT = Color("#fff07a"), Color("#e01810")
LINE = 24


class TrialPanel:
    """A trial is of the board as it was when it began, and goes with any change to its play."""

    def __init__(self, bench: Workbench, speech: Speech) -> None:
        self._bench, self._speech = bench, speech
        self._board = bench.sketch.board
        self._players = self._board.seats[0]
        self.running: Trial | None = None
        self._report: Report | None = None
        self._seed = 0

    def begin_if_stale(self) -> None:
        if not self.running or self.stale:
            self._seed = 0
            self._begin()

    def _begin(self) -> None:
        self.stop()
        self._board = self._bench.sketch.board
        if self._players not in self._board.seats:
            self._players = self._board.seats[0]
        self.running = Trial(self._bench.sketch.opening(self._players), seed=self._seed)
        self._report = self.running.report()

    def stop(self) -> None:
        if self.running and not self.running.done:
            self.running.stop()
            self._report = self.running.report()

    @property
    def stale(self) -> bool:
        board: Any = self._bench.sketch.board
        renamed: Board = replace(board, name=self._board.name, about=self._board.about)
        return renamed != self._board

    def update(self) -> bool:
        if not (trial := self.running):
            return False
        if self.stale:
            self.stop()
            self.running = self._report = None
            return True
        if not trial.collect():
            return False
        before, self._report = self._report, trial.report()
        if trial.done or (before and self._report.sure and not before.sure):
            self._announce()
        return True

    def reword(self) -> None:
        self._report = self.running.report() if self.running else None

    def _announce(self) -> None:
        if self._report:
            self._speech.say(" ".join([self._report.verdict, *self._report.warnings]))

    def _break_off(self) -> None:
        self.stop()
        self._announce()

    # Picture

    def draw(self, ui: Ui, rect: FRect, plan: EditorPlan) -> None:
        canvas, trial, report = ui.canvas, self.running, self._report
        with canvas.unwritten():
            plan.paint_ground(canvas)
            _paint_heat(canvas, plan, report.heat if report else {})
            plan.paint_pieces(canvas)
        if not (trial and report):
            return
        several = len(self._board.seats) > 1
        figures = LINE * (len(report.wins) + 1)
        panel, sheet = rows(rect, [140 + 45 * several + figures, FILL], 8)
        widgets.panel(canvas, panel)
        heights = [40, *[40] * several, 16, figures, FILL]
        progress, *players, caption, bars, legend = rows(inset(panel, 12, 10, 12, 6), heights, 5)
        self._draw_progress(ui, progress, trial)
        for row in players:
            count = self._players
            shown = players_in_words(count)
            widgets.stepper(ui, "players", row, self._board.seats, count, self._seat, shown=shown)
        words = _("Wins, and the range that is likely")
        canvas.text(words.upper(), theme.CAPTION, caption.midleft, room=caption.width)
        _draw_figures(canvas, bars, report)
        _draw_legend(canvas, legend, report.heat_means)
        _draw_verdict(canvas, sheet, report, trial)

    def _draw_progress(self, ui: Ui, rect: FRect, trial: Trial) -> None:
        left, button = columns(rect, [FILL, 104], 10)
        words, bar = rows(left, [24, 10], 3)
        text = _("{played} of {games} games").format(played=trial.played, games=trial.games)
        ui.canvas.text(text, theme.HEADING.sized(18), words.midleft, room=words.width)
        widgets.gauge(ui.canvas, bar, trial.played / trial.games, theme.LINE)
        if trial.done:
            tip = _("Plays other games, with other dice.")
            widgets.button(ui, "run", button, _("Again"), self._again, icon="restart", tip=tip)
        else:
            widgets.button(ui, "run", button, _("Stop"), self._break_off, icon="close")

    def _again(self) -> None:
        self._seed += 1
        self._begin()

    def _seat(self, players: int) -> None:
        self._players = players
        self._begin()


def _draw_figures(canvas: Canvas, rect: FRect, report: Report) -> None:
    *lines, last = rows(rect, len(report.wins) + 1)
    alone = not report.wins[1:]
    for seat, (wins, line) in enumerate(zip(report.wins, lines, strict=True), 1):
        name, bar, figure = columns(line, [74, FILL, 104], 6)
        livery = theme.LIVERIES[COLOURS[seat - 1]]
        label = _("Won") if alone else f"{seat}  {seat_name(seat)}"
        canvas.text(label, theme.STRONG.tinted(livery.text), name.midleft, room=name.width)
        bar = bar.inflate(0, -10)
        canvas.box(bar, theme.WELL, 3, theme.LINE)
        if not report.games:
            continue
        share, (low, high) = wins / report.games, interval(wins, report.games)
        canvas.box(
            FRect(bar.topleft, (bar.width * share, bar.height)), (livery.light, livery.mid), 3
        )
        canvas.box(
            FRect(bar.x + bar.width * low, bar.centery - 1, bar.width * (high - low), 2), "#ffffff"
        )
        for end in (low, high):
            canvas.box(around((bar.x + bar.width * end, bar.centery), 2, 10), "#ffffff")
        text = f"{per_cent(round(100 * share))} ({100 * low:.0f}–{100 * high:.0f})"
        canvas.text(text, theme.STRONG, figure.midright, "right", figure.width)
    if report.games:
        turns = round(report.turns)
        length = ngettext(
            "A game takes about {count} turn.", "A game takes about {count} turns.", turns
        ).format(count=turns)
        # Translators: {share} is the games that ended in a draw, such as 5%.
        drawn = _("{share} drawn.").format(share=per_cent(round(100 * report.draws / report.games)))
        text = length if alone else f"{drawn} {length}"
        canvas.text(text, theme.BODY, last.midleft, room=last.width)


def _draw_legend(canvas: Canvas, rect: FRect, meaning: str) -> None:
    scale, words = columns(rect, [72, FILL], 10)
    for shade, cell in enumerate(columns(around(scale.center, scale.width, 18), SHADES + 1)):
        canvas.box(cell.inflate(0.5, 0), _colour_of(shade))
    canvas.paragraph(meaning, theme.NOTE, words, middle=True)


def _draw_verdict(canvas: Canvas, rect: FRect, report: Report, trial: Trial) -> None:
    cut_short = _("The computer players broke off, so the trial is cut short.")
    text = "\n".join([*report.warnings, *[cut_short] * trial.failed])
    if not (text or trial.done):
        text = _("The computers are still playing.")
    icon = "warning" if report.warnings else "check" if report.sure else "scales"
    ink = WARNING_INK if report.warnings else theme.INK
    draw_note(canvas, rect, report.verdict, text, Sprite(Glyph(icon), (0, 0), 1.5), ink)


def _paint_heat(canvas: Canvas, plan: EditorPlan, heat: Mapping[str, float]) -> None:
    """The frame is what shows most, so that numbers and names can still be read."""
    for place in filter(plan.places.__contains__, heat):
        if shade := round(heat[place] * SHADES):
            colour, rect = _colour_of(shade), plan.places[place].inflate(-3, -3)
            wash, width = f"{colour}{20 + 12 * shade:02x}", min(rect.size) * (0.02 + 0.012 * shade)
            canvas.box(rect, wash, min(rect.size) * plan.rounding, colour, width)


def _colour_of(shade: int) -> str:
    return WARM.lerp(HOT, shade / SHADES).hex[:7]
