"""Swiss Family Robinson in pictures."""

from pygame import FRect

from game.match.moment import Moment
from game.match.setup import Setup
from game.rules.robinson.state import State
from game.ui.games.robinson import backdrop, marks, panel, pieces, pile_browser, tray
from game.ui.games.robinson.camp import CampDraft
from game.ui.games.robinson.layout import RobinsonLayout
from game.ui.games.robinson.spots import PILES
from game.ui.motion.scene import Scene
from game.ui.paint.canvas import Canvas
from game.ui.table.painter import Painter
from game.ui.table.view import View
from game.ui.widgets import Ui


class RobinsonPainter(Painter[State, RobinsonLayout]):
    def __init__(self, setup: Setup, camp: CampDraft) -> None:
        super().__init__(setup)
        self.camp = camp

    def paint_board(self, canvas: Canvas) -> None:
        backdrop.paint(canvas, self.layout)
        tray.paint_blank(canvas, self.layout)

    def paint_panel(self, ui: Ui, rect: FRect, seat: int, view: View[State]) -> None:
        panel.paint(ui.canvas, rect, self.layout, self.setup.player(seat), view.state, view.hover)

    def paint_marks(self, canvas: Canvas, view: View[State]) -> None:
        tray.paint(canvas, self.layout, view, self.camp)
        marks.paint(canvas, self.layout, view)

    def scene(self, moment: Moment[State]) -> Scene:
        colour = self.setup.player(1).colour
        return pieces.scene(
            self.layout, moment.state, moment.position.phase, self.camp.squares, colour
        )

    def paint_hints(self, canvas: Canvas, view: View[State]) -> None:
        marks.paint_hints(canvas, self.layout, view)
        if view.hover in PILES:
            pile_browser.paint(canvas, self.layout, view.state, str(view.hover))
