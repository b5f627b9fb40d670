"""A month of daily challenges, with a mark for each part that has been tried."""

from calendar import Calendar
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from pygame import FRect

from game.core import dates
from game.core.language import _
from game.match.daily import FIRST_DAY
from game.progress.attempts import WON
from game.progress.days import Diary
from game.ui import widgets
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.geometry import around
from game.ui.screens.crew import cabin
from game.ui.screens.solo import words
from game.ui.widgets import Ui
from game.ui.widgets.controls import Control
from game.ui.widgets.layout import FILL, columns, grid, rows

ARROW = 38


class MonthSheet:
    def __init__(self, day: date, choose: Callable[[date], object]) -> None:
        self._month, self._choose = day.replace(day=1), choose

    def draw(self, ui: Ui, rect: FRect, diary: Diary, chosen: date, today: date) -> None:
        """A day that has been played stays open, even if the clock has gone back since."""
        canvas, month = ui.canvas, self._month
        title = dates.month_and_year(month)
        inside = cabin.draw_sheet(canvas, rect, title, rect.width - 2 * ARROW - 60)
        first, last = min(FIRST_DAY, today, *diary.days), max([today, *diary.days])
        turns = {"left": month - timedelta(1), "right": (month + timedelta(31)).replace(day=1)}
        arrows = columns(FRect(rect.right - 2 * ARROW - 26, rect.y + 12, 2 * ARROW + 4, 34), 2, 4)
        for (icon, to), cell in zip(turns.items(), arrows, strict=True):
            turn = partial(setattr, self, "_month", to.replace(day=1))
            tip = _("The month before") if icon == "left" else _("The month after")
            action = turn if first <= to <= last else None
            widgets.button(ui, ("month", icon), cell, "", action, icon=icon, tip=tip, repeats=True)
        days = [*Calendar().itermonthdates(month.year, month.month)]
        head, weeks = rows(inside, [18, FILL], 2)
        for name, cell in zip(dates.SHORT_WEEKDAYS, columns(head, 7, 2), strict=True):
            canvas.text(str(name), cabin.FAINT, cell.center, "centre", cell.width)
        for day, cell in zip(days, grid(weeks, len(days) // 7, 7, 2), strict=True):
            if day.month == month.month:
                playable = day <= today or day in diary.days
                self._draw_day(ui, cell, day, diary, playable, day == chosen, day == today)

    def _draw_day(
        self,
        ui: Ui,
        rect: FRect,
        day: date,
        diary: Diary,
        playable: bool,
        chosen: bool,
        today: bool,
    ) -> None:
        canvas, tried = ui.canvas, [each for each in diary.on(day) if each]
        told = words.results(diary.on(day))
        label = f"{dates.with_weekday(day)}. {told}"
        choose = partial(self._choose, day) if playable else None
        spoken = widgets.spoken_choice(label, chosen)
        control = Control(("day", day), rect, choose, told if tried else "", label=spoken)
        lit = widgets.clickable(ui, control, 6)
        if playable:
            fill = theme.GOLD if chosen else cabin.LIT_WASH if lit else cabin.WASH
            canvas.box(rect, fill, 6, theme.INK if today else None, 2)
        style = theme.NUMBER.sized(15).tinted(theme.INK if playable else "#7a6038")
        canvas.text(str(day.day), style, (rect.centerx, rect.centery - 6 * bool(tried)), "centre")
        marks = around((rect.centerx, rect.centery + 9), 13 * len(tried), 13)
        for attempt, cell in zip(tried, columns(marks, len(tried) or 1), strict=False):
            if attempt.figure(WON):
                canvas.picture(Art("common/star"), cell.inflate(2, 2))
            else:
                canvas.disc(cell.center, 3.5, None, theme.SOFT_INK, 1.5)
