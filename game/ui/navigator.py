"""Makes each screen, hands it what it uses, and leads from one to the next.

The larger screens are imported as they are first opened, so that the shelf waits for none.
"""

from __future__ import annotations

from datetime import date
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.core.document import FileError
from game.core.language import Phrase, _
from game.core.levels import STOWAWAY
from game.core.machine import Position
from game.core.rulebook import Board, Rulebook
from game.match.match import Match
from game.match.moment import Moment
from game.match.setup import DAY, STOP
from game.play.crew import Earned
from game.play.draft import Draft
from game.play.host import Host
from game.play.night_plan import NightPlan
from game.progress.facts import GameFacts
from game.progress.night import GameNight
from game.storage.savefile import SaveFile
from game.ui.app import App
from game.ui.games import has_editor
from game.ui.screens.dialogs import Message, Question
from game.ui.screens.playing.services import TableServices
from game.ui.screens.shelf.shelf import Shelf
from game.ui.widgets.controls import Action

if TYPE_CHECKING:
    from game.play.review import Review
    from game.play.sitting import Sitting
    from game.storage.files import GameBoard
    from game.ui.chart_room import SoloNavigator
    from game.ui.post import Post
    from game.ui.screens.playing.result import Occasion
    from game.ui.workroom import WorkshopNavigator


class Navigator:
    """Each screen declares the few of these methods that it calls, as a protocol."""

    def __init__(self, app: App, host: Host) -> None:
        self.app, self._stack, self.host = app, app.stack, host
        self._quit_question: Question | None = None
        self.services = TableServices(
            app.stack,
            app.controls,
            app.plain_canvas,
            app.fade,
            host.settings,
            app.speaker,
            app.speech,
            self.show_rules,
            self.show_settings,
            self.show_keys,
            host.crew.is_guest,
        )
        app.on_drop, app.on_keys, app.on_quit = self.open_file, self.show_keys, self.ask_to_quit
        app.on_paste = self.paste

    # From the shelf

    def show_shelf(self, bare: bool = False) -> None:
        """A `bare` one does not look in the library for a game to continue."""
        self._stack.open(
            Shelf(self, None if bare else self.host.library, self.host.settings, self.host.crew)
        )

    @cached_property
    def chart_room(self) -> SoloNavigator:
        from game.ui.chart_room import SoloNavigator

        return SoloNavigator(self.services, self, self.host.solo)

    def show_voyage(self) -> None:
        self.chart_room.show_voyage()

    def show_puzzles(self) -> None:
        self.chart_room.show_puzzles()

    def show_day(self) -> None:
        self.chart_room.show_day()

    @cached_property
    def workroom(self) -> WorkshopNavigator:
        from game.ui.workroom import WorkshopNavigator

        return WorkshopNavigator(self.services, self, self.host)

    def show_workshop(self) -> None:
        self.workroom.show_gallery()

    def edit_from_set_up(self, start: Position[Any] | GameBoard) -> None:
        self.workroom.edit_from_set_up(start)

    def show_library(self) -> None:
        from game.ui.screens.shelf.library import LibraryScreen

        self._stack.open(LibraryScreen(self._stack, self, self.host.library, self.app.notices))

    def show_wall(self) -> None:
        from game.ui.screens.crew.wall import Wall

        host = self.host
        if self._has_crew():
            self.depart(
                lambda: self._stack.open(
                    Wall(self._stack, self, self.app.speech, host.crew, host.nights)
                )
            )

    def show_night(self, night: GameNight | None = None) -> None:
        """One that is past; or else that which is under way, or the plan for one."""
        from game.ui.screens.night.plan import PlanScreen
        from game.ui.screens.night.score import ScoreScreen

        stack, nights = self._stack, self.host.nights
        if not self._has_crew():
            return
        if shown := night or nights.current():
            self.depart(lambda: stack.open(ScoreScreen(self.services, self, nights, shown)))
        else:
            stack.open(PlanScreen(stack, self, self.app.speech, self.host.crew, nights.plan()))

    def begin_night(self, plan: NightPlan) -> None:
        if self.host.nights.begin(plan):
            self.show_night()

    def _has_crew(self) -> bool:
        try:
            self.host.crew.refresh()
        except FileError as error:
            self.tell(_("The logbook cannot be opened"), str(error))
            return False
        return True

    # From the wall

    def replay(self, game: GameFacts) -> None:
        from game.ui.screens.playing.replay import ReplayScreen

        if not (save := self.host.finished(game)):
            text = _("This game is no longer among the saved games. Its result still counts.")
            self.tell(_("There is no replay"), text)
            return
        play_on = partial(self.play_on, self.host.resume(save))
        self._stack.push(ReplayScreen(self.services, save.match, None, play_on))

    def show_transfer(self) -> None:
        from game.ui.screens.crew.transfer import TransferCard

        self._stack.push(TransferCard(self._stack, self.host.home, self._import))

    def _import(self, path: Path) -> None:
        from game.storage import archive
        from game.ui.screens.crew.transfer import Progress, arrived

        def done() -> None:
            self.show_wall()
            self.tell(_("Imported"), arrived(job.arrivals, self.host.crew.aboard))

        job = archive.Import(self.host.home, self.host.settings, path)
        self._stack.push(Progress(self._stack, _("Importing…"), job.run(), done))

    def _offer_import(self, path: Path) -> None:
        def away_from_the_table() -> None:
            self.show_shelf()  # since the import may bring that game's save forward
            self._import(path)

        text = _("The people, games and boards in “{name}” will be added to those here.")
        take = partial(self.depart, away_from_the_table)
        title, text = _("Import this file?"), text.format(name=path.name)
        self._stack.push(Question(self._stack, title, text, _("Import"), take, harmless=True))

    # To a game

    def choose(self, rules: Rulebook[Any]) -> None:
        """The first time, the lesson is offered."""
        self._set_up(self.host.draft(rules))
        if self.host.settings.get(_lesson_offered(rules.name), False):
            return
        self.note_lesson(rules.name)
        text = _("A lesson of about three minutes shows you {game}, move by move.")
        question = Question(
            self._stack,
            _("New to this game?"),
            text.format(game=rules.title),
            _("Teach me"),
            partial(self.learn, rules),
            harmless=True,
            no=_("No, thanks"),
        )
        self._stack.push(question)

    def learn(self, rules: Rulebook[Any]) -> None:
        from game.ui.screens.playing.lesson import LessonScreen, LessonWays

        def passed() -> None:
            self.chart_room.credit_lesson(rules.name)

        self.note_lesson(rules.name)
        finish = partial(self._after_lesson, rules)
        ways = LessonWays(self.show_shelf, passed, Phrase("Play the game"), finish)
        self._stack.open(LessonScreen(self.services, rules.name, ways))

    def note_lesson(self, game: str) -> None:
        """It has been offered or taken, so it is not offered again."""
        self.host.settings.set(_lesson_offered(game), True)

    def open_file(self, path: Path) -> None:
        """Opens a saved game, or the set-up for a board or a position; or says why not."""
        from game.storage import archive, files

        try:
            if archive.is_archive(path):
                self._offer_import(path)
            elif files.is_save(path):
                self._open_save(*self.host.library.open(path))
            elif self._stack.screens[0].edits:
                self.workroom.edit_file(path)
            else:
                self.start_from(files.read_start(path))
        except FileError as error:
            self.tell(_("That file cannot be opened"), str(error))

    def open_start(self, start: Position[Any] | GameBoard) -> None:
        editing = self._stack.screens[0].edits and has_editor(start.rules.name)
        (self.workroom.edit_start if editing else self.start_from)(start)

    def start_from(self, start: Position[Any] | GameBoard) -> None:
        self.depart(partial(self._set_up, self.host.draft_from(start)))

    # Over any screen

    @cached_property
    def post(self) -> Post:
        from game.ui.post import Post

        return Post(self.services, self, self.host)

    def paste(self, typing: bool = False) -> bool:
        return self.post.receive(typing)

    def share(self, sitting: Sitting) -> None:
        self.post.send_game(sitting)

    def tell(self, title: str, text: str) -> None:
        self._stack.push(Message(self._stack, title, text))

    def show_settings(self) -> None:
        from game.ui.screens.settings.settings import SettingsCard

        app = self.app
        self._stack.push(SettingsCard(app.stack, app.settings, app.window, app.speaker, app.speech))

    def show_keys(self) -> None:
        from game.ui.screens.settings.keys import KeysCard

        if not isinstance(self._stack.top, KeysCard):
            self._stack.push(KeysCard(self._stack))

    def show_credits(self) -> None:
        from game.ui.screens.books.book import Credits

        self._stack.push(Credits(self._stack, self.app.speech))

    def show_rules(self, rules: Rulebook[Any], phase: str = "") -> None:
        from game.ui.screens.books.book import RuleBook

        self._stack.push(RuleBook(self._stack, self.app.speech, rules, phase))

    # To and from a table

    def begin(self, match: Match) -> None:
        self.sit(self.host.begin(match))

    def resume(self, save: SaveFile) -> None:
        self.sit(self.host.resume(save))

    def earned(self, sitting: Sitting) -> list[Earned] | None:
        return self.host.earned(sitting)

    def occasion(self, sitting: Sitting) -> Occasion | None:
        from game.ui.screens.playing.result import Occasion

        setup = sitting.match.setup
        if self.host.nights.includes(sitting.keeper.save.label.id):
            return Occasion("night", _("Tonight’s score"), _("On with the night"), self.show_night)
        if setup.errand and setup.errand.kind == DAY:
            day = date.fromisoformat(setup.errand.name)
            show = partial(self.chart_room.back_to_day, day, setup.player(1))
            return Occasion("day", _("Back to the day"), _("Back to the day"), show)
        return None

    def rematch(self, match: Match, board: Board | None = None) -> None:
        self.depart(lambda: self.sit(self.host.rematch(match, board)))

    def play_on(self, sitting: Sitting, moment: Moment[Any]) -> None:
        self.depart(lambda: self.sit(self.host.play_on(sitting, moment)))

    def review(self, match: Match) -> Review:
        return self.host.review(match)

    def leave_table(self) -> None:
        self.depart(self.show_shelf)

    def ask_to_quit(self) -> None:
        """Closing the window a second time is taken for the answer."""
        stack, quit = self._stack, self.app.quit
        if stack.top is self._quit_question or stack.screens[0].secure():
            quit()
            return
        text = str(stack.screens[0].unsaved)
        self._quit_question = Question(stack, _("Close Sandbar?"), text, _("Close"), quit)
        stack.push(self._quit_question)

    def depart(self, action: Action) -> None:
        """A game stays in the library, so it asks only if that could not be saved."""
        if (screen := self._stack.screens[0]).secure():
            action()
        else:
            title, text = str(screen.leaving), str(screen.unsaved)
            self._stack.push(Question(self._stack, title, text, _("Leave"), action))

    def sit(self, sitting: Sitting) -> None:
        from game.ui.screens.playing.play import PlayScreen

        if (errand := sitting.match.setup.errand) and errand.kind == STOP:
            self._stack.open(self.chart_room.stop_screen(sitting, errand))
        else:
            self._stack.open(PlayScreen(self.services, self, sitting))

    def _set_up(self, draft: Draft) -> None:
        from game.ui.screens.shelf.setup import SetupScreen

        self._stack.open(SetupScreen(self._stack, self, self.app.controls, draft))

    def _after_lesson(self, rules: Rulebook[Any]) -> None:
        draft = self.host.draft(rules)
        draft.suggest_rivals(STOWAWAY)
        self._set_up(draft)

    def _open_save(self, save: SaveFile, fault: FileError | None) -> None:
        play = partial(self.depart, partial(self.resume, save))
        if not fault:
            play()
            return
        title = _("This game is damaged")
        text = _(
            "{problem}\nYou can play on from just before that, in a copy. "
            "The file is left as it is."
        ).format(problem=fault)
        self._stack.push(Question(self._stack, title, text, _("Play on"), play, harmless=True))


def _lesson_offered(game: str) -> str:
    return f"{game}.lesson offered"
