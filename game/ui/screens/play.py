"""The table: one frame for every game."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

import pygame
from pygame import FRect

from game.core.language import _
from game.match.match import Match
from game.match.setup import new_seed
from game.ui import theme, widgets
from game.ui.app import App
from game.ui.controls import Action, Control, has_command, is_confirm
from game.ui.frame import header
from game.ui.frame.director import Carried, Director
from game.ui.frame.gestures import Refused
from game.ui.frame.layout import Layout
from game.ui.frame.log import Log
from game.ui.frame.prompt import SwitchState, draw_prompt
from game.ui.frame.table import Choice, Command, Move, Offer, Prompt, Spot, Switch, Table, View
from game.ui.geometry import Point, around, columns
from game.ui.pace import SPEEDS, speed_of
from game.ui.paint.canvas import Canvas
from game.ui.screens.dialogs import Question, QuitQuestion
from game.ui.screens.menu import Entry, Menu
from game.ui.screens.result import ResultCard
from game.ui.screens.screen import Screen
from game.ui.stage import scene
from game.ui.tables import TABLES
from game.ui.widgets import Ui

REFUSAL_SECONDS = 6
HABIT_PAUSE = 0.7
DESCRIBE_AFTER = 0.6
"""Previews show at once; descriptions wait, or they would flicker as the pointer passes."""
UNFINISHED = _("This game is not finished, and it will be lost.")


class PlayScreen(Screen):
    def __init__(self, app: App, match: Match, leave: Action) -> None:
        super().__init__(app)
        self.match = match
        self.table: Table[Any] = TABLES[match.setup.rules.name](match.setup)
        self.director = Director(match, self.table, self.table.layout_for(app.canvas.rect))
        self.log = Log(self.table.log_title, self.table.tell)
        self.refused: Refused | None = None
        self._refused_at = 0.0
        self._hovered: Spot = None
        self._lingered = self._rested = 0.0
        self._leave = leave
        self._result_seen = False
        self.director.play(Move())

    # Time

    def update(self, seconds: float) -> bool:
        changed = self.director.advance(seconds, SPEEDS[speed_of(self.app.settings)].rate)
        if self.refused and self.app.time > self._refused_at + REFUSAL_SECONDS:
            self.refused, changed = None, True
        if self._hovered is not None and self._lingered < DESCRIBE_AFTER:
            self._lingered += seconds
            changed |= self._lingered >= DESCRIBE_AFTER
        changed |= self._play_habits(seconds)
        ended = self.match.position.over and not self.director.timeline.moving
        if ended and not self._result_seen:
            self._show_result()
        self._result_seen = ended
        return changed

    def _play_habits(self, seconds: float) -> bool:
        # Not after an undo, which would be played again at once.
        resting = self.table.habits and not (self.director.timeline.busy or self.match.can_redo)
        self._rested = self._rested + seconds if resting else 0
        if self._rested < HABIT_PAUSE:
            return False
        self._rested = 0
        if move := self.table.automatic(self.director.view(None, self._switched_on())):
            self._run(move)
        return move is not None

    # Picture

    def draw(self, ui: Ui) -> None:
        canvas, table, timeline = ui.canvas, self.table, self.director.timeline
        layout = table.layout_for(canvas.rect)
        if layout != table.layout:
            self.director.arrange(layout)
        view = self.director.view(ui.controls.pointer, self._switched_on())

        backdrop = "backdrop", self.match.setup.board, self.match.setup.players
        canvas.layer(backdrop, canvas.rect, self._paint_backdrop, opaque=True)
        ui.controls.add(self._table_control(canvas.rect, view))
        self._draw_header(ui, layout, view)
        for seat, rect in enumerate(layout.panels, 1):
            widgets.panel(canvas, rect, lit=seat == table.acting(view.moment))
            table.paint_panel(ui, rect, seat, view)
        run = self._run if view.live else None
        draw_prompt(ui, layout.prompt, self._prompt(view), run, self._states(table.switches))
        self.log.follow(view.moment)
        self.log.draw(ui, layout.log)

        table.paint_marks(canvas, view)
        sprites = timeline.sprites(self.director.resting_scene())
        scene.draw(canvas, (sprite for sprite in sprites if sprite.z < scene.AIRBORNE))
        table.paint_hints(canvas, view)
        scene.draw(canvas, (sprite for sprite in sprites if sprite.z >= scene.AIRBORNE))
        self._draw_note(canvas, view)

    def _paint_backdrop(self, canvas: Canvas) -> None:
        canvas.texture("table", canvas.rect)
        self.table.paint_board(canvas)

    def _draw_header(self, ui: Ui, layout: Layout, view: View[Any]) -> None:
        rules, title = self.match.setup.rules, layout.header.copy()
        strip = around(
            title.center, header.strip_width(ui.canvas, rules.stages, title.width - 330), 36
        )
        strip.right = title.right
        title.width -= strip.width
        header.draw_title(
            ui.canvas, title, rules.name, rules.title, self.table.subtitle(view.moment)
        )
        header.draw_strip(ui.canvas, strip, rules.stages, view.phase)

        undo, redo, menu = columns(layout.buttons, 3, 8)
        back = self._undo if self.match.can_undo else None
        forth = self._redo if self.match.can_redo else None
        tip = _("Takes a move back, unless a die or card has followed it (Ctrl+Z).")
        widgets.button(ui, "undo", undo, _("Undo"), back, icon="undo", tip=tip, repeats=True)
        tip = _("Plays an undone move again (Ctrl+Y).")
        widgets.button(ui, "redo", redo, _("Redo"), forth, icon="redo", tip=tip, repeats=True)
        widgets.button(ui, "menu", menu, _("Menu"), self._show_menu, icon="menu")

    def _draw_note(self, canvas: Canvas, view: View[Any]) -> None:
        offer = view.offer_at(view.hover)
        if view.hover != self._hovered:
            self._hovered, self._lingered = view.hover, 0.0
        if self.refused and not offer:
            where = around(self.refused.where, 24)
            widgets.bubble(canvas, self.refused.reason, where, theme.BAD, "warning")
        elif view.hover is not None and (offer or self._lingered >= DESCRIBE_AFTER):
            text = offer.preview if offer else self.table.describe(view, view.hover)
            if text:
                where = self.table.note_place(view.hover, view.moment)
                widgets.bubble(canvas, text, where, theme.ACCENT if offer else theme.LINE)

    def _prompt(self, view: View[Any]) -> Prompt:
        if not view.moment.position.over:
            return self.table.prompt(view)
        result = self.table.result(view.moment)
        return Prompt(result.title, result.text, [Choice("result", _("Result"), self._show_result)])

    def _switched_on(self) -> frozenset[str]:
        every = (*self.table.switches, *self.table.habits)
        return frozenset(each.switch.key for each in self._states(every) if each.on)

    def _states(self, switches: Iterable[Switch]) -> list[SwitchState]:
        settings = self.app.settings
        states = ((switch, settings.get(switch.key, switch.default)) for switch in switches)
        return [
            SwitchState(each, on, partial(settings.set, each.key, not on)) for each, on in states
        ]

    # Input

    def _table_control(self, rect: FRect, view: View[Any]) -> Control:
        return Control(
            "table",
            rect,
            probe=lambda point: self.table.spot_at(point, view.moment),
            press=self._press,
            drag=self.director.gestures.drag,
            release=self._release,
        )

    def key(self, event: pygame.Event) -> None:
        self.refused = None
        if has_command(event) and event.key in (pygame.K_z, pygame.K_y):
            redo = event.key == pygame.K_y or event.mod & pygame.KMOD_SHIFT
            self._redo() if redo else self._undo()
        elif event.key == pygame.K_ESCAPE:
            if not self.director.gestures.cancel():
                self._show_menu()
        elif self.director.timeline.busy:
            self.director.timeline.finish()
        elif is_confirm(event):
            choices = self._prompt(self.director.view(None, self._switched_on())).choices
            if choices and choices[0].command is not None:
                self._run(choices[0].command)

    def _press(self, point: Point) -> None:
        self.refused = None
        if self.director.timeline.busy:
            # The player cannot yet see what a click would do, so it only catches the picture up.
            self.director.timeline.finish()
        else:
            self._answer(self.director.gestures.press(point))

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
            self.refused, self._refused_at = answer, self.app.time

    def _run(self, command: Command, dropped: Carried = None) -> None:
        self.refused = None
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

    def _undo(self) -> None:
        self.refused = None
        self.director.undo()

    def _redo(self) -> None:
        self.refused = None
        self.director.redo()

    # Leaving

    def ask_to_quit(self) -> None:
        if self.match.position.over:
            self.app.quit()
        else:
            self.app.push(QuitQuestion(self.app, UNFINISHED))

    def _show_menu(self) -> None:
        self.director.timeline.finish()
        restart = self._guarded(_("Start again?"), _("Restart"), self._rematch)
        leave = self._guarded(_("Leave the table?"), _("Leave"), self._leave)
        entries = [
            *(
                Entry(key, label, icon, partial(self._run, command))
                for key, label, command, icon in self.table.concessions(self.match.now)
                if command is not None and icon
            ),
            Entry("restart", _("Restart the game"), "restart", restart),
            Entry("leave", _("Leave the table"), "leave", leave),
        ]
        self.app.push(Menu(self.app, entries, self.table.habits))

    def _guarded(self, title: str, yes: str, action: Action) -> Callable[[], object]:
        if self.match.position.over:
            return action
        return partial(self.app.push, Question(self.app, title, UNFINISHED, yes, action))

    def _show_result(self) -> None:
        match, result = self.match, self.table.result(self.match.now)
        winners = match.position.winners
        self.app.push(
            ResultCard(self.app, match.setup, winners, result, self._rematch, self._leave)
        )

    def _rematch(self) -> None:
        match = Match(replace(self.match.setup, seed=new_seed()))
        self.app.open(PlayScreen(self.app, match, self._leave))
