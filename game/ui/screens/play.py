"""A game being played."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import pygame
from pygame import FRect

from game.core.language import _
from game.match.library import SaveFile
from game.match.match import Match
from game.match.moment import Moment
from game.match.setup import new_seed
from game.ui import widgets
from game.ui.app import App
from game.ui.controls import Action, Control, has_command, is_confirm
from game.ui.frame import display, real_dice
from game.ui.frame.advice import draw_advice
from game.ui.frame.computers import LABELS, Computers
from game.ui.frame.director import Carried, Director
from game.ui.frame.gestures import Refused
from game.ui.frame.log import Log
from game.ui.frame.notes import Notes
from game.ui.frame.prompt import SwitchState, draw_prompt
from game.ui.frame.table import Choice, Command, Move, Offer, Prompt, Switch, Table, View, inked
from game.ui.geometry import Point, columns
from game.ui.pace import rate_of
from game.ui.paint.fonts import say
from game.ui.screens.dialogs import Question, QuitQuestion
from game.ui.screens.dice_chart import DiceChart
from game.ui.screens.menu import Entry, Menu
from game.ui.screens.replay import ReplayScreen
from game.ui.screens.result import ResultCard
from game.ui.screens.review import ReviewScreen
from game.ui.screens.screen import Screen
from game.ui.screens.seats import Seats
from game.ui.tables import TABLES
from game.ui.widgets import Ui

HABIT_PAUSE = 0.7
UNSAVED = _("This game could not be saved, and it will be lost.")


class PlayScreen(Screen):
    def __init__(self, app: App, save: SaveFile, leave: Action) -> None:
        super().__init__(app)
        self.save, self.match = save, save.match
        self.table: Table[Any] = TABLES[self.match.setup.rules.name](self.match.setup)
        self.director = Director(save, self.table, self.table.layout_for(app.canvas.rect))
        self.log = Log(self.table.log_title, self.table.tell, self.replay)
        self.notes = Notes()
        self.computers = Computers(self.match, app.worker, app.home.notices)
        self._hint_shown: object = False, None
        self._leave = leave
        self._rested = 0.0
        self._result_seen = False
        if not self.match.held:
            self.director.play(Move())

    @classmethod
    def begin(cls, app: App, match: Match, leave: Action) -> None:
        """Opens a match that has no file yet."""
        app.open(cls(app, SaveFile(app.home, match), leave))

    # Time

    def update(self, seconds: float) -> bool:
        changed = self.director.advance(seconds, rate_of(self.app.settings))
        changed |= self.notes.advance(seconds) | self._play_habits(seconds)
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
        return move is not None or before != self._hint_shown

    def _play_habits(self, seconds: float) -> bool:
        # Not after an undo, which would be played again at once.
        resting = self.table.habits and not (
            self.director.timeline.busy or self.match.can_redo or self.computers.level
        )
        self._rested = self._rested + seconds if resting else 0
        if self._rested < HABIT_PAUSE:
            return False
        self._rested = 0
        if move := self.table.automatic(self._view()):
            self._run(move)
        return move is not None

    # Picture

    def draw(self, ui: Ui) -> None:
        canvas, table, director = ui.canvas, self.table, self.director
        if (layout := table.layout_for(canvas.rect)) != table.layout:
            director.arrange(layout)
        view = self._view(ui.controls.pointer)
        probe = partial(table.spot_at, moment=view.moment)
        ui.controls.add(
            Control(
                "table",
                canvas.rect,
                probe=probe,
                press=self._press,
                drag=director.gestures.drag,
                release=self._release,
            )
        )
        display.draw_furniture(ui, table, view, self.match.levels)
        self._draw_buttons(ui)
        if self._entering:
            real_dice.draw_entry(ui, table, view.moment, self._run)
        else:
            run = self._run if view.live else None
            draw_prompt(ui, layout.prompt, self._prompt(view), run, self._states(table.switches))
        self.log.follow(view.moment)
        self.log.draw(ui, layout.log)
        display.draw_play(canvas, table, view, director.timeline.sprites(director.resting_scene()))
        if view.live and self.computers.hint:
            draw_advice(canvas, table, view.moment, self.computers.hint)
        if self.notes.refused or not self.computers.hint:
            self.notes.draw(canvas, table, view)

    def _draw_buttons(self, ui: Ui) -> None:
        match = self.match
        row = self.table.layout.buttons
        undo, hint, menu = columns(FRect(row.topleft, (row.width - 46, row.height)), 3, 6)
        redo = FRect(undo.right + 6, row.y, 40, row.height)
        hint, menu = hint.move(46, 0), menu.move(46, 0)
        if not match.undo_counts:
            label, tip = _("Undo"), _("Undoes the last move (Ctrl+Z).")
        elif match.setup.take_backs:
            label, tip = (
                _("Take back"),
                _("Goes back past a die or card. The result counts it (Ctrl+Z)."),
            )
        else:
            label, tip = (
                _("Undo"),
                _("A die or card has been seen, and this game has no take-backs."),
            )
        back = self._undo if match.can_undo else None
        icon = None if match.undo_counts and back else "undo"
        widgets.button(
            ui, "undo", undo, label, back, icon=icon, tip=tip, repeats=not match.undo_counts
        )
        forth, tip = (
            self.director.redo if match.can_redo else None,
            _("Plays an undone move again (Ctrl+Y)."),
        )
        widgets.button(ui, "redo", redo, "", forth, icon="redo", tip=tip, repeats=True)
        thinking = self.computers.hint_wanted and not self.computers.hint
        ask = self._ask_for_hint if self.computers.can_hint and not thinking else None
        tip = _("Shows what the captain would do. The result counts hints (H).")
        widgets.button(ui, "hint", hint, "…" if thinking else _("Hint"), ask, icon="hint", tip=tip)
        widgets.button(ui, "menu", menu, _("Menu"), self._show_menu, icon="menu")

    @property
    def _entering(self) -> bool:
        return self.match.by_hand(self.match.position) and not self.director.timeline.busy

    def _view(self, pointer: Point | None = None) -> View[Any]:
        every = self._states((*self.table.switches, *self.table.habits))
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
            text = _("The computer plays for {name}, as a {level}.")
            words = say(
                text, name=inked(self.match.setup, seat), level=LABELS[self.match.levels[seat]]
            )
            return Prompt(self.table.prompt(view).title, words)
        if not view.moment.position.over:
            return self.table.prompt(view)
        result = self.table.result(view.moment)
        return Prompt(result.title, result.text, [Choice("result", _("Result"), self._show_result)])

    def _states(self, switches: Iterable[Switch]) -> list[SwitchState]:
        settings = self.app.settings
        states = ((switch, settings.get(switch.key, switch.default)) for switch in switches)
        return [
            SwitchState(each, on, partial(settings.set, each.key, not on)) for each, on in states
        ]

    # Input

    def key(self, event: pygame.Event) -> None:
        self.notes.refuse(None)
        command: Command | None = None
        if has_command(event) and event.key in (pygame.K_z, pygame.K_y):
            redo = event.key == pygame.K_y or event.mod & pygame.KMOD_SHIFT
            self.director.redo() if redo else self._undo()
        elif event.key == pygame.K_ESCAPE:
            if not self.director.gestures.cancel():
                self._show_menu()
        elif self.match.by_hand(self.match.position) and (
            command := real_dice.entered(self.match.now, event)
        ):
            self._run(command)
        elif event.key == pygame.K_h:
            self._ask_for_hint()
        elif self.director.timeline.busy:
            self.director.timeline.finish()
        elif is_confirm(event) and not (self._entering or self.computers.level):
            choices = self._prompt(self._view()).choices
            if choices and choices[0].command is not None:
                self._run(choices[0].command)

    def _press(self, point: Point) -> None:
        self.notes.refuse(None)
        if self.director.timeline.busy:
            # The player cannot yet see what a click would do, so it only catches the picture up.
            self.director.timeline.finish()
        elif not (self._entering or self.computers.level):
            self._answer(self.director.gestures.press(point))
        elif self.table.layout.board.collidepoint(point):
            reason = (
                _("First enter the die that you have thrown.")
                if self._entering
                else _("It is the computer’s turn.")
            )
            self._answer(Refused(reason, point))

    def _release(self, point: Point) -> None:
        gestures, timeline = self.director.gestures, self.director.timeline
        carried, held = gestures.carried(timeline.scene), self.director.resting_scene()
        answer = gestures.release(point)
        if carried and not isinstance(answer, Offer):
            timeline.glide_to(timeline.shown, held)
        self._answer(answer, carried)

    def _answer(self, answer: Offer | Refused | None, dropped: Carried = None) -> None:
        if isinstance(answer, Offer):
            self._run(answer.command, dropped)
        elif answer and answer.reason:
            self.notes.refuse(answer)

    def _run(self, command: Command, dropped: Carried = None) -> None:
        self.notes.refuse(None)
        if not isinstance(command, Move):
            held = self.director.timeline.scene | dict([dropped] if dropped else [])
            command()
            self.director.glide(held)
        elif command.question:
            go_on = partial(self.director.play, Move(command.actions))
            self.app.push(
                Question(self.app, _("Are you sure?"), command.question, _("Go on"), go_on)
            )
        else:
            self.director.play(command, dropped)

    def _ask_for_hint(self) -> None:
        self.director.timeline.finish()
        self.computers.ask_for_hint()
        self.save.keep()

    def _undo(self) -> None:
        self.notes.refuse(None)
        if not (self.match.can_undo and self.match.undo_counts):
            self.director.undo()
            return
        text = _(
            "This goes back past a die or card. "
            "The same ones will come again, and the result will count it."
        )
        self.app.push(
            Question(self.app, _("Take it back?"), text, _("Take back"), self.director.undo)
        )

    # Leaving

    def ask_to_quit(self) -> None:
        self.save.keep()
        if self.save.failing:
            self.app.push(QuitQuestion(self.app, UNSAVED))
        else:
            self.app.quit()

    def rescue(self) -> Path | None:
        self.save.keep()
        return None if self.save.failing else self.save.path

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
        chart = DiceChart(self.app, self.match)
        entries = [
            *(
                Entry(key, label, icon, partial(self._run, command))
                for key, label, command, icon in self.table.concessions(self.match.now)
                if command is not None and icon and not self.computers.level
            ),
            Entry(
                "seats",
                _("Who plays"),
                "computer",
                partial(self.app.push, Seats(self.app, self.match, self.director.seat)),
            ),
            Entry("replay", _("Replay"), "play", self.replay),
            *(
                [Entry("dice", _("Dice and seed"), "dice", partial(self.app.push, chart))]
                if chart.tallies
                else []
            ),
            Entry("restart", _("Restart the game"), "restart", partial(self.depart, self._rematch)),
            Entry("leave", _("Save and leave"), "leave", partial(self.depart, self._leave)),
        ]
        self.app.push(Menu(self.app, entries, self.table.habits))

    def depart(self, action: Action) -> None:
        """The game stays in the library, so it asks only if that could not be saved."""
        self.save.keep()
        if self.save.failing:
            self.app.push(Question(self.app, _("Leave this game?"), UNSAVED, _("Leave"), action))
        else:
            action()

    def _show_result(self) -> None:
        rematch, leave = (partial(self.depart, each) for each in (self._rematch, self._leave))
        result = self.table.result(self.match.now)
        self.app.push(
            ResultCard(self.app, self.match, result, rematch, self._review, self.replay, leave)
        )

    def _rematch(self) -> None:
        PlayScreen.begin(
            self.app,
            Match(replace(self.match.setup, seed=new_seed()), levels=self.match.levels),
            self._leave,
        )
