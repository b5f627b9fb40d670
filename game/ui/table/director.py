"""Keeps the picture, the gestures and the match in step."""

from collections.abc import Hashable
from math import inf
from typing import Any, Protocol

from game.match.match import Match
from game.match.moment import Moment
from game.ui.motion.scene import Scene, Sprite
from game.ui.motion.timeline import Timeline
from game.ui.paint.geometry import Point
from game.ui.table.gestures import Gestures
from game.ui.table.hand_over import HandOver
from game.ui.table.layout import Layout
from game.ui.table.offers import Move
from game.ui.table.table import Table
from game.ui.table.view import View

Carried = tuple[Hashable, Sprite] | None


class Moves(Protocol):
    """What changes the match: a sitting, or for a lesson the match itself."""

    def play(self, *actions: str) -> None: ...

    def resume(self) -> None: ...

    def undo(self) -> None: ...

    def redo(self) -> None: ...


class Director:
    def __init__(self, match: Match, moves: Moves, table: Table[Any], start: Moment[Any]) -> None:
        """What has happened since `start` is played out."""
        self.match, self._moves, self.table = match, moves, table
        self.timeline = Timeline(start, table.painter.scene, table.animate)
        self.gestures = Gestures(table, start)
        self.heralds, self.facing = True, 0
        self.hand_over = HandOver(table)
        self.catch_up()

    @property
    def moving(self) -> bool:
        return self.timeline.moving or self.hand_over.showing

    def arrange(self, layout: Layout) -> None:
        self.table.arrange(layout)
        self.timeline.restage()

    def reword(self) -> None:
        """The layout, the pieces and the offers may all hold words."""
        self.arrange(self.table.layout)
        self.gestures.reword()

    def view(self, pointer: Point | None, switches: frozenset[str]) -> View[Any]:
        if self.timeline.busy:
            return View(self.timeline.shown, switches=switches)
        return self.resting_view(pointer, switches)

    def resting_view(self, pointer: Point | None, switches: frozenset[str]) -> View[Any]:
        """As it is once the picture has caught up with the game."""
        match = self.match
        if match.waiting and not (match.held or match.by_hand(match.position)):
            return View(match.now, switches=switches)
        return self.gestures.view(pointer, switches)

    def resting_scene(self) -> Scene:
        """The scene, with any dragged piece where the pointer has it."""
        carried = self.gestures.carried(self.timeline.scene)
        return self.timeline.scene | dict([carried] if carried else [])

    def play(self, move: Move, dropped: Carried = None) -> None:
        self.hand_over.dismiss()
        if move.actions:
            self._moves.play(*move.actions)
        else:
            self._moves.resume()
        self.catch_up(dropped)

    def catch_up(self, dropped: Carried = None) -> None:
        """Begins to show the steps that the match has gone on by."""
        self.timeline.finish()
        self.timeline.play_to(self.match.now, dropped)
        self.gestures.reset(self.match.now)

    def rush(self) -> None:
        """The same for a run of moves that nobody need follow."""
        self.hand_over.dismiss()
        self.timeline.finish()
        self.timeline.rush_to(self.match.now)
        self.gestures.reset(self.match.now)

    def undo(self) -> None:
        self._moves.undo()
        self.glide()

    def redo(self) -> None:
        self._moves.redo()
        self.glide()

    def glide(self, start: Scene | None = None) -> None:
        """Lets the pieces find their places, after a change that no step describes."""
        self.hand_over.dismiss()
        self.timeline.glide_to(self.match.now, start or self.resting_scene())
        self.gestures.reset(self.match.now)

    def put_back(self) -> None:
        """Ends a press on the table without a move. A piece that is being dragged goes back."""
        carried, held = self.gestures.carried(self.timeline.scene), self.resting_scene()
        self.gestures.let_go()
        if carried:
            self.timeline.glide_to(self.timeline.shown, held)

    def advance(self, seconds: float, rate: float) -> bool:
        """Returns whether more has changed than the poses of the pieces."""
        timeline = self.timeline
        before = timeline.shown, timeline.busy, self.moving
        timeline.pass_time(seconds, rate)
        self.hand_over.advance(seconds * min(rate, 2))
        seat = timeline.shown.position.to_act
        resting = self.heralds and rate != inf and not timeline.busy
        if resting and self.hand_over.follow(seat, seat in self.match.levels):
            timeline.cue("turn")
        return before != (timeline.shown, timeline.busy, self.moving)
