"""A game being played: its computers, hints and real dice, its file and its result."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from pygame import FRect

from game.bots.tasks import Advice
from game.core.language import Phrase, _
from game.match.match import Match
from game.match.moment import Moment
from game.match.setup import new_seed
from game.storage.library import SaveFile
from game.storage.logbook import Logbook
from game.ui import widgets
from game.ui.app import App
from game.ui.paint.fonts import say
from game.ui.paint.geometry import Point
from game.ui.screens.dialogs import Question, QuitQuestion
from game.ui.screens.playing.at_table import AtTable
from game.ui.screens.playing.dice_chart import DiceChart
from game.ui.screens.playing.menu import Menu, MenuItem
from game.ui.screens.playing.replay import ReplayScreen
from game.ui.screens.playing.result import ResultCard
from game.ui.screens.playing.review import ReviewScreen
from game.ui.screens.playing.seats import Seats
from game.ui.system.keys import KeyCommand
from game.ui.system.pace import rate_of
from game.ui.table import advice, real_dice, toolbar
from game.ui.table.computers import LABELS, Computers
from game.ui.table.prompt import SwitchState
from game.ui.table.table import Choice, Move, Prompt, Spot, Switch, View, inked
from game.ui.widgets import Ui
from game.ui.widgets.controls import Action

AUTO_MOVE_PAUSE = 0.7
UNSAVED = Phrase("This game could not be saved, and it will be lost.")


class PlayScreen(AtTable):
    def __init__(self, app: App, save: SaveFile, leave: Action) -> None:
        super().__init__(app, save, self.replay)
        self.computers = Computers(self.match, app.worker, app.home.notices)
        self._hint_shown: object = False, None
        self._leave = leave
        self._rested = 0.0
        self._result_seen = False

    @classmethod
    def begin(cls, app: App, match: Match, leave: Action) -> None:
        """Opens a match that has no file yet."""
        app.open(cls(app, SaveFile(app.home, match), leave))

    # Time

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds) | self._play_auto_moves(seconds)
        changed |= self._play_computers(seconds)
        ended = self.match.position.over and not self.director.timeline.moving
        if ended and not self._result_seen:
            self._show_result()
        self._result_seen = ended
        return changed

    def _play_computers(self, seconds: float) -> bool:
        computers = self.computers
        move = computers.next_move(
            seconds, rate_of(self.app.settings), not self.director.timeline.busy
        )
        if move is not None:
            self.director.play(move)
        computers.drop_failed_hint()
        before, self._hint_shown = self._hint_shown, (computers.hint_wanted, computers.hint)
        if computers.hint and before != self._hint_shown:
            self._take_up(computers.hint)
        return move is not None or before != self._hint_shown

    def _take_up(self, hint: Advice) -> None:
        """Picks the hint's piece, so that one click on its frame plays it."""
        self.match.advised[self.match.now] = hint.action
        *sources, _target = self.table.interaction.spots_of(self.match.now, hint.action) or [None]
        self.director.gestures.cancel()
        self.cursor.clear()  # so that the keyboard comes to the frame next
        for source in sources:
            self.director.gestures.pick(source)

    def _play_auto_moves(self, seconds: float) -> bool:
        # Not after an undo, which would be played again at once.
        resting = self.table.auto_moves and not (
            self.director.timeline.busy or self.match.can_redo or self.computers.level
        )
        self._rested = self._rested + seconds if resting else 0
        if self._rested < AUTO_MOVE_PAUSE:
            return False
        self._rested = 0
        legal = self.match.position.legal() if self.match.position.to_act else []
        if (
            len(legal) != 1
            or self.table.interaction.switch_for(*legal) not in self._view().switches
        ):
            return False
        self._run(Move(tuple(legal)))
        return True

    # Picture

    def _draw_prompt(self, ui: Ui, view: View[Any]) -> None:
        if self._entering:
            prompt = real_dice.draw_entry(ui, self.table, view.moment, self._run)
            self.narrator.prompt(prompt, view.moment)
        else:
            super()._draw_prompt(ui, view)

    def _switches(self) -> Sequence[SwitchState]:
        return self._states(self.table.switches)

    @property
    def mark(self) -> Spot:
        hint = self.computers.hint
        return self._next_click(hint.action) if hint else None

    def _draw_buttons(self, ui: Ui, row: FRect) -> None:
        undo, redo, hint, menu = toolbar.cells(row)
        toolbar.draw_undo(ui, undo, self.match, self._undo)
        toolbar.draw_redo(ui, redo, self.match, self.director.redo)
        toolbar.draw_hint(ui, hint, self.computers, self._ask_for_hint)
        widgets.button(ui, "menu", menu, _("Menu"), self._show_menu, icon="menu")

    @property
    def _entering(self) -> bool:
        return self.match.by_hand(self.match.position) and not self.director.timeline.busy

    def _view(self, pointer: Point | None = None) -> View[Any]:
        every = self._states((*self.table.switches, *self.table.auto_moves))
        switches = frozenset(each.switch.key for each in every if each.on)
        if self.computers.level:
            return View(self.director.timeline.shown, switches=switches)
        return self.director.view(pointer, switches)

    def _prompt(self, view: View[Any]) -> Prompt:
        seat = self.table.acting(view.moment)
        if (
            seat is not None
            and seat in self.match.levels
            and not view.moment.position.over
            and not view.live
        ):
            text = _("{name}, a computer {level}, is playing…")
            words = say(
                text, name=inked(self.match.setup, seat), level=LABELS[self.match.levels[seat]]
            )
            return Prompt(self.table.narration.prompt(view).title, words)
        if view.live and (hint := self.computers.hint):
            return advice.prompt_for(self.table, view.moment, hint)
        if not view.moment.position.over:
            return self.table.narration.prompt(view)
        result = self.table.narration.result(view.moment)
        return Prompt(result.title, result.text, [Choice("result", _("Result"), self._show_result)])

    def _states(self, switches: Iterable[Switch]) -> list[SwitchState]:
        settings = self.app.settings
        states = ((switch, settings.get(switch.key, switch.default)) for switch in switches)
        return [
            SwitchState(each, on, partial(settings.set, each.key, not on)) for each, on in states
        ]

    # Input

    @property
    def _barred(self) -> str:
        if self._entering:
            return _("First enter the die that you have thrown.")
        return _("It is the computer’s turn.") if self.computers.level else ""

    def number_key(self, digit: int) -> None:
        by_hand = self.match.by_hand(self.match.position)
        if by_hand and (die := real_dice.entered(self.match.now, digit)):
            self._run(die)
        else:
            super().number_key(digit)

    def _shortcuts(self) -> dict[KeyCommand, Action]:
        return super()._shortcuts() | {KeyCommand.HINT: self._ask_for_hint}

    def _ask_for_hint(self) -> None:
        self.director.timeline.finish()
        self.computers.ask_for_hint()
        self.save.keep()

    def _undo(self) -> None:
        self.notes.refuse(None)
        if not (self.match.can_undo and self.match.undo_counts):
            self.director.undo()
            return
        text = _("The same dice and cards will come again, and the game will count as assisted.")
        yes, no = _("Take it back"), _("Keep playing")
        self.app.push(Question(self.app, _("Take it back?"), text, yes, self.director.undo, no=no))

    # Leaving

    def ask_to_quit(self) -> None:
        if self.save.secure():
            self.app.quit()
        else:
            self.app.push(QuitQuestion(self.app, str(UNSAVED)))

    def rescue(self) -> Path | None:
        return self.save.path if self.save.secure() else None

    def replay(self, moment: Moment[Any] | None = None) -> None:
        """Opens the replay at a moment, or else at the start."""
        self.director.timeline.finish()
        self.app.push(ReplayScreen(self.app, self.match, moment, self._play_on))

    def _review(self) -> None:
        self.app.push(ReviewScreen(self.app, self.match, self._play_on))

    def _play_on(self, match: Match) -> None:
        self.depart(partial(PlayScreen.begin, self.app, match, self._leave))

    def _show_menu(self) -> None:
        self.director.timeline.finish()
        app, match = self.app, self.match
        seats, chart = Seats(app, match, self.director.seat), DiceChart(app, match)
        entries = [
            MenuItem(key, label, icon, partial(self._run, command))
            for key, label, command, icon in self.table.interaction.concessions(match.now)
            if command is not None and icon and not self.computers.level
        ]
        entries += [
            MenuItem("seats", _("Who plays"), "computer", partial(app.push, seats)),
            *self._help_entries(),
            MenuItem("replay", _("Replay"), "play", self.replay),
        ]
        if chart.tallies:
            entries.append(MenuItem("dice", _("Dice and seed"), "dice", partial(app.push, chart)))
        entries += [
            MenuItem(
                "restart", _("Restart the game"), "restart", partial(self.depart, self._rematch)
            ),
            MenuItem("leave", _("Save and leave"), "leave", partial(self.depart, self._leave)),
        ]
        app.push(Menu(app, entries, self.table.auto_moves))

    def depart(self, action: Action) -> None:
        """The game stays in the library, so it asks only if that could not be saved."""
        if self.save.secure():
            action()
        else:
            self.app.push(
                Question(self.app, _("Leave this game?"), str(UNSAVED), _("Leave"), action)
            )

    def _show_result(self) -> None:
        rematch, leave = (partial(self.depart, each) for each in (self._rematch, self._leave))
        result = self.table.narration.result(self.match.now)
        Logbook(self.app.home).enter(self.match, result.stars)
        self.app.push(
            ResultCard(self.app, self.match, result, rematch, self._review, self.replay, leave)
        )

    def _rematch(self) -> None:
        PlayScreen.begin(
            self.app,
            Match(replace(self.match.setup, seed=new_seed()), levels=self.match.levels),
            self._leave,
        )
