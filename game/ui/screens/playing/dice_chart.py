"""Everyone's throws, beside what fair dice give on average."""

from math import ceil

from pygame import FRect

from game.core.language import Phrase, _, decimal, labelled, ngettext
from game.match.match import Match
from game.match.tally import Tally, tallies
from game.ui import widgets
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around
from game.ui.screens.dialogs import INK, Dialog
from game.ui.screens.stack import ScreenStack
from game.ui.widgets import Ui
from game.ui.widgets.layout import columns, grid, inset, rows

ACROSS, CHART = 4, (262, 190)


class DiceChart(Dialog):
    title = Phrase("How the dice have fallen")

    def __init__(self, stack: ScreenStack, match: Match) -> None:
        super().__init__(stack)
        self.tallies = tallies(match.now)
        self._setup = match.setup
        self._across = min(ACROSS, len(self.tallies))

    @property
    def summary(self) -> str:
        parts = [f"{self.title}."]
        for tally in self.tallies:
            counts = ", ".join(labelled(*each) for each in enumerate(tally.counts, 1))
            parts.append(f"{self._owner(tally)}. {_expectation(tally)}. {counts}.")
        return " ".join([*parts, _("Seed {seed}.").format(seed=self._setup.seed)])

    def _owner(self, tally: Tally) -> str:
        return self._setup.player(tally.seat).name if tally.seat else _("The table’s dice")

    def size(self) -> tuple[float, float]:
        return max(620, 56 + CHART[0] * self._across), 226 + CHART[1] * ceil(
            len(self.tallies) / ACROSS
        )

    def draw_inside(self, ui: Ui, rect: FRect) -> None:
        lines = ceil(len(self.tallies) / ACROSS)
        charts, words = rows(rect, [CHART[1] * lines, 56], 6)
        charts = around(charts.center, CHART[0] * self._across, charts.height)
        cells = grid(charts, lines, self._across, 8)
        for tally, cell in zip(self.tallies, cells, strict=False):
            self._draw_chart(ui.canvas, cell, tally)
        text = _(
            "The dotted line is what fair dice give on average. "
            "The seed of this game is {seed}: with the same moves, it gives the same dice on any "
            "machine."
        )
        ui.canvas.paragraph(text.format(seed=self._setup.seed), INK, words, "centre", middle=True)
        self._draw_close(ui, rect)

    def _draw_chart(self, canvas: Canvas, rect: FRect, tally: Tally) -> None:
        widgets.panel(canvas, rect)
        name, note, fill = self._owner(tally), _expectation(tally), theme.MUTED
        if tally.seat:
            fill = theme.LIVERIES[self._setup.player(tally.seat).colour].light
        canvas.text(
            name, theme.HEADING.sized(18), (rect.centerx, rect.y + 18), "centre", rect.width - 20
        )
        canvas.text(note, theme.NOTE, (rect.centerx, rect.y + 38), "centre", rect.width - 20)
        plot = inset(rect, 14, 68, 14, 28)
        unit = plot.height / max(tally.counts)
        cells = columns(plot, len(tally.counts), 5)
        for count, cell in zip(tally.counts, cells, strict=True):
            canvas.box(
                FRect(cell.x, cell.bottom - max(1, count * unit), cell.width, max(1, count * unit)),
                fill,
                3,
            )
        level = plot.bottom - tally.expected * unit
        canvas.dots([(plot.x - 5, level), (plot.right + 5, level)], radius=2.4, pitch=7)
        for face, (count, cell) in enumerate(zip(tally.counts, cells, strict=True), 1):
            canvas.text(str(count), theme.NUMBER.sized(13), (cell.centerx, plot.y - 10), "centre")
            canvas.text(
                str(face),
                theme.NUMBER.sized(15).tinted(theme.ACCENT),
                (cell.centerx, plot.bottom + 13),
                "centre",
            )


def _expectation(tally: Tally) -> str:
    total = sum(tally.counts)
    return ngettext(
        "{count} die; expect {each} of each", "{count} dice; expect {each} of each", total
    ).format(count=total, each=decimal(tally.expected))
