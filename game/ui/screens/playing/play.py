"""A game being played: its computers, hints and real dice, its menu and its result."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, Protocol

from pygame import FRect

from game.core.language import _
from game.core.levels import number_of
from game.core.machine import DRAW, RESIGN
from game.core.rulebook import Board
from game.match.match import Match
from game.match.moment import Moment
from game.play import finish
from game.play.crew import Earned
from game.play.review import Review
from game.play.sitting import Sitting
from game.ui.paint.fonts import say
from game.ui.paint.geometry import Point
from game.ui.screens.playing import unasked
from game.ui.screens.playing.at_table import AtTable
from game.ui.screens.playing.dice_chart import DiceChart
from game.ui.screens.playing.menu import Menu, MenuItem
from game.ui.screens.playing.parley import Parley
from game.ui.screens.playing.replay import ReplayScreen
from game.ui.screens.playing.result import Occasion, ResultScene, WaysOn
from game.ui.screens.playing.review import ReviewScreen
from game.ui.screens.playing.seats import Seats
from game.ui.screens.playing.services import TableServices
from game.ui.system.keys import KeyCommand
from game.ui.system.pace import rate_of
from game.ui.table import advice, display, real_dice, toolbar
from game.ui.table.director import Carried, Director
from game.ui.table.gestures import Refused
from game.ui.table.narration import Prompt, inked
from game.ui.table.offers import Choice, Command, Move, Offer, Spot, plays
from game.ui.table.prompt import SwitchState
from game.ui.table.remarks import CHATTER, Remarks
from game.ui.table.table import Switch
from game.ui.table.view import View
from game.ui.widgets import Ui
from game.ui.widgets.controls import Action


class TableRoutes(Protocol):
    def sit(self, sitting: Sitting) -> None: ...

    def rematch(self, match: Match, board: Board | None = None) -> None: ...

    def play_on(self, sitting: Sitting, moment: Moment[Any]) -> None: ...

    def review(self, match: Match) -> Review: ...

    def leave_table(self) -> None: ...

    def earned(self, sitting: Sitting) -> list[Earned] | None: ...

    def occasion(self, sitting: Sitting) -> Occasion | None: ...

    def show_wall(self) -> None: ...

    def share(self, sitting: Sitting) -> None: ...


class PlayScreen(AtTable):
    def __init__(self, services: TableServices, routes: TableRoutes, sitting: Sitting) -> None:
        match = sitting.match
        table = services.table_for(match.setup)
        super().__init__(services, Director(match, sitting, table, sitting.opened_at), self.replay)
        self.sitting, self._routes = sitting, routes
        self._play_on = partial(routes.play_on, sitting)
        self.remarks = Remarks(table, self.director.timeline.shown)
        self._result_seen = False
        self._name_the_game()

    # Time

    def update(self, seconds: float) -> bool:
        if self.match.setup is not self.table.setup:  # a seat has changed hands, and faces with it
            self._routes.sit(self.sitting)
            return True
        changed, remark = super().update(seconds), self.remarks.showing
        hints, timeline = self.sitting.hints, self.director.timeline
        before, was_thinking = self.match.now, hints.thinking
        self.sitting.advance(seconds, rate_of(self.services.settings), not timeline.busy)
        if self.match.now is not before:
            self._catch_up()
        elif was_thinking and hints.advice:
            self._take_up(hints.advice.action)
        elif seat := self.sitting.computers.resigning:
            self._hear_out(seat)
        self._remark(seconds)
        changed |= self._turn_board() or self.remarks.showing != remark
        ended = self.match.over and not timeline.moving
        if ended and not self._result_seen:
            self._show_result()
        self._result_seen = ended
        return changed or self.match.now is not before or was_thinking != hints.thinking

    def reword(self) -> None:
        super().reword()
        self.sitting.hints.reword()

    def _catch_up(self) -> None:
        if self.match.now is self.sitting.rushed:
            self.director.rush()
        else:
            self.director.catch_up()

    def _finish(self) -> None:
        self.sitting.finish()
        self._catch_up()

    def _turn_board(self) -> bool:
        """Turns it to the person who is to play, once the last move has been shown."""
        switch, seat, director = self.table.turning, self.match.position.to_act, self.director
        before = director.facing
        if not (switch and switch.key in self._switched_on):
            director.facing = 0
        elif seat and seat not in self.match.levels and not director.timeline.moving:
            director.facing = seat
        if director.facing != before:
            self.services.fade()
        return director.facing != before

    def _remark(self, seconds: float) -> None:
        self.remarks.advance(seconds)
        remark = self.remarks.follow(self.director.timeline.shown)
        if not self.services.settings.get(CHATTER.key, CHATTER.default):
            self.remarks.showing = None
        elif remark:
            self.services.speech.say(remark.quoted(self.match.setup))

    def _hear_out(self, seat: int) -> None:
        """An offer to resign. Unless it is taken, play goes on."""
        self.sitting.computers.play_on()
        stack, accept = self.services.stack, partial(self.director.play, Move((RESIGN,)))
        stack.push(Parley(stack, self.match.setup, seat, accept))

    # Picture

    def _draw_prompt(self, ui: Ui, view: View[Any]) -> None:
        if self._entering:
            prompt = real_dice.draw_entry(ui, self.table, view.moment, self._run)
            self.narrator.prompt(prompt, view.moment)
        else:
            super()._draw_prompt(ui, view)

    def _draw_notes(self, ui: Ui, view: View[Any]) -> None:
        self.remarks.draw(ui.canvas)
        super()._draw_notes(ui, view)

    @property
    def _occasion(self) -> str:
        return display.occasion_of(self.match.setup, self.sitting.keeper.save.label.practice)

    def _switches(self) -> Sequence[SwitchState]:
        return self._states(self.table.switches)

    @property
    def mark(self) -> Spot:
        hint = self.sitting.hints.advice
        return self._next_click(hint.action) if hint else None

    def _draw_buttons(self, ui: Ui, row: FRect) -> None:
        undo, redo, hint, menu = toolbar.cells(ui.canvas, row)
        toolbar.draw_undo(ui, undo, self.match, self._undo)
        toolbar.draw_redo(ui, redo, self.match, self.director.redo)
        toolbar.draw_hint(ui, hint, self.sitting.hints, self._ask_for_hint)
        toolbar.draw_menu(ui, menu, self._show_menu)

    @property
    def _entering(self) -> bool:
        return self.match.by_hand(self.match.position) and not self.director.timeline.busy

    @property
    def _menu_switches(self) -> list[Switch]:
        table = self.table
        return [
            *unasked.switches(table.rules),
            *table.menu_switches,
            *filter(None, [table.turning]),
            *([CHATTER] if self.match.levels else []),
        ]

    @property
    def _switched_on(self) -> frozenset[str]:
        every = self._states((*self.table.switches, *self._menu_switches))
        return frozenset(each.switch.key for each in every if each.on)

    def _view(self, pointer: Point | None = None) -> View[Any]:
        if self.sitting.computers.level:
            return View(self.director.timeline.shown, switches=self._switched_on)
        return self.director.view(pointer, self._switched_on)

    def _view_to_come(self, moment: Moment[Any]) -> View[Any]:
        if moment is self.match.now and not self.sitting.computers.level:
            return self.director.resting_view(None, self._switched_on)
        return super()._view_to_come(moment)

    def _prompt(self, view: View[Any]) -> Prompt:
        prompt, match = self._plain_prompt(view), self.match
        if self.sitting.hints.advice or self.sitting.hints.notice or not finish.can_finish(match):
            return prompt
        # Not before the picture has shown why, or it would give the news away.
        shown = finish.is_settled(match, view.moment.position)
        return unasked.offer_to_finish(prompt, view, self._finish) if shown else prompt

    def _plain_prompt(self, view: View[Any]) -> Prompt:
        seat = self.table.acting(view.moment)
        if (
            seat is not None
            and seat in self.match.levels
            and not view.moment.position.over
            and not view.live
        ):
            text, level = _("{name} is playing, at level {level}…"), self.match.levels[seat]
            words = say(text, name=inked(self.match.setup, seat), level=str(number_of(level)))
            return Prompt(_("The computer’s turn"), words)
        if view.live and (hint := self.sitting.hints.advice):
            return advice.prompt_for(self.table, view.moment, hint)
        if view.live and (notice := self.sitting.hints.notice):
            return advice.first_step(self.table.narration.prompt(view), notice)
        if not view.moment.position.over:
            prompt = self.table.narration.prompt(view)
            return unasked.reworded(prompt, self.table, view, self.sitting.flow)
        result = self.table.narration.result(view.moment)
        return Prompt(result.title, result.text, [Choice("result", _("Result"), self._show_result)])

    def _states(self, switches: Iterable[Switch]) -> list[SwitchState]:
        settings = self.services.settings
        states = ((switch, settings.get(switch.key, switch.default)) for switch in switches)
        return [
            SwitchState(each, on, partial(settings.set, each.key, not on)) for each, on in states
        ]

    # Input

    @property
    def _barred(self) -> str:
        if self._entering:
            return _("First enter the die that you have thrown.")
        return _("It is the computer’s turn.") if self.sitting.computers.level else ""

    def key(self, command: KeyCommand) -> None:
        """Space and Enter need not wait for the table."""
        due, view = self.sitting.flow.due, self._view()
        if (
            command is KeyCommand.CONFIRM
            and view.live
            and due is not None
            and not self._prompt(view).choices
        ):
            self._run(Move(due))
        else:
            super().key(command)

    def _answer(self, answer: Offer | Refused | None, dropped: Carried = None) -> None:
        # A refusal would ask for the very thing that the table is about to do.
        if not (isinstance(answer, Refused) and self.sitting.flow.due is not None):
            super()._answer(answer, dropped)

    def _run(self, command: Command, dropped: Carried = None) -> None:
        if command == self._finish:
            self._finish()
        elif plays(command, DRAW) and (seat := self.sitting.computers.refuses_a_draw()):
            self.services.stack.push(Parley(self.services.stack, self.match.setup, seat))
        else:
            super()._run(command, dropped)

    def number_key(self, digit: int) -> None:
        by_hand = self.match.by_hand(self.match.position)
        if by_hand and (die := real_dice.entered(self.match.now, digit)):
            self._run(die)
        else:
            super().number_key(digit)

    def _shortcuts(self) -> dict[KeyCommand, Action]:
        return super()._shortcuts() | {
            KeyCommand.HINT: self._ask_for_hint,
            KeyCommand.COPY: self._share,
        }

    def _ask_for_hint(self) -> None:
        self.director.timeline.finish()
        self.sitting.hints.ask()
        if hint := self.sitting.hints.advice:
            self._take_up(hint.action)

    def _undo(self) -> None:
        self.notes.refuse(None)
        if not (self.match.can_undo and self.match.undo_counts):
            self.director.undo()
            return
        text = _("The same dice and cards will come again, and the game will count as assisted.")
        yes, no = _("Take it back"), _("Keep playing")
        self._ask(_("Take it back?"), text, yes, self.director.undo, no)

    def _seat(self, seat: int, level: str) -> None:
        self.sitting.seat(seat, level)
        self.director.glide()

    # Other screens

    def secure(self) -> bool:
        return self.sitting.keeper.secure()

    def closed(self) -> None:
        self.sitting.stop_thinking()

    def replay(self, moment: Moment[Any] | None = None) -> None:
        """Opens the replay at a moment, or else at the start."""
        self.director.timeline.finish()
        self.narrator.leave()
        self.services.stack.push(ReplayScreen(self.services, self.match, moment, self._play_on))

    def _relive(self, moment: Moment[Any]) -> None:
        replay = ReplayScreen(self.services, self.match, moment, self._play_on)
        replay.play_again()
        self.services.stack.push(replay)

    def _review(self) -> None:
        review = self._routes.review(self.match)
        self.services.stack.push(ReviewScreen(self.services, self.match, review, self._play_on))

    def _share(self) -> None:
        self._routes.share(self.sitting)

    def _show_seats(self) -> None:
        stack = self.services.stack
        stack.push(Seats(stack, self.match, self._seat, self.services.is_guest))

    def _show_menu(self) -> None:
        self.director.timeline.finish()
        stack, match = self.services.stack, self.match
        chart = DiceChart(stack, match)
        items = [
            MenuItem(key, label, icon, partial(self._run, command))
            for key, label, command, icon in self.table.interaction.concessions(match.now)
            if command is not None and icon and not self.sitting.computers.level
        ]
        if not match.setup.errand:
            items.append(MenuItem("seats", _("Who plays"), "computer", self._show_seats))
        items += [*self._help_items(), MenuItem("replay", _("Replay"), "play", self.replay)]
        if chart.tallies:
            items.append(MenuItem("dice", _("Dice and seed"), "dice", partial(stack.push, chart)))
        items.append(MenuItem("share", _("Share"), "share", self._share))
        stack.push(Menu(stack, self.services.settings, items + self._exits(), self._menu_switches))

    def _exits(self) -> list[MenuItem]:
        routes = self._routes
        leave = MenuItem("leave", _("Save and leave"), "leave", routes.leave_table)
        if occasion := routes.occasion(self.sitting):
            return [MenuItem(occasion.key, occasion.title, "chart", occasion.show), leave]
        restart = partial(routes.rematch, self.match)
        return [MenuItem("restart", _("Restart the game"), "restart", restart), leave]

    def _show_result(self) -> None:
        routes, sitting = self._routes, self.sitting
        ways = WaysOn(
            partial(routes.rematch, self.match),
            self._review,
            self.replay,
            self._relive,
            routes.leave_table,
            routes.show_wall,
            self._share,
            routes.occasion(sitting),
        )
        earned = partial(routes.earned, sitting)
        self.log.follow(self.match.now)  # at instant speed the last move has not been drawn
        self.narrator.follow(self.log.lines)
        self.narrator.leave()
        self.services.stack.push(ResultScene(self.services, sitting, self.table, ways, earned))
