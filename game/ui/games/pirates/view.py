"""Pirates Backgammon in pictures."""

from collections.abc import Iterable

from pygame import FRect

from game.match.moment import Moment
from game.match.setup import Setup
from game.rules.pirates.state import State
from game.ui.games.pirates import backdrop, marks, panel, pieces
from game.ui.games.pirates.helm import Helm
from game.ui.games.pirates.layout import PiratesLayout
from game.ui.motion.life import Breeze, wavelets
from game.ui.motion.scene import AIRBORNE, Scene, Sprite
from game.ui.paint.canvas import Canvas
from game.ui.table.painter import Painter
from game.ui.table.view import View
from game.ui.widgets import Ui

ROCKING, SWIRLING = 1.8, 10
"""Degrees each way, for a ship and for a typhoon."""


class PiratesPainter(Painter[State, PiratesLayout]):
    def __init__(self, setup: Setup, helm: Helm) -> None:
        super().__init__(setup)
        self._helm = helm

    def paint_board(self, canvas: Canvas) -> None:
        backdrop.paint(canvas, self.layout)

    def paint_panel(self, ui: Ui, rect: FRect, seat: int, view: View[State]) -> None:
        panel.paint(ui, rect, self.setup, seat, view, seat == self.acting(view.moment))

    def paint_marks(self, canvas: Canvas, view: View[State]) -> None:
        with canvas.clipped(self.layout.water):
            marks.paint_wake(canvas, self.layout, self.setup, view)
            if view.offers:
                ship = self.scene(view.moment)[pieces.pirate_key(view.state.seat)]
                marks.paint_targets(canvas, self.layout, view, self._helm, ship)

    def ripples(self, moment: Moment[State], breeze: Breeze) -> Iterable[Sprite]:
        return wavelets(self.layout.open_water(), breeze, self.layout.lettering)

    def scene(self, moment: Moment[State]) -> Scene:
        return pieces.scene(self.layout, self.setup, moment)

    def stirred(self, sprite: Sprite, breeze: Breeze) -> Sprite:
        if isinstance(sprite.look, pieces.Storm):
            return sprite._replace(angle=sprite.angle + SWIRLING * breeze.sway(sprite.at, 5))
        afloat = sprite.z < AIRBORNE and not self.layout.bar.collidepoint(sprite.at)
        if isinstance(sprite.look, pieces.Miniature) and afloat:
            return sprite._replace(angle=sprite.angle + ROCKING * breeze.sway(sprite.at, 3.8))
        return sprite

    def paint_hints(self, canvas: Canvas, view: View[State]) -> None:
        marks.paint_hints(canvas, self.layout, self.setup, view, self._helm)

    def acting(self, moment: Moment[State]) -> int | None:
        return moment.state.seat if moment.position.phase in panel.IN_TURN else None

    def piece(self, seat: int) -> Sprite:
        return Sprite(pieces.Flagship(pieces.pirate_art(self.setup, seat)), (0, 0))
