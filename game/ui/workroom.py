"""Leads through the workshop. It is imported on first use."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, Protocol

from game.core.language import Phrase
from game.core.levels import LEVELS
from game.core.machine import Position
from game.core.rulebook import Rulebook
from game.match.match import Match
from game.match.setup import Setup, new_seed
from game.play.host import Host
from game.play.workbench import Workbench
from game.play.workshop import FRESH, Specimen, Workshop
from game.rules import GAMES
from game.storage import files
from game.storage.files import GameBoard
from game.ui.editor.plan import seated
from game.ui.games import editor_of, has_editor
from game.ui.screens.playing.play import TableRoutes
from game.ui.screens.playing.services import TableServices
from game.ui.screens.workshop.editor import EditorScreen, WayBack
from game.ui.screens.workshop.gallery import Gallery
from game.ui.screens.workshop.trying import TryRoutes
from game.ui.widgets.controls import Action
from game.workshop.sketch import Sketch

LAST_GAME = "workshop game"
RIVAL = LEVELS[3]


class HouseRoutes(TableRoutes, Protocol):
    def show_shelf(self) -> None: ...

    def depart(self, action: Action) -> None: ...

    def start_from(self, start: Position[Any] | GameBoard) -> None: ...

    def paste(self) -> bool: ...


class WorkshopNavigator:
    def __init__(self, services: TableServices, outer: HouseRoutes, host: Host) -> None:
        self._services, self._outer, self._host = services, outer, host
        self._stack, self.show_shelf, self.paste = services.stack, outer.show_shelf, outer.paste
        self._workshop = Workshop(host.home)

    def show_gallery(self, rules: Rulebook[Any] | None = None) -> None:
        """Without a game, that which was last worked on."""
        games, last = [*filter(has_editor, GAMES)], self._host.settings.get(LAST_GAME, "")
        shown = rules or GAMES[last if last in games else games[0]]
        self._outer.depart(
            lambda: self._stack.open(Gallery(self._stack, self, self._workshop, shown))
        )

    def edit(self, specimen: Specimen, way: WayBack | None = None) -> None:
        """By default the way back is to the gallery."""
        back = way or WayBack(Phrase("Workshop"), lambda bench: self.show_gallery(bench.rules))
        work = specimen.sketch
        if isinstance(work.subject, Position):
            rested = editor_of(work.rules.name).at_rest(work.subject)
            specimen = specimen._replace(sketch=work._replace(subject=rested))
        bench = self._workshop.bench(specimen)
        self._host.settings.set(LAST_GAME, work.rules.name)
        self._outer.depart(
            lambda: self._stack.open(EditorScreen(self._services, self, bench, back))
        )

    def edit_file(self, path: Path) -> None:
        specimen = self._workshop.from_file(path)
        if has_editor(specimen.sketch.rules.name):
            self.edit(specimen)
        else:
            self._outer.start_from(files.read_start(path))

    def edit_start(self, start: Position[Any] | GameBoard) -> None:
        self.edit(self._specimen_of(start))

    def edit_from_set_up(self, start: Position[Any] | GameBoard) -> None:
        way = WayBack(Phrase("Back", "leave a screen"), partial(self._back_to_set_up, start))
        self.edit(self._specimen_of(start), way)

    def _specimen_of(self, start: Position[Any] | GameBoard) -> Specimen:
        if isinstance(start, GameBoard):
            return self._workshop.specimen(*start)
        return Specimen(FRESH, Sketch(start.rules, start, "", ()))

    def set_up_position(self, sketch: Sketch) -> None:
        self.edit_start(sketch.opening())

    def play_from(self, sketch: Sketch) -> None:
        self._outer.start_from(sketch.opening())

    def _back_to_set_up(self, before: Position[Any] | GameBoard, bench: Workbench) -> None:
        """With the work as it now stands, if it is new and can be played."""
        work = bench.sketch
        if work.complaints or not (bench.is_draft or bench.is_saved):
            self._outer.start_from(before)
        else:
            board = GameBoard(work.rules, work.board)
            self._outer.start_from(work.opening() if work.is_position else board)

    def try_out(self, editor: EditorScreen, hint: bool = False) -> None:
        """A board is played against computers. For a hint, every seat is the player's."""
        work = editor.sketch
        if work.is_position:
            setup = Setup.at(work.opening(), new_seed())
            setup = replace(setup, players=seated(len(setup.players)))
        else:
            players = seated(work.board.seats[0])
            setup = Setup(work.rules, work.board, players).against(
                players[0], [RIVAL] * len(players[1:])
            )
        TryRoutes(self._services, self._outer, self._host, editor).begin(Match(setup), hint)
