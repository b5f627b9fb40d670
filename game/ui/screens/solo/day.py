"""The daily challenge: the day's puzzle and game, the family's first tries, and the calendar."""

from datetime import date
from functools import partial

from pygame import FRect

from game.core import boards, dates
from game.core.language import Phrase, _, labelled
from game.core.levels import number_of
from game.match import daily
from game.match.setup import DAY, Setup
from game.play.solo import Solo
from game.play.solving import setup_for
from game.progress.attempts import WON, Attempt
from game.progress.days import FirstTries
from game.progress.people import Person
from game.ui import widgets
from game.ui.games import table_of
from game.ui.motion.looks import likeness
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.screens.crew import cabin
from game.ui.screens.playing.puzzle import grade_of, task_of
from game.ui.screens.playing.services import TableServices
from game.ui.screens.solo import words
from game.ui.screens.solo.calendar import MonthSheet
from game.ui.screens.solo.room import ChartRoom, SoloRoutes
from game.ui.system import clipboard
from game.ui.system.keys import KeyCommand
from game.ui.table.preview import draw_preview
from game.ui.widgets import Ui
from game.ui.widgets.controls import Action, Control
from game.ui.widgets.layout import FILL, columns, inset, rows
from game.ui.widgets.scrolling import BAR, ScrollingList

ROW = 40


class DayScreen(ChartRoom):
    tab, title, emblem = "day", Phrase("The daily challenge"), Art("voyage/sunrise")

    def __init__(
        self, services: TableServices, routes: SoloRoutes, solo: Solo, day: date | None
    ) -> None:
        super().__init__(services, routes, solo)
        self._today = solo.today()
        self.day = day or self._today
        self._month, self._list = MonthSheet(self.day, self._turn_to), ScrollingList("tries")
        self.take_stock()

    def take_stock(self) -> None:
        solo, day, player = self.solo, self.day, self.sailor.player
        self.diary, self._begun = solo.diary(self.sailor), str(day) in solo.under_way(DAY)
        self._puzzle, self._game = daily.puzzle_of(day), daily.setup_of(day, player)
        family = [(each, solo.diary(each).on(day)) for each in solo.sailors]
        self._family = sorted(family, key=lambda each: words.merit(each[1]), reverse=True)
        self._copied = ""
        told = [
            _("{name}’s challenge for {day}.").format(
                name=player.name, day=dates.with_weekday(day)
            ),
            f"{self._about_puzzle}. {self._about_game}. {self._streaks()}.",
            *(_in_words(*each) for each in self._family),
        ]
        self.speech.say(" ".join(told), interrupt=True)

    def update(self, seconds: float) -> bool:
        """At midnight the new day opens, and the one on show stays."""
        before, self._today = self._today, self.solo.today()
        return before != self._today

    def key(self, command: KeyCommand) -> None:
        if command is KeyCommand.COPY:
            self._copy()
        elif not self._list.obey(command):
            super().key(command)

    def _turn_to(self, day: date) -> None:
        self.day = day
        self.take_stock()

    @property
    def _about_puzzle(self) -> str:
        return f"{task_of(self._puzzle)} · {grade_of(self._puzzle)}"

    @property
    def _about_game(self) -> str:
        setup = self._game
        if not setup.levels:
            return boards.translated(setup.board.name)
        return _("{board}, against {name} (level {level})").format(
            board=boards.translated(setup.board.name),
            name=setup.player(2).name,
            level=number_of(daily.RIVAL),
        )

    def draw_body(self, ui: Ui, rect: FRect) -> None:
        left, right = columns(rect, [FILL, 370], 14)
        top, slate = rows(left, [386, FILL], 12)
        puzzle, game = columns(top, 2, 14)
        tries, routes = self.diary.on(self.day), self.routes
        setup = setup_for(self._puzzle, self.sailor.player)
        row = _draw_part(ui.canvas, puzzle, _("The puzzle"), setup, self._about_puzzle)
        result = words.puzzle_result(tries.puzzle) if tries.puzzle else ""
        solve = partial(routes.solve_daily, self.day)
        _draw_way(ui, "solve", row, _("Solve it"), solve, result, first=True)
        row = _draw_part(ui.canvas, game, _("The game"), self._game, self._about_game)
        result = words.game_result(tries.game) if tries.game else ""
        label = _("Continue") if self._begun else _("Play it")
        play = partial(routes.play_daily, self.day)
        _draw_way(ui, "play", row, label, play, result, first=bool(tries.puzzle))
        month, streak = rows(right, [386, FILL], 12)
        self._draw_streak(ui, streak, tries)
        self._draw_family(ui, slate)
        self._month.draw(ui, month, self.diary, self.day, self._today)

    def _draw_family(self, ui: Ui, rect: FRect) -> None:
        canvas, title = (
            ui.canvas,
            # Translators: {day} is a weekday with its date.
            _("First tries on {day}").format(day=dates.with_weekday(self.day)),
        )
        page = inset(cabin.draw_slate(canvas, rect, title), 4, 0, 16)
        for index, row in self._list.lay_out(ui, page, len(self._family), lambda index: ROW):
            person, tries = self._family[index]
            # Translators: {result} is whole sentences.
            tip = _("{result} Click to play as {name}.")
            tip = tip.format(result=_in_words(person, tries), name=person.name)
            control = Control(("family", person.id), row, partial(self.choose, person), tip)
            if widgets.clickable(ui, control) or person.id == self.sailor.id:
                canvas.box(row.inflate(0, -2), theme.RAISED, 8)
            face, name, puzzle, game = columns(inset(row, 4), [ROW - 2, 210, 190, FILL], 8)
            canvas.picture(likeness(person), face)
            canvas.text(person.name, cabin.CHALK.sized(19), name.midleft, room=name.width)
            said = words.puzzle_result(tries.puzzle) if tries.puzzle else _("Puzzle to try")
            _draw_result(canvas, puzzle, tries.puzzle, said)
            waiting = _("Under way") if self._begun and person == self.sailor else _("Game to play")
            said = words.game_result(tries.game) if tries.game else waiting
            _draw_result(canvas, game, tries.game, said)
        self._list.draw_bar(ui, FRect(page.right + 4, page.y, BAR, page.height))

    def _streaks(self) -> str:
        streak = self.diary.streak(self._today)
        return words.days_running(streak) if streak else _("No streak yet")

    def _draw_streak(self, ui: Ui, rect: FRect, tries: FirstTries) -> None:
        canvas = ui.canvas
        inside = inset(cabin.draw_sheet(canvas, rect, self._streaks()), 8, -6, 8, 4)
        note, line, button = rows(inside, [42, FILL, 44], 6)
        canvas.paragraph(words.best_streak(self.diary.best_streak), cabin.FAINT, note)
        canvas.box(line, cabin.WASH, 6, cabin.RULE)
        text = self.line if any(tries) else _("After a try, here is a line to send to a friend.")
        canvas.paragraph(text, cabin.INK.sized(16), line.inflate(-16, -6), "centre", middle=True)
        label, copy = self._copied or _("Copy for a friend"), self._copy if any(tries) else None
        widgets.button(ui, "copy", button, label, copy, icon="copy")

    @property
    def line(self) -> str:
        streak = self.diary.streak(self._today)
        return words.to_share(
            self.day, self.diary.on(self.day), boards.translated(self._game.board.name), streak
        )

    def _copy(self) -> None:
        if not any(self.diary.on(self.day)):
            return
        self._copied = _("Copied") if clipboard.copy(self.line) else _("There is no clipboard")
        self.speech.say(f"{self._copied}. {self.line}", interrupt=True)


def _draw_part(canvas: Canvas, rect: FRect, title: str, setup: Setup, about: str) -> FRect:
    """Returns the room for its button."""
    inside = cabin.draw_sheet(canvas, rect, labelled(title, setup.rules.title))
    picture, caption, button = rows(inset(inside, 6, 0, 6, 4), [FILL, 24, 48], 6)
    canvas.box(picture, theme.WELL, 6, cabin.RULE)
    draw_preview(canvas, picture.inflate(-8, -8), table_of(setup.rules.name), setup)
    canvas.text(about, theme.STRONG.tinted(theme.INK), caption.center, "centre", caption.width)
    return button


def _draw_way(
    ui: Ui, key: str, row: FRect, label: str, action: Action, result: str, first: bool
) -> None:
    """The gold button is that of the first part still to try."""
    if not result:
        widgets.button(ui, key, row, label, action, "main" if first else "plain", "play")
        return
    said, button = columns(row, [FILL, 130], 8)
    ui.canvas.text(result, theme.HEADING.tinted(theme.INK), said.midleft, room=said.width)
    tip = _("Only the first try counts. This one is practice.")
    # Translators: a verb, on a button.
    widgets.button(ui, key, button, _("Practise"), action, icon="restart", tip=tip)


def _draw_result(canvas: Canvas, rect: FRect, attempt: Attempt | None, said: str) -> None:
    mark, text = columns(rect, [24, FILL], 6)
    if attempt and attempt.figure(WON):
        canvas.picture(Art("common/star"), mark)
    else:
        canvas.icon("close" if attempt else "clock", mark.center, 17, theme.MUTED)
    canvas.text(said, cabin.CHALK if attempt else theme.NOTE, text.midleft, room=text.width)


def _in_words(person: Person, tries: FirstTries) -> str:
    return f"{person.name}. {words.results(tries)}"
