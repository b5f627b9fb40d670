"""A list that may be longer than its room."""

from collections.abc import Callable, Hashable, Iterable
from math import inf

from pygame import FRect

from game.ui.paint import theme
from game.ui.paint.geometry import Point
from game.ui.system.keys import KeyCommand
from game.ui.widgets import Ui
from game.ui.widgets.controls import Control

BAR, SHORTEST_THUMB = 6, 22
REACH = 30
"""How far outside the rows the wheel still works: over their bar and their heading."""


class ScrollingList:
    """It moves by whole rows, so that none is ever half shown. Its user draws the rows."""

    def __init__(self, key: Hashable, from_end: bool = False) -> None:
        """A list `from_end` rests with its last row in sight, as a log does."""
        self._key, self._from_end = key, from_end
        self.hidden = 0.0
        """How many rows are out of sight at the end where it rests."""
        self._most_hidden, self._page = inf, 1

    def lay_out(
        self,
        ui: Ui,
        rect: FRect,
        count: int,
        height: Callable[[int], float],
        gap: float = 0,
        reveal: int | None = None,
    ) -> list[tuple[int, FRect]]:
        """The rows in sight, from the top, each with its place. It scrolls to `reveal` a row."""

        def fitting(order: Iterable[int]) -> list[tuple[int, float]]:
            found, room = list[tuple[int, float]](), rect.height
            for index in order:
                tall = height(index)
                if found and tall > room + 0.01:
                    break
                found.append((index, min(tall, room)))
                room -= tall + gap
            return found

        order = range(count)[::-1] if self._from_end else range(count)
        self._most_hidden = count - len(fitting(reversed(order)))
        if reveal is not None:
            place = order.index(reveal)
            fewest = place + 1 - len(fitting(order[place::-1]))
            self.hidden = min(place, max(fewest, self.hidden))
        self.scroll(0)
        shown, y, placed = sorted(fitting(order[round(self.hidden) :])), rect.y, []
        for index, tall in shown:
            placed.append((index, FRect(rect.x, y, rect.width, tall)))
            y += tall + gap
        self._page = max(1, len(shown))
        near = rect.inflate(2 * REACH, 2 * REACH)
        ui.controls.add(Control((self._key, "wheel"), near, wheel=self.wheel, pointable=False))
        return placed

    def draw_bar(self, ui: Ui, rail: FRect) -> None:
        """Nothing, if all the rows fit."""
        if not self._most_hidden:
            return
        thumb, sign = rail.copy(), -1 if self._from_end else 1
        in_sight = self._page / (self._page + self._most_hidden)
        thumb.height = max(SHORTEST_THUMB, rail.height * in_sight)
        travel = max(1, rail.height - thumb.height)
        thumb.y += travel * (self._from_end + sign * self.hidden / self._most_hidden)
        ui.canvas.box(rail, theme.WELL, 3)
        ui.canvas.box(thumb, theme.MUTED, 3, theme.WELL if ui.canvas.high_contrast else None)

        def drag(point: Point) -> None:
            share = (point[1] - rail.y - thumb.height / 2) / travel
            self.scroll(self._most_hidden * sign * (share - self._from_end) - self.hidden)

        grip = rail.inflate(26, 0)
        ui.controls.add(Control(f"{self._key} bar", grip, repeats=True, press=drag, drag=drag))

    def scroll(self, rows: float) -> None:
        """Away from where it rests."""
        self.hidden = min(self._most_hidden, max(0, self.hidden + rows))

    def wheel(self, notches: float) -> None:
        self.scroll(notches if self._from_end else -notches)

    def obey(self, command: KeyCommand) -> bool:
        """Returns whether the command is one that scrolls."""
        notches = {
            KeyCommand.PAGE_UP: self._page,
            KeyCommand.PAGE_DOWN: -self._page,
            KeyCommand.FIRST: inf,
            KeyCommand.LAST: -inf,
        }
        self.wheel(notches.get(command, 0))
        return command in notches
