"""Picking the people and the games for a game night."""

from functools import partial
from typing import Protocol

from pygame import FRect

from game.core import boards
from game.core.language import Phrase, _
from game.match.setup import LONGEST_NAME
from game.play.crew import Crew
from game.play.night_plan import NightPlan
from game.progress.night import PEOPLE, ROUNDS, table_sizes
from game.rules import GAMES
from game.ui import widgets
from game.ui.games import table_of
from game.ui.paint import theme
from game.ui.paint.geometry import around
from game.ui.screens.crew import cabin
from game.ui.screens.crew.cabin import Way
from game.ui.screens.crew.person_card import PersonCard, newcomer
from game.ui.screens.crew.portraits import Frame, PortraitRow
from game.ui.screens.dialogs import TextQuestion
from game.ui.screens.screen import Screen
from game.ui.screens.stack import ScreenStack
from game.ui.system.keys import KeyCommand
from game.ui.system.speech import Speech
from game.ui.table.preview import draw_cover
from game.ui.widgets import Ui
from game.ui.widgets.layout import FILL, columns, inset, rows
from game.ui.widgets.textfield import TextField

POINTS = Phrase("A win is 3 points, second of three or more is 2, and playing is 1.")


class PlanRoutes(Protocol):
    def show_shelf(self) -> None: ...

    def begin_night(self, plan: NightPlan) -> None: ...


class PlanScreen(Screen):
    confirms_main = True

    def __init__(
        self, stack: ScreenStack, routes: PlanRoutes, speech: Speech, crew: Crew, plan: NightPlan
    ) -> None:
        self._stack, self._routes, self._speech, self._crew = stack, routes, speech, crew
        self.plan, self._row = plan, PortraitRow(86, 124)

    def draw(self, ui: Ui) -> None:
        canvas, back = ui.canvas, Way("back", _("Shelf"), "left", self._routes.show_shelf)
        body = cabin.draw_cabin(ui, cabin.keepsake("candle"), _("Game night"), [back])
        who, people, what, cards, games, foot = rows(
            inset(body, top=8), [22, 122, 22, FILL, 48, 54], 11
        )
        widgets.heading(canvas, _("Who is playing?"), who)
        self._draw_people(ui, people)
        widgets.heading(canvas, _("Which games, in order?"), what)
        places = cabin.draw_shelf(canvas, cards).inflate(-24, 0)
        for index, place in enumerate(columns(places, ROUNDS[-1], 14)):
            self._draw_round(ui, place, index)
        for (game, rules), cell in zip(GAMES.items(), columns(games, len(GAMES), 12), strict=True):
            add = partial(self._add_round, game) if len(self.plan.rounds) < ROUNDS[-1] else None
            widgets.button(ui, ("add", game), cell, str(rules.title), add, icon="plus")
            ui.controls.on_screen["add", game].label = _("Add {game}").format(game=rules.title)
        self._draw_foot(ui, foot)

    def key(self, command: KeyCommand) -> None:
        if command is KeyCommand.BACK:
            self._routes.show_shelf()

    def _draw_people(self, ui: Ui, rect: FRect) -> None:
        plan = self.plan
        frames = [
            Frame(("person", i), each.name, partial(plan.toggle, each), each, plan.has(each))
            for i, each in enumerate([*self._crew.aboard, *plan.guests])
        ]
        empty = [
            Frame("new person", _("New person"), self._add_person),
            Frame("guest", _("A guest"), self._ask_for_guest),
        ]
        self._row.draw(ui, rect, frames, empty)

    def _draw_round(self, ui: Ui, rect: FRect, index: int) -> None:
        canvas, plan = ui.canvas, self.plan
        if index >= len(plan.rounds):
            canvas.box(rect, "#00000050", 10, cabin.UNEARNED, 1.5)
            canvas.picture(cabin.keepsake("candle", earned=False), around(rect.center, 84))
            return
        game = plan.rounds[index].game
        title = str(GAMES[game].title)
        widgets.panel(canvas, rect)
        cover, name, manner, board = rows(rect.inflate(-14, -14), [FILL, 32, 22, 40], 3)
        draw_cover(canvas, cover, table_of(game))
        canvas.disc((cover.x + 20, cover.y + 20), 16, theme.GOLD, theme.INK)
        canvas.text(
            str(index + 1), theme.NUMBER.tinted(theme.INK), (cover.x + 20, cover.y + 20), "centre"
        )
        canvas.text(title, theme.HEADING, name.center, "centre", name.width)
        canvas.text(
            _manner(game, len(plan.people)),
            theme.NOTE,
            manner.move(0, -3).center,
            "centre",
            manner.width,
        )
        step = partial(plan.next_board, index) if plan.boards_for(game)[1:] else None
        tip = _("The board for {game}. Click for another.").format(game=title)
        widgets.button(
            ui,
            ("board", index),
            board,
            boards.translated(plan.board_title(index)),
            step,
            tip=tip,
            repeats=True,
        )
        close, tip = (
            FRect(cover.right - 42, cover.y + 2, 40, 40),
            _("Leaves out {game}.").format(game=title),
        )
        widgets.button(
            ui,
            ("remove", index),
            close,
            "",
            partial(self._remove_round, index),
            icon="close",
            tip=tip,
        )

    def _draw_foot(self, ui: Ui, rect: FRect) -> None:
        plan = self.plan
        switch, words, begin = columns(rect, [190, FILL, 330], 16)
        tip = _("Gives the weaker players the head starts that their ratings suggest.")
        flip = partial(setattr, plan, "head_starts", not plan.head_starts)
        widgets.switch(
            ui,
            "head starts",
            inset(switch, top=4, bottom=4),
            _("Head starts"),
            plan.head_starts,
            flip,
            tip,
        )
        ui.canvas.paragraph(self._advice, cabin.CHALK.sized(18), words, "centre", middle=True)
        action = partial(self._routes.begin_night, plan) if plan.ready else None
        widgets.button(ui, "begin", begin, _("Begin the night"), action, "main", "play")

    @property
    def _advice(self) -> str:
        if len(self.plan.people) not in PEOPLE:
            return _("Pick from two to six people.")
        if len(self.plan.rounds) not in ROUNDS:
            return _("Add at least two games.")
        return str(POINTS)

    def _add_round(self, game: str) -> None:
        self.plan.add_round(game)
        self._tell_rounds()

    def _remove_round(self, index: int) -> None:
        del self.plan.rounds[index]
        self._tell_rounds()

    def _tell_rounds(self) -> None:
        titles = [f"{GAMES[each.game].title}." for each in self.plan.rounds]
        self._speech.say(" ".join(titles) or self._advice, interrupt=True)

    def _add_person(self) -> None:
        self._stack.push(
            PersonCard(self._stack, self._crew, newcomer(self._crew), self.plan.add_person)
        )

    def _ask_for_guest(self) -> None:
        def add(name: str) -> None:
            if name.strip():
                self.plan.add_guest(newcomer(self._crew, name.strip())._replace(face=""))

        field = TextField("", LONGEST_NAME, _("Type a name"))
        self._stack.push(TextQuestion(self._stack, _("Who is the guest?"), field, _("Add"), add))


def _manner(game: str, people: int) -> str:
    sizes = table_sizes(game, max(people, PEOPLE[0]))
    if max(sizes) == 1:
        return _("In turn, with the same dice")
    return _("In groups, one after the other") if sizes[1:] else _("All at one table")
