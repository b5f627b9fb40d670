"""Capture the Flag in pictures."""

from collections.abc import Iterable
from itertools import islice

from pygame import FRect

from game.core.hexes import each
from game.match.moment import Moment
from game.rules.flag.state import State
from game.ui.games.flag import backdrop, marks, panel, pieces
from game.ui.games.flag.layout import FlagLayout
from game.ui.motion.life import Breeze, wavelets
from game.ui.motion.scene import Scene, Sprite
from game.ui.paint.canvas import Canvas
from game.ui.table.painter import Painter
from game.ui.table.view import View
from game.ui.widgets import Ui

GAPS_THAT_RIPPLE = 3


class FlagPainter(Painter[State, FlagLayout]):
    def paint_board(self, canvas: Canvas) -> None:
        backdrop.paint(canvas, self.layout)

    def paint_panel(self, ui: Ui, rect: FRect, seat: int, view: View[State]) -> None:
        panel.paint(ui, rect, self.setup, seat, view, seat == self.acting(view.moment))

    def paint_marks(self, canvas: Canvas, view: View[State]) -> None:
        layout, setup, state = self.layout, self.setup, view.state
        # Chips lie under the marks, so they cannot be in the scene.
        canvas.group(
            (
                "chips",
                setup.board,
                setup.players,
                state.spaces,
                tuple(layout.water),
                layout.frame.facing,
            ),
            lambda group: backdrop.paint_chips(group, layout, setup, state),
        )
        marks.paint_last_turn(canvas, layout, setup, view)
        marks.paint_dangers(canvas, layout, view)
        marks.paint_targets(canvas, layout, view)
        marks.paint_reach(canvas, layout, setup, view)

    def ripples(self, moment: Moment[State], breeze: Breeze) -> Iterable[Sprite]:
        layout = self.layout
        gaps = each(layout.grid.whole & ~moment.state.spaces)
        in_gaps = (layout.near(space, 0, 8) for space in islice(gaps, GAPS_THAT_RIPPLE))
        return wavelets([*layout.open_water, *in_gaps], breeze, 1.3 * layout.unit)

    def scene(self, moment: Moment[State]) -> Scene:
        return pieces.scene(self.layout, self.setup, moment)

    def stirred(self, sprite: Sprite, breeze: Breeze) -> Sprite:
        if not isinstance(sprite.look, pieces.Flag):
            return sprite
        # The pole is the picture's axis, so it stays put while the cloth swings round it.
        swing = breeze.sway(sprite.at, 2.6)
        return sprite._replace(squeeze=1 - 0.16 * abs(swing), angle=sprite.angle + 1.5 * swing)

    def paint_hints(self, canvas: Canvas, view: View[State]) -> None:
        marks.paint_hints(canvas, self.layout, self.setup, view)

    def piece(self, seat: int) -> Sprite:
        return Sprite(pieces.FlagBearer(self.setup.player(seat).colour), (0, 0))
