"""Pirates Backgammon in pictures."""

from pygame import FRect

from game.match.moment import Moment
from game.rules.pirates.state import State
from game.ui.games.pirates import backdrop, marks, panel, pieces
from game.ui.games.pirates.layout import PiratesLayout
from game.ui.motion.scene import Scene
from game.ui.paint.canvas import Canvas
from game.ui.table.painter import Painter
from game.ui.table.view import View
from game.ui.widgets import Ui


class PiratesPainter(Painter[State, PiratesLayout]):
    def paint_board(self, canvas: Canvas) -> None:
        backdrop.paint(canvas, self.layout)

    def paint_panel(self, ui: Ui, rect: FRect, seat: int, view: View[State]) -> None:
        panel.paint(ui, rect, self.setup, seat, view, seat == self.acting(view.moment))

    def paint_marks(self, canvas: Canvas, view: View[State]) -> None:
        with canvas.clipped(self.layout.water):
            marks.paint_wake(canvas, self.layout, self.setup, view)
            if view.offers:
                ship = self.scene(view.moment)[pieces.pirate_key(view.state.seat)]
                marks.paint_targets(canvas, self.layout, view, ship)

    def scene(self, moment: Moment[State]) -> Scene:
        return pieces.scene(self.layout, self.setup, moment)

    def paint_hints(self, canvas: Canvas, view: View[State]) -> None:
        marks.paint_hints(canvas, self.layout, view)

    def acting(self, moment: Moment[State]) -> int | None:
        return moment.state.seat if moment.position.phase in panel.IN_TURN else None
