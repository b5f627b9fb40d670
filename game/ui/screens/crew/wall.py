"""The wall: the crew's portraits, their ratings, who beats whom, recent games and trophies."""

from collections.abc import Sequence
from functools import partial
from typing import Protocol

from pygame import FRect

from game.core.language import _, listed
from game.play.crew import Crew
from game.play.nights import Nights
from game.progress.facts import GameFacts
from game.progress.night import GameNight
from game.progress.people import Person
from game.rules import GAMES
from game.ui import widgets
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.screens.crew import cabin, trophies
from game.ui.screens.crew.cabin import Way
from game.ui.screens.crew.career import CareerScreen
from game.ui.screens.crew.person_card import PersonCard, newcomer
from game.ui.screens.crew.pickers import OutsiderPicker
from game.ui.screens.crew.portraits import Frame, PortraitRow
from game.ui.screens.crew.rating_chart import draw_chart, matched
from game.ui.screens.crew.recent import RecentGames
from game.ui.screens.crew.rivalries import RivalrySlate, rivalries
from game.ui.screens.crew.words import rank_name
from game.ui.screens.screen import Screen
from game.ui.screens.stack import ScreenStack
from game.ui.system.keys import KeyCommand
from game.ui.system.speech import Speech
from game.ui.widgets import Ui
from game.ui.widgets.controls import Control
from game.ui.widgets.layout import FILL, columns, rows

TAB = 42


class WallRoutes(Protocol):
    def show_shelf(self) -> None: ...

    def show_night(self, night: GameNight | None = None) -> None: ...

    def show_transfer(self) -> None: ...

    def replay(self, game: GameFacts) -> None: ...


class Wall(Screen):
    narrates = True

    def __init__(
        self, stack: ScreenStack, routes: WallRoutes, speech: Speech, crew: Crew, nights: Nights
    ) -> None:
        self._stack, self._routes, self._speech = stack, routes, speech
        self._crew, self._nights = crew, nights
        self._row, self._slate = PortraitRow(92, 136), RivalrySlate()
        self._recent = RecentGames(crew, routes.replay)
        self._scrolled = self._recent.list
        days = crew.standings.days
        self.game = max(GAMES, key=lambda game: (days.get(game, [])[-1:], len(days.get(game, []))))
        self._seen: object = None
        self._take_stock()
        names = [each.name for each in crew.aboard]
        about = _("The wall. The crew: {names}.") if names else _("The wall. Nobody is on it yet.")
        speech.say(about.format(names=listed(names or [""])), interrupt=True)

    def _take_stock(self) -> None:
        """Again after any change, each of which renews the amendments."""
        crew = self._crew
        if self._seen is not crew.amendments:
            self._seen, self._outsiders = crew.amendments, bool(crew.outsiders)
            self._pairs = rivalries(crew, crew.aboard, GAMES)
            self._things = trophies.exhibits(
                crew, self._nights, self._routes.show_night, self._show_person
            )

    def reword(self) -> None:
        """An import can bring another language with it."""
        self._seen = None

    def draw(self, ui: Ui) -> None:
        self._take_stock()
        crew, routes, focus = self._crew, self._routes, ui.controls.focus
        on_slate = isinstance(focus, tuple) and focus[0] == "rivalries"
        self._scrolled = self._slate.list if on_slate else self._recent.list
        ways = [
            Way("transfer", _("Export or import"), "leave", routes.show_transfer),
            # Translators: the app's first screen, where the games' boxes stand. About 9 letters
            # fit.
            Way("back", _("Shelf"), "left", routes.show_shelf),
        ]
        if self._outsiders:
            ways.insert(0, Way("outsiders", _("Guests"), "players", self._show_outsiders))
        body = cabin.draw_cabin(ui, Art("common/logo"), _("The wall"), ways)
        people, middle, shelf = rows(body, [134, FILL, 120], 10)
        self._draw_people(ui, people)
        chart, slate, recent = columns(middle, [FILL, 320, 370], 14)
        self._draw_chart(ui, chart)
        self._slate.draw(ui, slate, self._pairs)
        self._recent.draw(ui, recent, crew.standings.games)
        trophies.draw_trophies(ui, shelf, self._things)

    def key(self, command: KeyCommand) -> None:
        if command is KeyCommand.BACK:
            self._routes.show_shelf()
        else:
            self._scrolled.obey(command)

    def _draw_people(self, ui: Ui, rect: FRect) -> None:
        frames = [
            Frame(
                ("person", i),
                each.name,
                partial(self._show_person, each),
                each,
                None,
                self._rank(each),
            )
            for i, each in enumerate(self._crew.aboard)
        ]
        if not frames:
            _margin, rect, words, _margin = columns(rect, [FILL, 136, 460, FILL], 16)
            text = _("Hang a portrait for each of you, and your ranks and trophies gather here.")
            ui.canvas.paragraph(text, theme.CHART.sized(22).tinted(theme.TEXT), words, middle=True)
        self._row.draw(ui, rect, frames, [Frame("new person", _("New person"), self._add_person)])

    def _rank(self, person: Person) -> str:
        """Their highest."""
        standings = self._crew.career(person.id).standings.values()
        best = max(standings, key=lambda each: each.height, default=None)
        return rank_name(best.rank) if best else _("Just aboard")

    def _draw_chart(self, ui: Ui, rect: FRect) -> None:
        canvas, width = ui.canvas, TAB * len(GAMES)
        inside = cabin.draw_sheet(
            canvas,
            rect,
            _("Ratings: {game}").format(game=GAMES[self.game].title),
            rect.width - width - 50,
        )
        tabs = columns(FRect(rect.right - width - 20, rect.y + 9, width, TAB), len(GAMES))
        for (game, rules), cell in zip(GAMES.items(), tabs, strict=True):
            tip = _("Ratings in {game}").format(game=rules.title)
            control = Control(("chart", game), cell, partial(self._show_game, game), tip)
            if widgets.clickable(ui, control) or game == self.game:
                canvas.box(cell, theme.GOLD if game == self.game else cabin.LIT_WASH, 8, cabin.RULE)
            canvas.picture(Art(f"{game}/badge"), cell.inflate(-8, -8))
        draw_chart(ui, inside, self._crew.standings, self.game, self._crew.aboard)

    def _show_game(self, game: str) -> None:
        self.game, standings = game, self._crew.standings
        rated: Sequence[Person] = [p for p in self._crew.aboard if standings.of(p.id, game).course]
        told = " ".join(matched(standings, game, each) for each in rated)
        self._speech.say(told or _("Nobody has a rating in this game yet."), interrupt=True)

    def _show_person(self, person: Person) -> None:
        stack = self._stack
        stack.push(
            CareerScreen(stack, self._speech, self._crew, self._nights, person, self._routes.replay)
        )

    def _add_person(self) -> None:
        self._stack.push(PersonCard(self._stack, self._crew, newcomer(self._crew)))

    def _show_outsiders(self) -> None:
        self._stack.push(OutsiderPicker(self._stack, self._crew))
