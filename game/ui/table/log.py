"""The story of the game so far, with the newest line at the bottom."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from pygame import FRect

from game.core.language import Phrase, _
from game.match.moment import Moment
from game.ui import widgets
from game.ui.paint import theme
from game.ui.paint.canvas import LEADING, Canvas
from game.ui.paint.geometry import Point
from game.ui.table.narration import Line
from game.ui.widgets import Ui
from game.ui.widgets.controls import Action, Control
from game.ui.widgets.layout import inset
from game.ui.widgets.scrolling import BAR, ScrollingList

STYLE = theme.BODY.sized(16).tinted("#cfdfe2")
INDENT, SPACING = 18, 4
HEADED = 100
"""A shorter log gives its heading's room to the lines, once it has any."""


class Log:
    def __init__(
        self,
        title: Phrase,
        tell: Callable[[Moment[Any]], Iterable[Line]],
        go_to: Callable[[Moment[Any]], object] | None,
    ) -> None:
        self.lines: list[Line] = []
        self._go_to = go_to
        self._current = -1
        """The line that is highlighted."""
        self._title = title
        self._tell = tell
        self._told: list[tuple[Moment[Any], int]] = []
        """Each moment up to the one shown, with the number of lines before its own."""
        self.list = ScrollingList("log", from_end=True)

    def follow(self, shown: Moment[Any]) -> None:
        common: Moment[Any] | None = shown
        while common and not self._has(common):
            common = common.previous
        kept = common.number + 1 if common else 0
        if kept < len(self._told):
            del self.lines[self._told[kept][1] :], self._told[kept:]
            self.list.hidden = 0
        for moment in shown.since(common):
            self._told.append((moment, len(self.lines)))
            self.lines += self._tell(moment)
            self.list.hidden = 0
        self._current = len(self.lines) - 1

    def reword(self) -> None:
        hidden, last = self.list.hidden, self._told[-1][0]
        self.lines, self._told = [], []
        self.follow(last)
        self.list.hidden = hidden

    def mark(self, shown: Moment[Any]) -> None:
        """Highlights the last line told by an earlier moment, and brings it into view."""
        later = self._told[shown.number + 1 : shown.number + 2]
        current = (later[0][1] if later else len(self.lines)) - 1
        if current != self._current:
            self._current, self.list.hidden = current, max(0, len(self.lines) - current - 2)

    def draw(self, ui: Ui, rect: FRect) -> None:
        canvas = ui.canvas
        widgets.panel(canvas, rect)
        page = _page(rect)
        if rect.height >= HEADED or not self.lines:
            top = min(rect.y + 10, rect.centery - 8)
            heading = FRect(rect.x + 14, top, rect.width - 28, 16)
            widgets.heading(canvas, str(self._title), heading)
        tip = (
            _("The story so far. Click a line to see that moment again.")
            if self._go_to
            else _("The story so far.")
        )
        ui.controls.add(Control("log", rect, tip=tip))

        def height(index: int) -> float:
            return _height(canvas, self.lines[index], page)

        for index, row in self.list.lay_out(ui, page, len(self.lines), height):
            if self._go_to:
                # Pressed rather than clicked, so that the lines stay out of the Tab order.
                choose = partial(self._choose, self._go_to, index)
                ui.controls.add(Control(("line", index), row, press=choose, inviting=True))
                if ui.controls.hovers(row):
                    canvas.box(row.inflate(8, 0), None, 5, theme.LINE)
            _draw_line(canvas, self.lines[index], row, index == self._current)
        self.list.draw_bar(ui, FRect(rect.right - 13, page.y, BAR, page.height - 3))

    def rehearse(self, canvas: Canvas, rect: FRect, coming: Moment[Any]) -> Iterator[Action]:
        """Each draws one of the lines that are still to come, all in the same place."""
        page = _page(rect)

        def draw(line: Line) -> None:
            row = FRect(page.topleft, (page.width, _height(canvas, line, page)))
            _draw_line(canvas, line, row, current=True)

        for moment in coming.since(self._told[-1][0]):
            yield from (partial(draw, line) for line in self._tell(moment))

    def _choose(self, go_to: Callable[[Moment[Any]], object], line: int, point: Point) -> None:
        go_to(self._told[bisect_right(self._told, line, key=lambda told: told[1]) - 1][0])

    def _has(self, moment: Moment[Any]) -> bool:
        return moment.number < len(self._told) and self._told[moment.number][0] is moment


def _page(rect: FRect) -> FRect:
    page = inset(rect, 12, 3, 22, 3)
    return inset(page, top=28, bottom=3) if rect.height >= HEADED else page


def _height(canvas: Canvas, line: Line, page: FRect) -> float:
    return canvas.height_of(line.text, canvas.reading(STYLE), page.width - INDENT) + SPACING


def _draw_line(canvas: Canvas, line: Line, rect: FRect, current: bool) -> None:
    first = rect.y + (canvas.reading(STYLE).size * LEADING + SPACING) / 2
    if line.colour is None:
        style = theme.STRONG.sized(15).tinted(theme.ACCENT)
        canvas.text(line.text, style, (rect.centerx, first), "centre", rect.width - 110)
        for x in (rect.x, rect.right - 46):
            canvas.box(FRect(x, first, 46, 1), theme.LINE)
        return
    if current:
        canvas.box(rect.inflate(8, 0), "#ffffff14", 5)
    canvas.disc((rect.x + 6, first), 3.5, line.colour)
    words = FRect(
        rect.x + INDENT, rect.y + SPACING / 2, rect.width - INDENT, rect.height - SPACING / 2
    )
    canvas.paragraph(line.text, STYLE, words)
