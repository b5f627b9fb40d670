"""People at a table: what a game and a lesson have in common."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.core.language import _
from game.match.moment import Moment
from game.ui import widgets
from game.ui.paint.geometry import Point
from game.ui.screens.dialogs import Question
from game.ui.screens.playing.menu import MenuItem
from game.ui.screens.playing.services import TableServices
from game.ui.screens.screen import Screen
from game.ui.system.keys import ARROWS, KeyCommand
from game.ui.system.pace import rate_of
from game.ui.table import advice, display
from game.ui.table.cursor import Cursor
from game.ui.table.director import Carried, Director
from game.ui.table.gestures import Refused
from game.ui.table.layout import zoom_for
from game.ui.table.log import Log
from game.ui.table.narration import Prompt
from game.ui.table.narrator import Narrator
from game.ui.table.notes import Notes
from game.ui.table.offers import Command, Move, Offer, Spot
from game.ui.table.prompt import SwitchState, draw_prompt, draw_rules_mark
from game.ui.table.rehearsal import Rehearsal
from game.ui.table.view import View
from game.ui.widgets import Ui
from game.ui.widgets.controls import Action, Control
from game.ui.widgets.layout import FILL, rows

SHORTEST_LOG, LOG_GAP = 44, 8


class AtTable(Screen):
    narrates = uses_arrows = lively = True

    def __init__(
        self,
        services: TableServices,
        director: Director,
        revisit: Callable[[Moment[Any]], object] | None = None,
    ) -> None:
        """`revisit` is given the moment of a log line that is clicked."""
        self.services, self.director = services, director
        self.match, self.table, shown = director.match, director.table, director.timeline.shown
        self.log = Log(self.table.log_title, self.table.narration.tell, revisit)
        self.log.follow(shown)
        self.notes = Notes()
        self.cursor = Cursor(self.table, services.controls)
        self.narrator = Narrator(services.speech, len(self.log.lines))
        self._drawn: View[Any] = View(shown)
        self._rehearsal = Rehearsal(director.timeline, self._parts_at)

    @property
    @abstractmethod
    def mark(self) -> Spot:
        """What the player is being told to click on the table, if anything."""

    @abstractmethod
    def _prompt(self, view: View[Any]) -> Prompt: ...

    @abstractmethod
    def _draw_buttons(self, ui: Ui, row: FRect) -> None: ...

    @abstractmethod
    def _show_menu(self) -> None: ...

    def update(self, seconds: float) -> bool:
        changed = self.director.advance(seconds, rate_of(self.services.settings))
        self.services.accompany(self.director.timeline)
        if not changed and self._drawn.moment is self.director.timeline.shown:
            self._rehearsal.advance()
        # Only now, after the focus has been spoken, which would cut the prompt off.
        changed |= self.narrator.come_back()
        return self.notes.advance(seconds) or changed

    def reword(self) -> None:
        self.director.reword()
        self.log.reword()
        self.notes.refuse(None)

    # Picture

    def zoom(self, room: FRect, text_scale: float) -> float:
        return zoom_for(room, text_scale)

    def draw(self, ui: Ui) -> None:
        canvas, table, director = ui.canvas, self.table, self.director
        if (layout := table.layout_for(canvas.rect, director.facing)) != table.layout:
            director.arrange(layout)
        view = self._view(ui.controls.pointer)
        if view.moment is not self._drawn.moment:  # what the cursor was on may be gone
            self.cursor.clear()
        if view.live and self.cursor.spot is not None:
            view = replace(view, hover=self.cursor.spot)
        self._drawn, self._rehearsal.canvas = view, canvas.blank()
        ui.controls.add(
            Control(
                "table",
                canvas.rect,
                probe=partial(table.interaction.spot_at, moment=view.moment),
                press=self._press,
                drag=director.gestures.drag,
                release=self._release,
                abandon=director.put_back,
                has_preview=self._has_preview,
                inviting=view.hover in view.sources or view.offer_at(view.hover) is not None,
            )
        )
        display.draw_furniture(ui, table, view, self._occasion)
        display.draw_panels(ui, table, view)
        self.cursor.first = self.mark if view.live else None
        self.cursor.declare(ui, view, self._choose)
        self.log.follow(view.moment)
        self.narrator.follow(self.log.lines)
        self._draw_prompt(ui, view)
        draw_rules_mark(ui, layout.prompt, self.show_rules)
        self._draw_buttons(ui, layout.buttons)
        self._draw_log(ui, layout.log)
        table.painter.paint_marks(canvas, view)
        if self.services.stack.top is not self:
            self.narrator.leave()

    def _parts_at(self, ui: Ui, moment: Moment[Any]) -> Iterator[Action]:
        """What is slow in `draw`, for a rehearsal."""
        canvas, table, view = ui.canvas, self.table, self._view_to_come(moment)
        switches = self._switches()
        yield partial(display.draw_furniture, ui, table, view, self._occasion)
        yield partial(display.draw_panels, ui, table, view)
        yield lambda: draw_prompt(ui, table.layout.prompt, self._prompt(view), self._run, switches)
        yield from self.log.rehearse(canvas, table.layout.log, moment)
        yield partial(table.painter.paint_marks, canvas, view)
        yield partial(table.painter.paint_hints, canvas, view)

    @property
    def moving(self) -> bool:
        return self.director.moving

    def draw_moving(self, ui: Ui) -> None:
        sprites = self.director.timeline.sprites(self.director.resting_scene())
        display.draw_pieces(ui.canvas, self.table, self._drawn, sprites, self.breeze)
        if self.cursor.first is not None:
            advice.draw_frame(
                ui.canvas, self.table.interaction.frame_of(self.cursor.first, self._drawn.moment)
            )
        self.cursor.draw(ui)
        self.director.hand_over.draw(ui.canvas, self.director.timeline.calm)
        self._draw_notes(ui, self._drawn)

    def _draw_prompt(self, ui: Ui, view: View[Any]) -> None:
        prompt, switches = self._prompt(view), self._switches()
        run = self._run if view.live or prompt.standing else None
        draw_prompt(ui, self.table.layout.prompt, prompt, run, switches)
        if view.live:
            self.narrator.prompt(prompt, view.moment)

    @property
    def _occasion(self) -> str:
        """For the header."""
        return display.occasion_of(self.match.setup, practice=False)

    def _draw_log(self, ui: Ui, rect: FRect) -> None:
        self.log.draw(ui, rect)

    def _draw_card_over_log(self, ui: Ui, rect: FRect, height: float, lit: bool = False) -> FRect:
        """Returns the card, which takes the log's place if there is no room for both."""
        if rect.height >= height + SHORTEST_LOG + LOG_GAP:
            rect, log = rows(rect, [height, FILL], LOG_GAP)
            self.log.draw(ui, log)
        widgets.panel(ui.canvas, rect, lit)
        return rect

    def _switches(self) -> Sequence[SwitchState]:
        return ()

    def _draw_notes(self, ui: Ui, view: View[Any]) -> None:
        self.notes.draw(ui, self.table, view)

    def _view(self, pointer: Point | None = None) -> View[Any]:
        return self.director.view(pointer, frozenset())

    def _view_to_come(self, moment: Moment[Any]) -> View[Any]:
        return View(moment, switches=self._drawn.switches)

    # Input

    @property
    def _barred(self) -> str:
        """Why no move can be made on the table just now. Empty if one can."""
        return ""

    def key(self, command: KeyCommand) -> None:
        self.notes.refuse(None)
        if command is KeyCommand.BACK:
            picked = self.director.gestures.picked
            if not self.director.gestures.cancel():
                self._show_menu()
            elif self.cursor.spot is not None:
                self.cursor.put(picked)
        elif shortcut := self._shortcuts().get(command):
            shortcut()
        elif command in ARROWS:
            self.cursor.step(self._view(), command)
        elif not self.hurry() and command is KeyCommand.CONFIRM and not self._barred:
            if (default := self._prompt(self._view()).default) is not None:
                self._run(default)
            else:
                self.cursor.put(next(iter(self.cursor.in_order(self._view())), None))

    def _shortcuts(self) -> dict[KeyCommand, Action]:
        return {
            KeyCommand.READ_POSITION: self._read_out,
            KeyCommand.UNDO: self._undo,
            KeyCommand.REDO: self.director.redo,
            KeyCommand.PAGE_UP: partial(self.log.list.scroll, 3),
            KeyCommand.PAGE_DOWN: partial(self.log.list.scroll, -3),
        }

    def hurry(self) -> bool:
        busy = self.director.timeline.busy
        if busy:
            self.director.timeline.finish()
        return busy

    def _next_click(self, action: str) -> Spot:
        """What to click on the table for an action: a piece until it is picked, then its target."""
        spots = self.table.interaction.spots_of(self.match.now, action) or [None]
        return spots[-1] if spots[0] == self.director.gestures.picked else spots[0]

    def _take_up(self, action: str) -> None:
        """Picks an advised action's piece, so that one click on its frame plays it."""
        self.director.gestures.cancel()
        *sources, _target = self.table.interaction.spots_of(self.match.now, action) or [None]
        self.cursor.clear()  # so that the keyboard comes to the frame next
        for source in sources:
            self.director.gestures.pick(source)

    def _choose(self, spot: Spot) -> None:
        """Enter on a spot is a click on it. Having picked a piece, the cursor goes to its moves."""
        picked, point = (
            self.director.gestures.picked,
            self.table.interaction.rect_of(spot, self.match.now).center,
        )
        self._press(point)
        self._release(point)
        if self.director.gestures.picked not in (picked, None) and not self.director.timeline.busy:
            self.cursor.first = self.mark
            self.cursor.put(self.cursor.in_order(self._view())[0])

    def _name_the_game(self) -> None:
        self.services.speech.say(f"{self.table.rules.title}.")

    def _read_out(self) -> None:
        self.services.speech.say(
            " ".join(self.table.narration.read_out(self.director.timeline.shown)), interrupt=True
        )

    def show_rules(self) -> bool:
        self.hurry()
        self.narrator.leave()
        self.services.show_rules(self.match.setup.rules, self.match.position.phase)
        return True

    def _help_items(self) -> list[MenuItem]:
        return [
            MenuItem("rules", _("Rule book (F1)"), "book", self.show_rules),
            MenuItem("settings", _("Settings"), "settings", self.services.show_settings),
            MenuItem("keys", _("Keys (?)"), "keys", self.services.show_keys),
        ]

    def _press(self, point: Point) -> None:
        self.notes.refuse(None)
        # The player cannot yet see what a click would do, so it only catches the picture up.
        if self.hurry():
            return
        if not self._barred:
            self._answer(self.director.gestures.press(point))
        elif self.table.layout.board.collidepoint(point):
            self._answer(Refused(self._barred, point))

    def _has_preview(self, point: Point) -> bool:
        view = self._view(point)
        offer = view.offer_at(view.hover)
        return bool(offer and offer.preview()) and not self._barred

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
            self.services.speaker.play("refusal")
            self.services.speech.say(answer.reason, interrupt=True)

    def _run(self, command: Command, dropped: Carried = None) -> None:
        self.notes.refuse(None)
        self.cursor.clear()
        if not isinstance(command, Move):
            held = self.director.timeline.scene | dict([dropped] if dropped else [])
            command()
            self.director.glide(held)
        elif command.question:
            go_on = partial(self.director.play, Move(command.actions))
            yes = command.answer or _("Go on")
            self._ask(_("Are you sure?"), command.question, yes, go_on, _("Not yet"))
        else:
            self.director.play(command, dropped)

    def _undo(self) -> None:
        self.director.undo()

    def _ask(self, title: str, text: str, yes: str, action: Action, no: str) -> None:
        stack = self.services.stack
        stack.push(Question(stack, title, text, yes, action, no=no))
