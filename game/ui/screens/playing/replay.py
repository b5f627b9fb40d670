"""A game played back: play, pause, step, a slider and the log."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from pygame import FRect

from game.core.language import _, pgettext
from game.match.match import Match
from game.match.moment import Moment
from game.ui import widgets
from game.ui.motion.timeline import Timeline
from game.ui.paint import theme
from game.ui.paint.fonts import plain
from game.ui.paint.geometry import Point, around
from game.ui.screens.playing.services import TableServices
from game.ui.screens.screen import Screen
from game.ui.system.keys import KeyCommand
from game.ui.system.pace import rate_of
from game.ui.table import display
from game.ui.table.layout import zoom_for
from game.ui.table.log import Log
from game.ui.table.view import View
from game.ui.widgets import Ui
from game.ui.widgets.controls import Control
from game.ui.widgets.layout import FILL, columns, inset, rows

PAUSE_BETWEEN_MOVES = 0.4


class ReplayScreen(Screen):
    uses_arrows = True

    def __init__(
        self,
        services: TableServices,
        match: Match,
        start: Moment[Any] | None,
        play_on: Callable[[Moment[Any]], object],
    ) -> None:
        self.services, self.match, self.stops = services, match, match.stops()
        self.table = services.table_for(match.setup)
        self.index = self._stop_after(start) if start else 0
        self.playing = False
        self.timeline = Timeline(
            self.stops[self.index], self.table.painter.scene, self.table.animate
        )
        self.log = Log(
            self.table.log_title,
            self.table.narration.tell,
            lambda at: self._go_to(self._stop_after(at)),
        )
        self.log.follow(match.now)
        self._play_on = play_on
        self._rested = 0.0
        self._untold = False
        """A step is spoken a frame late, or a focus whose label it changes would cut it off."""

    def seek(self, index: int) -> None:
        """Plays the next move out; any other is reached at once."""
        index = min(len(self.stops) - 1, max(0, index))
        self.timeline.finish()
        if index == self.index + 1:
            self.timeline.play_to(self.stops[index])
        elif index != self.index:
            self.timeline.glide_to(self.stops[index], self.timeline.scene)
        self.index = index

    def play_again(self) -> None:
        """Goes back by one move, and plays from there."""
        self.seek(self.index - 1)
        self.timeline.finish()
        self.playing = True

    def update(self, seconds: float) -> bool:
        if self._untold:
            self._untold = False
            self.services.speech.say(" ".join([f"{self.place}.", *self._news()]), interrupt=True)
        moving = self.timeline.moving
        self.timeline.pass_time(seconds, rate_of(self.services.settings))
        self.services.accompany(self.timeline)
        self._rested = self._rested + seconds if self.playing and not self.timeline.busy else 0
        if self._rested < PAUSE_BETWEEN_MOVES:
            return moving
        self._rested = 0
        self.seek(self.index + 1)
        self.playing = self.index < len(self.stops) - 1
        self.services.speech.say(" ".join(self._news()))
        return True

    def _news(self) -> Iterator[str]:
        """What is spoken at a stop: the log's lines since the one before."""
        earlier = self.stops[self.index - 1] if self.index else None
        for moment in self.stops[self.index].since(earlier):
            for line in self.table.narration.tell(moment):
                yield plain(line.text) + ("" if line.colour else ".")

    def zoom(self, room: FRect, text_scale: float) -> float:
        return zoom_for(room, text_scale)

    def draw(self, ui: Ui) -> None:
        canvas, table, timeline = ui.canvas, self.table, self.timeline
        if (layout := table.layout_for(canvas.rect)) != table.layout:
            table.arrange(layout)
            timeline.restage()
        view = View(timeline.shown)
        display.draw_furniture(ui, table, view)
        self.draw_buttons(ui, layout.buttons)
        self.draw_rest(ui, view)

    def draw_buttons(self, ui: Ui, row: FRect) -> None:
        fork, close = columns(row, 2, 8)
        here = self.stops[self.index]
        play_on = None if here.position.over else partial(self._play_on, here)
        tip = _("Plays on from this moment in a copy, and keeps this game.")
        if self.match.position.over:
            tip = _("Plays on from this moment for practice. This game’s result stands.")
        widgets.button(ui, "play on", fork, _("Play on from here"), play_on, tip=tip)
        self.draw_back(ui, close)

    def draw_back(self, ui: Ui, rect: FRect) -> None:
        label = pgettext("leave a screen", "Back")
        widgets.button(ui, "close", rect, label, self.services.stack.pop, icon="left")

    def draw_rest(self, ui: Ui, view: View[Any]) -> None:
        display.draw_panels(ui, self.table, view)
        self._draw_controls(ui, self.table.layout.prompt)
        self.log.mark(self.timeline.shown)
        self.log.draw(ui, self.table.layout.log)
        self.draw_play(ui, view)

    def draw_play(self, ui: Ui, view: View[Any]) -> None:
        self.table.painter.paint_marks(ui.canvas, view)
        display.draw_pieces(ui.canvas, self.table, view, self.timeline.sprites(self.timeline.scene))

    @property
    def place(self) -> str:
        # Translators: of a replay. A turn may have several steps.
        text = _("Step {number} of {count}") if self.index else _("Before the first move")
        return text.format(number=self.index, count=len(self.stops) - 1)

    def slide(self, rail: FRect, point: Point) -> None:
        before = self.index, self._untold
        self.step_to(round((point[0] - rail.x) / rail.width * (len(self.stops) - 1)))
        if self.index == before[0]:  # a drag within one move says nothing more
            self._untold = before[1]
        self.timeline.finish()

    def step_to(self, index: int) -> None:
        self.playing = False
        self._go_to(index)

    def _go_to(self, index: int) -> None:
        self.seek(index)
        self._untold = True

    def key(self, command: KeyCommand) -> None:
        steps = {
            KeyCommand.LEFT: -1,
            KeyCommand.RIGHT: 1,
            KeyCommand.FIRST: -len(self.stops),
            KeyCommand.LAST: len(self.stops),
        }
        if command in steps:
            self.step_to(self.index + steps[command])
        elif command is KeyCommand.CONFIRM:
            self._toggle()
        elif command is KeyCommand.READ_POSITION:
            position = self.table.narration.read_out(self.stops[self.index])
            self.services.speech.say(" ".join(position), interrupt=True)
        elif command is KeyCommand.BACK:
            self.services.stack.pop()

    def show_rules(self) -> bool:
        self.services.show_rules(self.table.rules, self.timeline.shown.position.phase)
        return True

    def _draw_controls(self, ui: Ui, rect: FRect) -> None:
        canvas, last = ui.canvas, len(self.stops) - 1
        widgets.parchment(canvas, rect)
        canvas.text(
            _("Replay"),
            theme.HEADING.tinted(theme.INK),
            (rect.centerx, rect.y + 27),
            "centre",
            rect.width - 30,
        )
        canvas.text(
            self.place,
            theme.BODY.tinted(theme.INK),
            (rect.centerx, rect.y + 54),
            "centre",
            rect.width - 30,
        )

        rail = around((rect.centerx, rect.y + 90), rect.width - 56, 8)
        canvas.box(rail, "#8a6a3460", 4, "#8a6a34")
        canvas.disc(
            (rail.x + rail.width * self.index / max(1, last), rail.centery),
            11,
            theme.GOLD,
            theme.INK,
            1.5,
        )
        slide = partial(self.slide, rail)
        ui.controls.add(
            Control("slider", rail.inflate(26, 32), repeats=True, press=slide, drag=slide)
        )
        back, play, forth = columns(rows(inset(rect, 15, 0, 15, 13), [FILL, 42])[1], 3, 8)
        for key, cell, by in (("left", back, -1), ("right", forth, 1)):
            step = partial(self.step_to, self.index + by) if 0 <= self.index + by <= last else None
            widgets.button(ui, key, cell, "", step, icon=key, repeats=True)
        widgets.button(
            ui,
            "play",
            play,
            _("Pause") if self.playing else pgettext("replay", "Play"),
            self._toggle,
            "main",
            repeats=True,
        )

    def _stop_after(self, moment: Moment[Any]) -> int:
        return bisect_left(self.stops, moment.number, key=lambda stop: stop.number)

    def _toggle(self) -> None:
        self.playing = not self.playing
        if self.playing and self.index == len(self.stops) - 1:
            self.seek(0)
