"""A puzzle, on the real table."""

from functools import partial
from math import inf
from typing import Any, NamedTuple

from pygame import FRect

from game.core.language import _, ngettext, pgettext
from game.match.puzzle import Puzzle
from game.play.solving import Solving
from game.ui import widgets
from game.ui.games import table_of
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.fonts import Run
from game.ui.paint.geometry import Point
from game.ui.screens.playing import honours
from game.ui.screens.playing.at_table import AtTable
from game.ui.screens.playing.services import TableServices
from game.ui.screens.sharing import Parcel, ShareCard
from game.ui.system.keys import KeyCommand
from game.ui.system.pace import rate_of
from game.ui.system.preferences import is_animated
from game.ui.table import advice
from game.ui.table.director import Carried, Director
from game.ui.table.narration import Prompt
from game.ui.table.offers import Choice, Command, Move, Spot, plays
from game.ui.table.toolbar import SHOW_ME
from game.ui.table.view import View
from game.ui.widgets import Ui
from game.ui.widgets.controls import Action
from game.ui.widgets.layout import FILL, columns, inset

CARD = 58


class PuzzleWays(NamedTuple):
    back: Action
    onward: Action
    onward_label: str
    skip: Action | None = None
    hints_price: str = ""
    """If given, the first hint asks."""


class PuzzleScreen(AtTable):
    def __init__(self, services: TableServices, solving: Solving, ways: PuzzleWays) -> None:
        match = solving.match
        super().__init__(
            services, Director(match, solving, services.table_for(match.setup), match.now)
        )
        self.solving, self._ways, self.director.heralds = solving, ways, False
        self._cheered = inf
        """For how long."""
        self._missed = False
        """Whether a wrong try has cost the puzzle."""
        self._name_the_game()

    @property
    def mark(self) -> Spot:
        found = self.solving.advice
        return self._next_click(found.action) if found and self.solving.shown else None

    def update(self, seconds: float) -> bool:
        solving, changed = self.solving, super().update(seconds)
        cheering, self._cheered = self._cheering, self._cheered + seconds
        changed |= cheering != self._cheering
        now, ruling, hint = self.match.now, solving.ruling, solving.advice
        solving.advance(seconds, rate_of(self.services.settings), self._caught_up)
        if self.match.now.number > now.number:
            self.director.catch_up()
        elif self.match.now is not now:  # the move could not be judged
            self.director.glide()
        if solving.ruling is not ruling and (solving.solved or solving.wrong):
            self.services.speaker.play("bell" if solving.solved else "refusal")
            self._missed |= solving.wrong and not solving.foreign
            if solving.at_first_try and is_animated(self.services.settings):
                self._cheered = 0
        if solving.advice is not hint:
            self._take_up_advice()
        return changed or (now, ruling, hint) != (self.match.now, solving.ruling, solving.advice)

    @property
    def _caught_up(self) -> bool:
        return not self.director.timeline.busy

    def closed(self) -> None:
        self.solving.stop()

    # Picture

    @property
    def _cheering(self) -> bool:
        return self._cheered < honours.SECONDS

    @property
    def moving(self) -> bool:
        return super().moving or self._cheering

    def draw_moving(self, ui: Ui) -> None:
        super().draw_moving(ui)
        if self._cheering:
            colour = self.match.setup.player(self.solving.puzzle.position.state.seat).colour
            honours.draw_streamers(ui.canvas, self.table.layout.board, colour, self._cheered)

    def _view(self, pointer: Point | None = None) -> View[Any]:
        asking = self.solving.asking
        return super()._view(pointer) if asking else View(self.director.timeline.shown)

    def _draw_prompt(self, ui: Ui, view: View[Any]) -> None:
        super()._draw_prompt(ui, view)
        if self.solving.solved or self.solving.wrong:
            self.narrator.prompt(self._prompt(view), self.solving.ruling)

    def _draw_buttons(self, ui: Ui, row: FRect) -> None:
        solving, ways = self.solving, self._ways
        *cells, share, back = columns(row, [FILL] * (2 if ways.skip else 1) + [40, FILL], 6)
        label, tip = _("Hint"), _("Says what to notice (H). The puzzle will then come back later.")
        if solving.advice or solving.wrong:
            label, tip = _("Show me"), str(SHOW_ME)
        help = self._help if solving.asking or solving.wrong else None
        widgets.button(ui, "hint", cells[0], label, help, icon="hint", tip=tip)
        if ways.skip:
            skip = None if solving.solved else ways.skip
            widgets.button(ui, "skip", cells[1], _("Skip"), skip, icon="right")
        tip = _("Copies this puzzle as a code for a friend.")
        widgets.button(ui, "share", share, "", self._share, icon="share", tip=tip)
        widgets.button(
            ui, "close", back, pgettext("leave a screen", "Back"), ways.back, icon="left"
        )

    def _share(self) -> None:
        stack, parcel = self.services.stack, Parcel("puzzle", _("This puzzle"), self.solving.puzzle)
        stack.push(ShareCard(stack, self.services.speech, [parcel]))

    def _draw_log(self, ui: Ui, rect: FRect) -> None:
        canvas, solving = ui.canvas, self.solving
        rect = self._draw_card_over_log(ui, rect, CARD, solving.solved)
        side = min(rect.height, CARD) - 8
        picture, words = columns(inset(rect, 8, 4, 8, 4), [side, FILL], 8)
        canvas.picture(Art("voyage/riddle"), picture)
        # A theme is half the answer.
        named = solving.solved or solving.advice
        about = [theme_of(solving.puzzle)] if named and not solving.puzzle.slip else []
        grade = _("From a friend’s game") if solving.foreign else grade_of(solving.puzzle)
        text = " · ".join([grade, *about])
        if solving.counted and not (solving.at_first_try or solving.foreign):
            back = _("It will come back for another try.")
            text = f"{text}\n{back}" if rect.height >= CARD else back
        canvas.paragraph(text, theme.STRONG.sized(18).tinted(theme.ACCENT), words, middle=True)

    def _prompt(self, view: View[Any]) -> Prompt:
        solving, ways = self.solving, self._ways
        rule = [Run("\n"), Run(_("Only the first try counts."), advice.WARNING_INK)] * self._missed
        if (ruling := solving.ruling) and solving.solved:
            title = _("Solved!") if solving.seen else _("Solved at the first try!")
            title = title if solving.at_first_try else _("That’s the way!")
            arrow = "left" if ways.onward == ways.back else "right"
            onward = Choice("onward", ways.onward_label, ways.onward, arrow)
            return Prompt(title, (Run(ruling.sentence), *rule), [onward], standing=True)
        if ruling and solving.wrong:
            again = Choice("again", _("Try again"), self._undo, "undo")
            watch = [Run("\n"), Run(_("The table shows what can follow."), theme.SOFT_INK)]
            words = Run(ruling.sentence), *(watch if ruling.sequel else ()), *rule
            return Prompt(_("Not that way"), words, [again], standing=True)
        if not view.live:
            return Prompt(_("So far, so good") if ruling else _("Let’s see…"), "")
        table_says = self.table.narration.prompt(view)
        if solving.advice and solving.shown:
            return advice.prompt_for(self.table, view.moment, solving.advice)
        if solving.advice:
            return advice.first_step(table_says, solving.advice.notice)
        if view.moment.played:
            return Prompt(_("Good. Keep going"), table_says.text, table_says.choices, None)
        puzzle, task = solving.puzzle, self.table.narration.puzzle_task
        text = task(view.moment, bool(puzzle.turns)) if not puzzle.slip else self._the_slip(view)
        prompt = Prompt(task_of(puzzle), text or table_says.text, table_says.choices, None)
        slip = partial(advice.in_words, self.table, view.moment, puzzle.slip)
        return prompt._replace(framed=slip) if puzzle.slip else prompt

    def _the_slip(self, view: View[Any]) -> str:
        for choice in self.table.narration.prompt(view).choices:
            if plays(choice.command, self.solving.puzzle.slip):
                return _("In the game, “{button}” was chosen here.").format(button=choice.label)
        return _("The move that was played in the game is framed in red.")

    def _draw_notes(self, ui: Ui, view: View[Any]) -> None:
        slip, interaction = self.solving.puzzle.slip, self.table.interaction
        if slip and not (view.moment.played or self.solving.advice):
            for spot in interaction.spots_of(view.moment, slip):
                advice.draw_frame(ui.canvas, interaction.frame_of(spot, view.moment), theme.BAD)
        super()._draw_notes(ui, view)

    # Input

    def _press(self, point: Point) -> None:
        if self.solving.asking:
            super()._press(point)
        else:
            self.hurry()

    def _run(self, command: Command, dropped: Carried = None) -> None:
        """A table's warning would give the answer away."""
        super()._run(Move(command.actions) if isinstance(command, Move) else command, dropped)

    def _shortcuts(self) -> dict[KeyCommand, Action]:
        return super()._shortcuts() | {KeyCommand.HINT: self._help, KeyCommand.COPY: self._share}

    def _help(self) -> None:
        if self._ways.hints_price and not self.solving.counted:
            yes, no = _("Take the hint"), _("Keep thinking")
            self._ask(_("Take a hint?"), self._ways.hints_price, yes, self._give_help, no)
        else:
            self._give_help()

    def _give_help(self) -> None:
        self.hurry()
        wrong = self.solving.wrong
        self.solving.ask_for_help(at_once=wrong)
        if wrong:
            self.director.glide()
        self._take_up_advice()

    def _take_up_advice(self) -> None:
        if self.solving.advice and self.solving.shown:
            self._take_up(self.solving.advice.action)

    def _show_menu(self) -> None:
        """There is none: Escape goes back."""
        self._ways.back()


def task_of(puzzle: Puzzle) -> str:
    if puzzle.turns == 1:
        return _("Win this turn")
    if puzzle.turns:
        words = ngettext("Win in {count} turn", "Win in {count} turns", puzzle.turns)
        return words.format(count=puzzle.turns)
    return _("Find a better move") if puzzle.slip else _("Find the best move")


def grade_of(puzzle: Puzzle) -> str:
    if puzzle.slip:
        return _("From a game of your own")
    return _("Level {level} puzzle").format(level=int(puzzle.difficulty + 0.5))


def theme_of(puzzle: Puzzle) -> str:
    return str(table_of(puzzle.game).themes[puzzle.theme])
