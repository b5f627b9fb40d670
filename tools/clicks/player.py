"""A family that plays every seat by mouse, decides as the mate does, and never hurries."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from random import Random
from typing import Any

import pygame

from game.bots import choose
from game.bots.engine import Budget
from game.core.levels import MATE
from game.core.machine import Position
from game.ui.app import LONGEST_FRAME, App
from game.ui.paint.geometry import Point
from game.ui.screens.playing.play import PlayScreen
from game.ui.table.offers import Choice, Move, Offer
from game.ui.table.view import View

WORK = 0.1
LONGEST_MOVE = 2


@dataclass
class Count:
    clicks: int = 0
    empty: int = 0
    """Clicks with no choice behind them: an only move, a throw, going on, or confirming."""
    watching: float = 0
    """Seconds. The family takes no time to think, so this is the whole game."""
    ending: float = 0
    """Seconds from the last click with a choice behind it to the result."""


class Family:
    def __init__(self, app: App, shortcuts: bool = True) -> None:
        """Without `shortcuts` it plays one action at a time, and never asks the table to finish."""
        assert isinstance(app.top, PlayScreen)
        self._app, self._table, self._shortcuts = app, app.top, shortcuts
        self._match = app.top.match
        self.count = Count()

    def play_out(self) -> Count:
        while self._watch():
            self._app.draw()
            if self._shortcuts and "finish" in self._app.controls.on_screen:
                self._press("finish", decides=False)
            elif self._match.waiting:
                self._press("go on", decides=False)
            elif "ready" in self._app.controls.on_screen:
                self._press("ready", decides=False)
            elif "suggest" in self._app.controls.on_screen:
                self._press("suggest", decides=True)
            else:
                self._decide()
        return self.count

    def _watch(self) -> bool:
        """Waits until the table wants a click. Returns False if the result has come instead."""
        table = self._table
        while self._app.top is table:
            sitting = table.sitting
            sitting.keeper.save.wait()
            idle = not (table.director.timeline.busy or self._match.position.over)
            if idle and sitting.flow.due is None:
                return True
            table.update(LONGEST_FRAME)
            self.count.watching += LONGEST_FRAME
            self.count.ending += LONGEST_FRAME
        return False

    def _decide(self) -> None:
        match, table = self._match, self._table.table
        before, decides = match.now, len(match.position.legal()) > 1
        choices = table.narration.prompt(View(before, live=True)).choices
        ways: list[Choice | Offer] = [*choices, *table.interaction.offers(before)]
        outcomes = [(each, _after(match.position, each.command)) for each in ways]
        wanted = [*self._intended()][: None if self._shortcuts else 1]
        way = next(each for end in wanted[::-1] for each, after in outcomes if after == end)
        if isinstance(way, Choice):
            self._press(way.key, decides)
        else:
            if way.source not in (None, self._table.director.gestures.picked):
                self._click(table.interaction.rect_of(way.source, before).center, decides)
            self._click(table.interaction.rect_of(way.target, before).center, decides)
        if self._app.top is not self._table and not match.position.over:
            self._press("yes", decides=False)
        assert match.now is not before, f"the table did not take {way}"

    def _intended(self) -> Iterator[Position[Any]]:
        """The positions that the player means to go through, up to the next die or player."""
        position = self._match.position
        seat = position.to_act
        for _ in range(LONGEST_MOVE):
            # Seeded by the position, so that the game is the same however its moves are made.
            rng = Random(f"{self._match.setup.seed} {position.state.turn} {position.legal()}")
            yield (position := position.after(choose(position, MATE, rng, Budget(WORK))))
            if position.to_act != seat:
                return

    def _press(self, key: Hashable, decides: bool) -> None:
        self._app.draw()
        self._click(self._app.controls.on_screen[key].rect.center, decides)

    def _click(self, point: Point, decides: bool) -> None:
        app = self._app
        app.time += 1  # or two clicks would be taken for a double one
        place = [at * app.canvas.scale for at in point]
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.Event(kind, pos=place, button=pygame.BUTTON_LEFT))
        app.frame(0)
        self.count.clicks += 1
        self.count.empty += not decides
        if decides:
            self.count.ending = 0


def _after(position: Position[Any], command: object) -> Position[Any] | None:
    if not (isinstance(command, Move) and command.actions):
        return None
    for action in command.actions:
        position = position.after(action)
    return position
