"""Leads through the voyage, the puzzles and the daily challenge. It is imported on first use."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any, Protocol

from game.core.language import Phrase, _
from game.core.rulebook import Rulebook
from game.match import daily
from game.match.puzzle import Puzzle
from game.match.setup import DAY, STOP, Errand, Player
from game.match.voyage import Aim, Stop, stops
from game.play.sitting import Sitting
from game.play.solo import Solo
from game.progress.attempts import WON
from game.storage.savefile import SaveFile
from game.ui.screens.playing.lesson import LessonScreen, LessonWays
from game.ui.screens.playing.play import TableRoutes
from game.ui.screens.playing.puzzle import PuzzleScreen, PuzzleWays
from game.ui.screens.playing.services import TableServices
from game.ui.screens.playing.stop import Landing, StopScreen
from game.ui.screens.screen import Screen
from game.ui.screens.solo.bottles import Bottles
from game.ui.screens.solo.chart import VoyageChart
from game.ui.screens.solo.day import DayScreen
from game.ui.widgets.controls import Action


class OuterRoutes(TableRoutes, Protocol):
    def show_shelf(self) -> None: ...

    def open_file(self, path: Path) -> None: ...

    def resume(self, save: SaveFile) -> None: ...

    def depart(self, action: Action) -> None: ...

    def note_lesson(self, game: str) -> None: ...


class SoloNavigator:
    def __init__(self, services: TableServices, outer: OuterRoutes, solo: Solo) -> None:
        self._services, self._outer, self._solo = services, outer, solo
        self._stack, self.show_shelf = services.stack, outer.show_shelf

    def show_voyage(self) -> None:
        self._show(lambda: VoyageChart(self._services, self, self._solo))

    def show_puzzles(self) -> None:
        self._show(lambda: Bottles(self._services, self, self._solo))

    def show_day(self, day: date | None = None) -> None:
        self._show(lambda: DayScreen(self._services, self, self._solo, day))

    def _show(self, screen: Callable[[], Screen]) -> None:
        def show() -> None:
            self._solo.refresh()
            self._stack.open(screen())

        self._outer.depart(show)

    # The voyage

    def sail_to(self, stop: Stop) -> None:
        if not stop.start:
            passed = partial(self._solo.pass_lesson, stop)
            ways = LessonWays(self.show_voyage, passed, Phrase("Sail on"), self.show_voyage)
            self._outer.note_lesson(stop.rules.name)
            self._stack.open(LessonScreen(self._services, stop.rules.name, ways))
        elif begun := self._solo.under_way(STOP).get(stop.name):
            self._outer.open_file(begun.path)
        else:
            self._outer.resume(self._solo.try_at(stop))

    def credit_lesson(self, game: str) -> None:
        """One that was taken from the shelf counts too, where there is no doubt who took it."""
        self._solo.refresh()
        for stop in stops().values():
            if not (stop.start or self._solo.sailors[1:]) and stop.rules.name == game:
                self._solo.pass_lesson(stop)

    def stop_screen(self, sitting: Sitting, errand: Errand) -> StopScreen:
        """A save may be of a stop that this release does not have, or of another person's."""
        solo, setup = self._solo, sitting.match.setup
        solo.refresh()
        sailor, find = solo.take_over(setup.player(1)), partial(_stop_of, errand, setup.rules)
        if (stop := find()).start:
            again: Action = partial(self._sail_again, stop, setup.player(1))
        else:
            again = partial(self._outer.rematch, sitting.match)
        won = solo.voyage(sailor).stars[stop.name] if sailor else set()
        landing = Landing(find, won, again, self.show_voyage)
        return StopScreen(self._services, self._outer, sitting, landing)

    def _sail_again(self, stop: Stop, player: Player) -> None:
        self._outer.depart(lambda: self._outer.resume(self._solo.try_at(stop, player)))

    # Puzzles

    def solve_next(self, game: str) -> None:
        if puzzle := self._solo.next_puzzle(game):
            onward, skip = partial(self.solve_next, game), partial(self._skip, puzzle)
            ways = PuzzleWays(self.show_puzzles, onward, _("Next puzzle"), skip)
            self._stack.open(PuzzleScreen(self._services, self._solo.solve(puzzle), ways))

    def _skip(self, puzzle: Puzzle) -> None:
        self._solo.skip(puzzle)
        self.solve_next(puzzle.game)

    # The daily challenge

    def solve_daily(self, day: date) -> None:
        back = partial(self.show_day, day)
        solving = self._solo.solve(daily.puzzle_of(day), day)
        first = not self._solo.diary(self._solo.sailor).on(day).puzzle
        price = _("The day’s table will say that you took a hint.") if first else ""
        ways = PuzzleWays(back, back, _("Back to the day"), hints_price=price)
        self._stack.open(PuzzleScreen(self._services, solving, ways))

    def back_to_day(self, day: date, player: Player) -> None:
        self._solo.refresh()
        self._solo.take_over(player)
        self.show_day(day)

    def play_daily(self, day: date) -> None:
        if begun := self._solo.under_way(DAY).get(str(day)):
            self._outer.open_file(begun.path)
        else:
            self._outer.resume(self._solo.game_of(day))


def _stop_of(errand: Errand, rules: Rulebook[Any]) -> Stop:
    known = stops().get(errand.name)
    if known and known.start and known.rules is rules:
        return known
    # Translators: an aim, said as an order.
    aims = (Aim(_("Win."), {WON: 1}),)
    return Stop("", _("Voyage"), rules, 0, (0, 0), (), "", (), aims)
