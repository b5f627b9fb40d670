"""A stop on the voyage being played: a game with its aims on show, and an ending of its own."""

from collections.abc import Callable, Collection
from typing import Any, NamedTuple

from pygame import FRect

from game.core.language import _
from game.match.match import Match
from game.match.voyage import Stop
from game.play.sitting import Sitting
from game.progress.attempts import HELPED, TURNS, figures_of
from game.progress.voyage import stars_for
from game.ui.paint import theme
from game.ui.paint.fonts import plain
from game.ui.paint.geometry import Point
from game.ui.screens.playing import aims
from game.ui.screens.playing.menu import MenuItem
from game.ui.screens.playing.play import PlayScreen, TableRoutes
from game.ui.screens.playing.services import TableServices
from game.ui.screens.playing.stop_result import StopResult, StopWays
from game.ui.table.narration import Prompt
from game.ui.table.offers import Choice
from game.ui.table.view import View
from game.ui.widgets import Ui
from game.ui.widgets.controls import Action, Control
from game.ui.widgets.layout import FILL, columns, inset, rows

AIMS = 100


class Landing(NamedTuple):
    stop: Callable[[], Stop]
    """It is asked for each time, since its words follow the language."""
    won_before: Collection[int]
    again: Action
    chart: Action


class StopScreen(PlayScreen):
    def __init__(
        self, services: TableServices, routes: TableRoutes, sitting: Sitting, landing: Landing
    ) -> None:
        super().__init__(services, routes, sitting)
        self._landing = landing
        self._figures: tuple[object, dict[str, int]] = None, {}
        services.speech.say(aims.in_words(self.stop.aims, landing.won_before))

    @property
    def stop(self) -> Stop:
        return self._landing.stop()

    @property
    def _out_of_turns(self) -> bool:
        return self.match.over and not self.match.position.over

    def update(self, seconds: float) -> bool:
        self.director.heralds = not self.match.over
        return super().update(seconds)

    def _shown_figures(self) -> dict[str, int]:
        """Of the step on the screen, so that they spoil no roll."""
        match, shown = self.match, self.director.timeline.shown
        if self._figures[0] != (shown, match.help):
            so_far = Match(match.setup, shown, help=match.help)
            self._figures = (shown, match.help), figures_of(so_far)
        return self._figures[1]

    def _draw_log(self, ui: Ui, rect: FRect) -> None:
        canvas, rect = ui.canvas, self._draw_card_over_log(ui, rect, AIMS)
        tip = "\n".join([self._progress(), *(aim.say for aim in self.stop.aims)])
        ui.controls.add(Control("aims", rect, tip=tip))
        inside, style = inset(rect, 12, 5, 10, 6), theme.STRONG.sized(16).tinted(theme.ACCENT)
        counts = aims.how_far(self.stop.aims, self._shown_figures())
        if rect.height < AIMS * 0.8:
            words = f"{self._progress()}. {self.stop.aims[0].say} {counts[0][0]}"
            canvas.paragraph(words, style, inside, middle=True)
            return
        head, body = rows(inside, [22, FILL])
        canvas.text(f"{self.stop.title} · {self._progress()}", style, head.midleft, room=head.width)
        body.height = min(body.height, 84)
        said, marks = columns(body, [FILL, 44 * any(text for text, _colour in counts)], 2)
        style = theme.BODY.sized(16 / canvas.text_scale)
        aims.draw_aims(
            canvas, said, self.stop.aims, self._landing.won_before, style, aims.ON_A_PANEL
        )
        for (text, colour), row in zip(counts, rows(marks, 3), strict=False):
            if text:
                canvas.text(text, theme.STRONG.sized(15).tinted(colour), row.midright, "right", 44)

    def _progress(self) -> str:
        figures, errand = self._shown_figures(), self.match.setup.errand
        position, limit = self.director.timeline.shown.position, errand.turns if errand else 0
        counted = position.state.turn in self.director.timeline.shown.turns_of(1)
        turn = figures.get(TURNS, 0) + (position.to_act == 1 and not counted)
        if limit:
            # Translators: counts the turns that the player has had: the third of eight.
            words = _("Your turn {turn} of {limit}").format(
                turn=min(max(turn, 1), limit), limit=limit
            )
        else:
            # Translators: counts the turns that the player has had.
            words = _("Your turn {turn}").format(turn=max(turn, 1))
        # Translators: a hint or a take-back has been used.
        return " · ".join([words, _("helped")]) if figures.get(HELPED) else words

    def _view(self, pointer: Point | None = None) -> View[Any]:
        return View(self.director.timeline.shown) if self._out_of_turns else super()._view(pointer)

    def _prompt(self, view: View[Any]) -> Prompt:
        if self.match.over and view.moment is self.match.now:
            result = Choice("result", _("Result"), self._show_result)
            return Prompt(self.stop.title, self._how_it_ended(), [result], standing=True)
        return super()._prompt(view)

    @property
    def _barred(self) -> str:
        return _("Your turns have run out.") if self._out_of_turns else super()._barred

    def _read_out(self) -> None:
        super()._read_out()
        counts = aims.how_far(self.stop.aims, self._shown_figures())
        told = (
            f"{aim.say} {count}" for aim, (count, _ink) in zip(self.stop.aims, counts, strict=True)
        )
        self.services.speech.say(" ".join([f"{self._progress()}.", *told]))

    def _ask_for_hint(self) -> None:
        later = set(range(1, len(self.stop.aims))) - set(self._landing.won_before)
        choosing = self.sitting.hints.possible and self.match.position.legal()[1:]
        if later and choosing and not figures_of(self.match).get(HELPED):
            text = _("With a hint, only the first star can be won in this try.")
            take = super()._ask_for_hint
            self._ask(_("Take a hint?"), text, _("Take the hint"), take, _("Keep thinking"))
        else:
            super()._ask_for_hint()

    def _exits(self) -> list[MenuItem]:
        return [
            MenuItem("restart", _("Restart the game"), "restart", self._landing.again),
            MenuItem("leave", _("Back to the voyage"), "left", self._landing.chart),
        ]

    def _show_result(self) -> None:
        landing, figures = self._landing, figures_of(self.match)
        if self.sitting.keeper.save.label.practice:
            note = _("This was practice, so its stars are not kept.")
        elif figures.get(HELPED):
            note = _("With a hint or a take-back, only the first star can be won.")
        else:
            note = self._how_it_ended()
        ways = StopWays(landing.again, landing.chart, self._review)
        won = stars_for(self.stop, figures)
        self.services.stack.push(
            StopResult(self.services, self.stop, won, landing.won_before, note, ways)
        )

    def _how_it_ended(self) -> str:
        if self._out_of_turns:
            return _("That was your last turn.")
        result = self.table.narration.result(self.match.now)
        # A game's own stars would be taken for the stop's.
        return result.title if result.stars else plain(result.text)
