"""Treasure Island in pictures."""

from pygame import FRect

from game.match.moment import Moment
from game.rules.island.state import State
from game.ui.games.island import (
    backdrop,
    ledger,
    locker,
    marks,
    panel,
    pieces,
    reckoning,
    skirmish,
    treasure_board,
)
from game.ui.games.island.layout import IslandLayout
from game.ui.games.island.map import territory
from game.ui.motion.scene import Scene
from game.ui.paint.canvas import Canvas
from game.ui.table.painter import Painter
from game.ui.table.view import View
from game.ui.widgets import Ui


class IslandPainter(Painter[State, IslandLayout]):
    def paint_board(self, canvas: Canvas) -> None:
        backdrop.paint(canvas, self.layout)
        ledger.paint_blank(canvas, self.layout, self.setup)
        locker.paint_blank(canvas, self.layout, len(self.setup.players))
        treasure_board.paint_blank(canvas, self.layout)

    def paint_panel(self, ui: Ui, rect: FRect, seat: int, view: View[State]) -> None:
        panel.paint(ui.canvas, rect, self.setup, seat, view.state, reckoning.has_begun(view.moment))

    def paint_marks(self, canvas: Canvas, view: View[State]) -> None:
        layout, setup, state = self.layout, self.setup, view.state
        holdings = tuple(
            (setup.player(seat).colour, state.pirate(seat).counters) for seat in state.seats
        )
        territory.paint(canvas, layout.board, layout.squares, layout.water, holdings)
        marks.paint(canvas, layout, setup, view)
        ledger.paint(canvas, layout, setup, view, self.acting(view.moment))
        locker.paint(canvas, layout, view)
        treasure_board.paint(canvas, layout, setup, view)

    def scene(self, moment: Moment[State]) -> Scene:
        sprites = pieces.scene(self.layout, moment)
        if reckoning.on_show(moment):
            sprites |= reckoning.captains(self.layout, self.setup, moment.state)
        return sprites

    def paint_hints(self, canvas: Canvas, view: View[State]) -> None:
        if view.phase in ("start", "skirmish"):
            skirmish.paint(canvas, self.layout, self.setup, view.state)
        elif reckoning.on_show(view.moment):
            reckoning.paint(canvas, self.layout, self.setup, view.state)
        elif view.phase == "cards":
            canvas.box(self.layout.water, "#04101a90")

    def acting(self, moment: Moment[State]) -> int | None:
        if moment.position.phase == "start" or reckoning.has_begun(moment):
            return None
        return moment.state.seat
