"""Trying again, on the real table, at a move that the review called a mistake."""

from typing import Any

from pygame import FRect

from game.core.language import _, pgettext
from game.play.retry import Retry
from game.ui import widgets
from game.ui.paint.geometry import Point
from game.ui.screens.playing.at_table import AtTable
from game.ui.screens.playing.services import TableServices
from game.ui.system.keys import KeyCommand
from game.ui.table import advice
from game.ui.table.director import Director
from game.ui.table.narration import Prompt
from game.ui.table.offers import Choice, Spot
from game.ui.table.toolbar import SHOW_ME
from game.ui.table.view import View
from game.ui.widgets import Ui
from game.ui.widgets.controls import Action
from game.ui.widgets.layout import FILL, columns


class RetryScreen(AtTable):
    def __init__(self, services: TableServices, retry: Retry) -> None:
        match = retry.match
        super().__init__(
            services, Director(match, retry, services.table_for(match.setup), match.now)
        )
        self.retry, self.director.heralds = retry, False
        self._shown = self._judged = False

    @property
    def mark(self) -> Spot:
        asking = self._shown and not self.retry.tried
        return self._next_click(self.retry.better.action) if asking else None

    def update(self, seconds: float) -> bool:
        judged, self._judged = self._judged, self.retry.judged
        return super().update(seconds) or judged != self._judged

    def closed(self) -> None:
        self.retry.undo()

    # Picture

    @property
    def _occasion(self) -> str:
        return _("Practice")

    def _view(self, pointer: Point | None = None) -> View[Any]:
        if self.retry.tried:
            return View(self.director.timeline.shown)
        return super()._view(pointer)

    def _draw_prompt(self, ui: Ui, view: View[Any]) -> None:
        super()._draw_prompt(ui, view)
        if self.retry.judged:
            self.narrator.prompt(self._prompt(view), self.match.now)

    def _draw_buttons(self, ui: Ui, row: FRect) -> None:
        show, back = columns(row, [row.width * 0.4, FILL], 6)
        widgets.button(ui, "hint", show, _("Show me"), self._show, icon="hint", tip=str(SHOW_ME))
        widgets.button(ui, "close", back, _("Back to the review"), self._show_menu, icon="left")

    def _prompt(self, view: View[Any]) -> Prompt:
        retry = self.retry
        if retry.tried:
            return self._verdict() if retry.judged else Prompt(_("Let’s see…"), "")
        if self._shown:
            return advice.prompt_for(self.table, view.moment, retry.better._replace(drawback=""))
        prompt = advice.first_step(self.table.narration.prompt(view), retry.better.notice)
        return prompt._replace(title=_("Find a better move"))

    def _verdict(self) -> Prompt:
        again = Choice("again", _("Try again"), self._undo)
        back = Choice("back", pgettext("leave a screen", "Back"), self._show_menu, "left")
        if self.retry.failed:
            title, text = _("Try again"), _("The captain could not judge that move just now.")
        elif fault := self.retry.fault:
            title, text = pgettext("verdict", "Not yet"), advice.fault_in(fault)
        elif self.retry.found:
            return Prompt(_("Well found!"), self.retry.better.reason, [back], standing=True)
        else:
            text = _("That is no mistake, though the captain had another move in mind.")
            return Prompt(_("Much better!"), text, [back, again], standing=True)
        return Prompt(title, text, [again], standing=True)

    # Input

    def _press(self, point: Point) -> None:
        if self.retry.tried:
            self.hurry()
        else:
            super()._press(point)

    def _shortcuts(self) -> dict[KeyCommand, Action]:
        return super()._shortcuts() | {KeyCommand.HINT: self._show}

    def _show(self) -> None:
        self._undo()
        self._shown = True
        self._take_up(self.retry.better.action)

    def _show_menu(self) -> None:
        """There is none: Escape goes back to the review."""
        self.services.stack.pop()
