"""Sends things as codes and pictures, and opens the codes that come in. It is imported on use."""

from functools import partial
from pathlib import Path
from typing import Any, Protocol

from game.core.language import _
from game.core.machine import Position
from game.match.match import Match
from game.match.puzzle import Puzzle
from game.play.host import Host
from game.play.sitting import Sitting
from game.play.workshop import Workshop
from game.storage import codes, record, writer
from game.storage.files import GameBoard
from game.storage.home import portable_name, unused
from game.storage.label import SaveLabel
from game.storage.savefile import SaveFile
from game.ui.games import table_of
from game.ui.screens.dialogs import Message
from game.ui.screens.playing.puzzle import PuzzleScreen, PuzzleWays
from game.ui.screens.playing.services import TableServices
from game.ui.screens.sharing import Parcel, ShareCard
from game.ui.system import clipboard
from game.ui.table import souvenir
from game.ui.widgets.controls import Action


class PostRoutes(Protocol):
    def show_shelf(self) -> None: ...

    def depart(self, action: Action) -> None: ...

    def resume(self, save: SaveFile) -> None: ...

    def open_start(self, start: Position[Any] | GameBoard) -> None: ...


class Post:
    def __init__(self, services: TableServices, routes: PostRoutes, host: Host) -> None:
        self._services, self._stack, self._routes, self._host = (
            services,
            services.stack,
            routes,
            host,
        )

    def receive(self, typing: bool) -> bool:
        """Opens what is on the clipboard. While `typing`, what is no code is left for the field."""
        try:
            thing = codes.unpack(clipboard.paste())
        except codes.BadCode as error:
            if typing and isinstance(error, codes.NoCode):
                return False
            title = (
                _("There is no code to paste")
                if isinstance(error, codes.NoCode)
                else _("That code cannot be opened")
            )
            self._stack.push(Message(self._stack, title, str(error)))
            return True
        if isinstance(thing, record.Loaded):
            self._routes.depart(partial(self._routes.resume, self._host.library.take_in(thing)))
        elif isinstance(thing, Puzzle):
            self._routes.depart(partial(self._solve, thing))
        else:
            if isinstance(thing, GameBoard):
                Workshop(self._host.home).take_in(thing)
            self._routes.open_start(thing)
        return True

    def _solve(self, puzzle: Puzzle) -> None:
        self._host.solo.refresh()
        shelf = self._routes.show_shelf
        ways = PuzzleWays(shelf, shelf, _("Back to the shelf"))
        self._stack.open(PuzzleScreen(self._services, self._host.solo.solve_sent(puzzle), ways))

    def send_game(self, sitting: Sitting) -> None:
        match, label = sitting.match, sitting.keeper.save.label
        parcels = [
            Parcel("game", _("The whole game"), record.Loaded(match, label, None)),
            Parcel("position", _("This position"), match.position),
            Parcel("board", _("The board"), GameBoard(match.setup.rules, match.setup.board)),
        ]
        picture = partial(self._save_picture, match, label) if match.position.over else None
        self._stack.push(ShareCard(self._stack, self._services.speech, parcels, picture))

    def _save_picture(self, match: Match, label: SaveLabel) -> Path:
        rules, date = match.setup.rules, str(label.played.date())
        name = portable_name(f"Sandbar {date} {label.title or rules.title}")
        path = unused(self._host.home.exports / f"{name}.png")
        writer.write(path, souvenir.png_of(table_of(rules.name), match, date))
        return path
