"""Capture the Flag in pictures."""

from pygame import FRect

from game.match.moment import Moment
from game.rules.flag.state import State
from game.ui.games.flag import backdrop, marks, panel, pieces
from game.ui.games.flag.layout import FlagLayout
from game.ui.motion.scene import Scene
from game.ui.paint.canvas import Canvas
from game.ui.table.painter import Painter
from game.ui.table.view import View
from game.ui.widgets import Ui


class FlagPainter(Painter[State, FlagLayout]):
    def paint_board(self, canvas: Canvas) -> None:
        backdrop.paint(canvas, self.layout)

    def paint_panel(self, ui: Ui, rect: FRect, seat: int, view: View[State]) -> None:
        panel.paint(ui, rect, self.setup, seat, view, seat == self.acting(view.moment))

    def paint_marks(self, canvas: Canvas, view: View[State]) -> None:
        layout, setup, state = self.layout, self.setup, view.state
        # Chips lie under the marks, so they cannot be in the scene.
        canvas.group(
            ("chips", setup.board, setup.players, state.spaces, tuple(layout.water), layout.frame.facing),
            lambda group: backdrop.paint_chips(group, layout, setup, state),
        )
        marks.paint_last_turn(canvas, layout, setup, view)
        marks.paint_dangers(canvas, layout, view)
        marks.paint_targets(canvas, layout, view)

    def scene(self, moment: Moment[State]) -> Scene:
        return pieces.scene(self.layout, self.setup, moment)

    def paint_hints(self, canvas: Canvas, view: View[State]) -> None:
        marks.paint_hints(canvas, self.layout, view)
