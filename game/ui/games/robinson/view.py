"""Swiss Family Robinson in pictures."""

from collections.abc import Iterable

from pygame import FRect

from game.match.moment import Moment
from game.match.setup import Setup
from game.rules.robinson.state import State
from game.ui.games.robinson import (
    backdrop,
    danger,
    hand_marks,
    marks,
    panel,
    pieces,
    pile_browser,
    scenery,
)
from game.ui.games.robinson.camp import CampDraft
from game.ui.games.robinson.layout import RobinsonLayout
from game.ui.games.robinson.spots import PILES
from game.ui.motion.life import Breeze
from game.ui.motion.scene import Scene, Sprite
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

    def paint_panel(self, ui: Ui, rect: FRect, seat: int, view: View[State]) -> None:
        panel.paint(ui.canvas, self.layout, self.setup, view)

    def paint_marks(self, canvas: Canvas, view: View[State]) -> None:
        marks.paint(canvas, self.layout, view)
        danger.paint_ways(canvas, self.layout, view, self.camp)

    def ripples(self, moment: Moment[State], breeze: Breeze) -> Iterable[Sprite]:
        return scenery.ripples(self.layout, breeze)

    def scene(self, moment: Moment[State]) -> Scene:
        colour = self.setup.player(1).colour
        return scenery.scene(self.layout) | pieces.scene(
            self.layout, moment.state, moment.position.phase, self.camp.squares, colour
        )

    def stirred(self, sprite: Sprite, breeze: Breeze) -> Sprite:
        return scenery.stirred(sprite, breeze)

    def paint_hints(self, canvas: Canvas, view: View[State]) -> None:
        if view.phase == "camp":
            hand_marks.paint_bench(canvas, self.layout, view.state, self.camp)
        hand_marks.paint_cards(canvas, self.layout, view)
        marks.paint_hints(canvas, self.layout, view)
        danger.paint_chances(canvas, self.layout, view, self.camp)
        if view.hover in PILES:
            pile_browser.paint(canvas, self.layout, view.state, str(view.hover))

    def piece(self, seat: int) -> Sprite:
        return Sprite(pieces.Family(self.setup.player(seat).colour), (0, 0))
