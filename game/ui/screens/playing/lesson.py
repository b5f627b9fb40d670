"""A lesson, on the real table."""

from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game.core.language import Phrase, _
from game.match import lesson
from game.match.lesson import LessonMatch
from game.ui import widgets
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.fonts import Run
from game.ui.paint.geometry import Point
from game.ui.screens.playing.at_table import AtTable
from game.ui.screens.playing.menu import Menu, MenuItem
from game.ui.screens.playing.services import TableServices
from game.ui.table import toolbar
from game.ui.table.director import Carried, Director
from game.ui.table.gestures import Refused
from game.ui.table.narration import Prompt
from game.ui.table.offers import Choice, Command, Move, Offer, Spot
from game.ui.table.view import View
from game.ui.widgets import Ui
from game.ui.widgets.controls import Action
from game.ui.widgets.layout import FILL, columns

MENU_WIDTH = 88
TASK_INK = "#0b4a66"


class LessonWays(NamedTuple):
    leave: Action
    passed: Action
    """Called with the last step, whether or not the learner goes on."""
    onward: Phrase
    finish: Action


class LessonScreen(AtTable):
    match: LessonMatch

    def __init__(self, services: TableServices, name: str, ways: LessonWays) -> None:
        match = LessonMatch(lesson.load(name))
        super().__init__(
            services, Director(match, match, services.table_for(match.setup), match.now)
        )
        self._ways, self._passed = ways, False
        self._read = 0
        """The number of steps done when the learner last clicked past a commentary."""
        self.director.heralds = False

    @property
    def mark(self) -> Spot:
        step = self.match.step
        if self.director.timeline.busy or self.commenting or not step.task:
            return None
        offers = self.director.gestures.view(None).offers if step.play[1:] else ()
        whole = (
            each.target
            for each in offers
            if isinstance(each.command, Move) and each.command.actions == step.play
        )
        return next(whole, self._next_click(step.play[0]))

    @property
    def commenting(self) -> bool:
        """Whether the last step's commentary is up. It stays until the learner has read it."""
        done = self.match.steps_done
        return self._read < done and bool(self.match.lesson.steps[done - 1].watch)

    @property
    def _steps_seen(self) -> int:
        """A step is over only when all that follows from it has been shown."""
        behind = self.commenting or self.director.timeline.shown is not self.match.now
        return self.match.steps_done - behind

    def update(self, seconds: float) -> bool:
        if self.match.finished and not self._passed:
            self._passed = True
            self._ways.passed()
        return super().update(seconds)

    def reword(self) -> None:
        super().reword()
        self.match.lesson = lesson.load(self.match.setup.rules.name)

    # Picture

    def _view(self, pointer: Point | None = None) -> View[Any]:
        view = super()._view(pointer)
        if self.commenting or self.match.finished:
            return replace(view, offers=(), sources=(), picked=None)
        return view

    def _draw_prompt(self, ui: Ui, view: View[Any]) -> None:
        super()._draw_prompt(ui, view)
        if not view.live:  # what to watch for is part of the teaching, so it is spoken too
            self.narrator.prompt(self._prompt(view), self.match.now)

    def _draw_notes(self, ui: Ui, view: View[Any]) -> None:
        # A nudge answers a legal move, so it must not give way to that move's preview.
        super()._draw_notes(ui, replace(view, hover=None) if self.notes.refused else view)

    def _draw_buttons(self, ui: Ui, row: FRect) -> None:
        gauge, menu = columns(row, [FILL, MENU_WIDTH], 6)
        _draw_progress(ui.canvas, gauge, self._steps_seen, len(self.match.lesson.steps))
        toolbar.draw_menu(ui, menu, self._show_menu)

    def _prompt(self, view: View[Any]) -> Prompt:
        match, step = self.match, self.match.step
        if self._steps_seen < match.steps_done:
            step = match.lesson.steps[self._steps_seen]
            if step.watch:
                # Translators: “Watch” is a title: watch what the table does.
                return Prompt(_("Watch"), step.watch, [Choice("read", _("Next"), self._read_on)])
            return Prompt(step.title, step.say)
        usual = self.table.narration.prompt(view)
        if step.task:
            text = Run(step.say), Run("\n"), Run(step.task, TASK_INK)
            return Prompt(step.title, text, arranged=usual.arranged)
        choices = usual.choices
        if match.finished:
            choices = [Choice("finish", str(self._ways.onward), self._ways.finish)]
        elif not step.play:
            onward = [each for each in choices if each.command == Move() and match.steps_done]
            choices = onward or [Choice("next", _("Next"), Move())]
        return Prompt(step.title, step.say, choices, arranged=usual.arranged)

    # Input

    def _read_on(self) -> None:
        self._read = self.match.steps_done

    def _answer(self, answer: Offer | Refused | None, dropped: Carried = None) -> None:
        if self.commenting and answer:
            self.director.gestures.cancel()
            answer = Refused(_("Click “Next” to go on."), self.table.layout.prompt.midleft)
        elif isinstance(answer, Refused) and answer.reason and (task := self.match.step.task):
            answer = answer._replace(
                reason=_("{reason}\nIn this lesson: {task}").format(reason=answer.reason, task=task)
            )
        super()._answer(answer, dropped)

    def _run(self, command: Command, dropped: Carried = None) -> None:
        if isinstance(command, Move) and not self.match.expects(command.actions):
            command = partial(self._answer, self._nudge(command))
        super()._run(command, dropped)

    def _nudge(self, stray: Move) -> Refused:
        match, step, table = self.match, self.match.step, self.table
        if match.finished:
            reason = _("The lesson is over. Click “{button}”.").format(button=self._ways.onward)
        elif step.task:
            reason = step.nudge or _("That is allowed, but this time follow the blue frame.")
        else:
            reason = step.nudge or _("That is allowed, but this time click the gold button.")
        spots = table.interaction.spots_of(match.now, stray.actions[0]) if stray.actions else []
        place = table.interaction.rect_of(spots[-1], match.now) if spots else table.layout.board
        return Refused(reason, place.center)

    def _show_menu(self) -> None:
        self.director.timeline.finish()
        items = [
            *self._help_items(),
            MenuItem("restart", _("Restart the lesson"), "restart", self._restart),
            MenuItem("leave", _("Leave the lesson"), "leave", self._ways.leave),
        ]
        stack = self.services.stack
        stack.push(Menu(stack, self.services.settings, items, ()))

    def _restart(self) -> None:
        name = self.match.setup.rules.name
        self.services.stack.open(LessonScreen(self.services, name, self._ways))


def _draw_progress(canvas: Canvas, rect: FRect, done: int, total: int) -> None:
    widgets.panel(canvas, rect)
    label = _("Lesson complete") if done == total else _("Lesson: step {step} of {steps}")
    words = label.format(step=done + 1, steps=total)
    track = FRect(rect.x + 12, rect.bottom - 11, rect.width - 24, 5)
    canvas.text(words, theme.STRONG, (rect.centerx, rect.y + 15), "centre", track.width)
    for index, cell in enumerate(columns(track, total, 2)):
        fill = theme.GOOD if index < done else theme.ACCENT if index == done else theme.LINE
        canvas.box(cell, fill, 2)
