"""One person's page: their ranks, keepsakes, record and games."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.core.language import Phrase, _, ngettext
from game.play.crew import Crew
from game.play.nights import Nights
from game.progress import achievements
from game.progress.facts import GameFacts
from game.progress.people import Person
from game.rules import GAMES
from game.ui import widgets
from game.ui.motion.looks import likeness
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around
from game.ui.screens.books.layout import Reader
from game.ui.screens.crew import cabin, figures
from game.ui.screens.crew.cabin import Way
from game.ui.screens.crew.keepsakes import KeepsakeShelves
from game.ui.screens.crew.person_card import PersonCard
from game.ui.screens.crew.pickers import MergePicker
from game.ui.screens.crew.rating_chart import draw_chart
from game.ui.screens.crew.recent import RecentGames
from game.ui.screens.crew.rivalries import RivalrySlate, rivalries
from game.ui.screens.dialogs import Question
from game.ui.screens.screen import Screen
from game.ui.screens.stack import ScreenStack
from game.ui.system.keys import KeyCommand
from game.ui.system.speech import Speech
from game.ui.widgets import Ui
from game.ui.widgets.controls import Control
from game.ui.widgets.layout import FILL, columns, rows

KEEPSAKES, RECORD, PLAYED = "keepsakes", "record", "played"
# Translators: tabs. “Record” is a person's figures, and “Games” those that they have played.
TABS = {KEEPSAKES: Phrase("Keepsakes"), RECORD: Phrase("Record"), PLAYED: Phrase("Games")}


class CareerScreen(Screen):
    narrates = True

    def __init__(
        self,
        stack: ScreenStack,
        speech: Speech,
        crew: Crew,
        nights: Nights,
        person: Person,
        replay: Callable[[GameFacts], object],
    ) -> None:
        self._stack, self._crew, self._nights, self._opened_for = stack, crew, nights, person
        self._shelves, self._slate = KeepsakeShelves(), RivalrySlate()
        self._recent, self._reader = RecentGames(crew, replay), Reader(speech)
        self._cups: tuple[object, int] = None, 0
        """And the amendments that they were counted by."""
        self.tab = KEEPSAKES
        self.game = max(GAMES, key=lambda game: crew.standings.of(person.id, game).played)
        ranks = (figures.rank_in_words(game, crew.standings.of(person.id, game)) for game in GAMES)
        speech.say(
            " ".join([f"{person.name}.", *(f"{each}." for _art, each in self._haul()), *ranks]),
            interrupt=True,
        )

    @property
    def person(self) -> Person:
        return self._crew.person(self._opened_for.id) or self._opened_for

    def draw(self, ui: Ui) -> None:
        stack, crew, person = self._stack, self._crew, self.person
        ways = [
            Way(
                "edit",
                _("Name and portrait"),
                "settings",
                lambda: stack.push(PersonCard(stack, crew, person)),
            ),
            Way(
                "merge",
                # Translators: a verb: to make one person of two who are really the same.
                _("Merge"),
                "players",
                lambda: stack.push(MergePicker(stack, crew, person)),
            ),
            Way("ashore", _("Take off the wall"), "minus", self._ask_to_put_ashore),
            Way("back", _("The wall"), "left", stack.pop),
        ]
        body = cabin.draw_cabin(ui, Art("common/logo"), person.name, ways)
        left, right = columns(body, [370, FILL], 22)
        portrait, *plaques = rows(left, [FILL, *[min(96, 400 / len(GAMES))] * len(GAMES)], 8)
        self._draw_portrait(ui.canvas, portrait)
        for game, plaque in zip(GAMES, plaques, strict=True):
            self._draw_rank(ui, plaque, game)
        tabs, page = rows(right, [46, FILL], 10)
        widgets.choice(ui, "tab", tabs, TABS, self.tab, partial(setattr, self, "tab"))
        if self.tab == KEEPSAKES:
            self._shelves.draw(ui, page, crew.career(person.id))
        elif self.tab == RECORD:
            with self._reader.reading(ui.canvas):
                self._draw_record(ui, page)
        else:
            self._recent.draw(ui, page, crew.career(person.id).games)

    def key(self, command: KeyCommand) -> None:
        if command is KeyCommand.BACK:
            self._stack.pop()
        else:
            (self._recent if self.tab == PLAYED else self._slate).list.obey(command)

    def _haul(self) -> list[tuple[Art, str]]:
        crew, id = self._crew, self.person.id
        if self._cups[0] is not crew.amendments:
            self._cups = crew.amendments, self._nights.cups_of(id)
        cups, kept = self._cups[1], len(crew.career(id).keepsakes)
        won = ngettext("{count} game night won", "{count} game nights won", cups)
        held = _("{count} of {all} keepsakes").format(
            count=kept, all=len(achievements.by_keepsake())
        )
        return [
            (cabin.keepsake("trophy", cups > 0), won.format(count=cups)),
            (cabin.keepsake("medal", kept > 0), held),
        ]

    def _draw_portrait(self, canvas: Canvas, rect: FRect) -> None:
        picture, haul = columns(rect, [FILL, 160], 8)
        face = around(picture.center, min(picture.size) - 6)
        canvas.oval_glow(face.move(0, 5), "#000000d0", 9)
        canvas.picture(likeness(self.person), face)
        for (art, text), cell in zip(self._haul(), rows(haul, 2, 6), strict=True):
            thing, words = rows(cell, [FILL, 24])
            canvas.picture(art, thing)
            canvas.text(text, cabin.CHALK, words.center, "centre", words.width)

    def _draw_rank(self, ui: Ui, rect: FRect, game: str) -> None:
        standing = self._crew.standings.of(self.person.id, game)
        spoken = figures.rank_in_words(game, standing)
        control = Control(("rank", game), rect, partial(self._show_record, game), label=spoken)
        hovered = widgets.clickable(ui, control, 10)
        widgets.panel(ui.canvas, rect, lit=hovered or (self.tab, self.game) == (RECORD, game))
        figures.draw_rank(ui.canvas, rect, game, standing)

    def _draw_record(self, ui: Ui, rect: FRect) -> None:
        crew, person, rules = self._crew, self.person, GAMES[self.game]
        standing = crew.standings.of(person.id, self.game)
        upper, tiles = rows(rect, [FILL, 112], 12)
        chart, slate = columns(upper, [FILL, 330], 14)
        inside = cabin.draw_sheet(ui.canvas, chart, _("Rating: {game}").format(game=rules.title))
        draw_chart(ui, inside, crew.standings, self.game, [person])
        if rules.scoring.stars:
            figures.draw_stars(ui, slate, self.game, standing, self._slate.list)
        else:
            self._slate.draw(ui, slate, rivalries(crew, [person], [self.game]))
        figures.draw_tiles(ui.canvas, tiles, standing)

    def _show_record(self, game: str) -> None:
        self.tab, self.game, self._slate.list.hidden = RECORD, game, 0

    def _ask_to_put_ashore(self) -> None:
        title = _("Take {name} off the wall?").format(name=self.person.name)
        text = _("Their games are kept. “Guests”, on the wall, brings them back.")
        # Translators: a button: takes a portrait off the wall.
        self._stack.push(Question(self._stack, title, text, _("Take off"), self._put_ashore))

    def _put_ashore(self) -> None:
        if self._crew.amend(self.person._replace(ashore=True)):
            self._stack.pop()
