"""Begins and reopens games, with the player's files and the computer players behind them.

What only a game needs is imported on use, so that the shelf does not wait for it.
"""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from game.core.machine import Position
from game.core.rulebook import Board, Rulebook
from game.match.match import Match
from game.match.moment import Moment
from game.match.setup import new_seed
from game.play.crew import Crew, Earned
from game.play.draft import Draft
from game.play.nights import Nights
from game.progress.facts import GameFacts
from game.storage.files import GameBoard
from game.storage.home import Home
from game.storage.library import Library
from game.storage.logbook import Logbook
from game.storage.savefile import SaveFile, Unkept
from game.storage.settings import Settings

if TYPE_CHECKING:
    from game.bots.worker import Worker
    from game.play.review import Review
    from game.play.sitting import Sitting
    from game.play.solo import Solo


class Host:
    def __init__(self, home: Home, worker: Worker | None = None) -> None:
        self.home, self._worker = home, worker
        self.settings, self.library, self.logbook = Settings(home), Library(home), Logbook(home)
        self.crew = Crew(home, self.logbook)
        self.nights = Nights(home, self.settings, self.crew, self.library)

    @property
    def worker(self) -> Worker:
        from game.bots.worker import Worker

        self._worker = self._worker or Worker()
        return self._worker

    @cached_property
    def solo(self) -> Solo:
        from game.play.solo import Solo

        return Solo(self.home, self.settings, self.logbook, self.library, self.crew, self.worker)

    def draft(self, rules: Rulebook[Any]) -> Draft:
        self.crew.try_to_refresh()
        return Draft(rules, self.settings, self.home, self.crew)

    def draft_from(self, start: Position[Any] | GameBoard) -> Draft:
        draft = self.draft(start.rules)
        if isinstance(start, GameBoard):
            draft.offer_board(start.board)
        else:
            draft.start_at(start)
        return draft

    def begin(self, match: Match) -> Sitting:
        return self.resume(SaveFile(self.home, match))

    def resume(self, save: SaveFile) -> Sitting:
        from game.play.sitting import Sitting

        return Sitting(save, self.home, self.settings, self.logbook, self.worker)

    def try_out(self, match: Match) -> Sitting:
        return self.resume(Unkept(self.home, match))

    def rematch(self, match: Match, board: Board | None = None) -> Sitting:
        """With the same players, and unless another is given, on the same board."""
        setup = (
            replace(match.setup, board=board, start=None, head_starts={}) if board else match.setup
        )
        return self.begin(Match(replace(setup, seed=new_seed())))

    def play_on(self, sitting: Sitting, moment: Moment[Any]) -> Sitting:
        """In a copy, from an earlier moment."""
        label = sitting.keeper.label_to_play_on()
        return self.resume(SaveFile(self.home, sitting.match.branch(moment), label))

    def finished(self, game: GameFacts) -> SaveFile | None:
        """The save of a game in the logbook, unless it has been deleted."""
        copies = self.library.copies_of(game.id, game.started)
        return next((each for each in copies if each.match.position.over), None)

    def earned(self, sitting: Sitting) -> list[Earned] | None:
        """What a finished game has put on the wall. None until its result has been entered."""
        if self.home.writer.busy:
            return None
        counts = not sitting.keeper.counted_before and self.crew.try_to_refresh()
        return self.crew.earned_in(sitting.keeper.save.label.id) if counts else []

    def review(self, match: Match) -> Review:
        from game.play.review import Review

        return Review(match, self.worker, self.solo.keep_mistake)

    def close(self) -> None:
        if self._worker:
            self._worker.close()
        self.home.writer.wait()
        self.home.sweep()
