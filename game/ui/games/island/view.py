"""Treasure Island in pictures."""

from collections.abc import Iterable

from pygame import FRect

from game.match.moment import Moment
from game.rules.island.state import State
from game.ui.games.island import (
    backdrop,
    chest,
    forecast,
    gauges,
    hoards,
    locker,
    marks,
    panel,
    pieces,
    reckoning,
    skirmish,
)
from game.ui.games.island.flags import CrewFlag
from game.ui.games.island.layout import IslandLayout
from game.ui.games.island.map import territory
from game.ui.motion.life import Breeze, wavelets
from game.ui.motion.scene import Scene, Sprite
from game.ui.paint.canvas import Canvas
from game.ui.table.painter import Painter
from game.ui.table.view import View
from game.ui.widgets import Ui


class IslandPainter(Painter[State, IslandLayout]):
    def paint_board(self, canvas: Canvas) -> None:
        backdrop.paint(canvas, self.layout)
        hoards.paint_blank(canvas, self.layout, self.setup)
        locker.paint_blank(canvas, self.layout)

    def paint_panel(self, ui: Ui, rect: FRect, seat: int, view: View[State]) -> None:
        panel.paint(ui.canvas, rect, self.setup, seat, view.state, reckoning.has_begun(view.moment))

    def paint_marks(self, canvas: Canvas, view: View[State]) -> None:
        layout, setup, state = self.layout, self.setup, view.state
        holdings = tuple(
            (setup.player(seat).colour, state.pirate(seat).counters) for seat in state.seats
        )
        territory.paint(canvas, layout.board, layout.squares, layout.water, holdings)
        if view.phase in skirmish.PHASES:  # the lid lies over the rest
            return
        marks.paint(canvas, layout, setup, view)
        gauges.paint(canvas, layout, setup, view)
        hoards.paint(canvas, layout, setup, view, self.acting(view.moment))
        forecast.paint(canvas, layout.forecast, setup, state, self.acting(view.moment))
        locker.paint(canvas, layout, view)

    def ripples(self, moment: Moment[State], breeze: Breeze) -> Iterable[Sprite]:
        return wavelets(self.layout.open_sea, breeze)

    def stirred(self, sprite: Sprite, breeze: Breeze) -> Sprite:
        if not isinstance(sprite.look, CrewFlag):
            return sprite
        return sprite._replace(look=sprite.look.but(sway=breeze.sway(sprite.at, 3.4)))

    def piece(self, seat: int) -> Sprite:
        return Sprite(CrewFlag(self.setup.player(seat).colour), (0, 0))

    def scene(self, moment: Moment[State]) -> Scene:
        layout, setup, state = self.layout, self.setup, moment.state
        if reckoning.has_begun(moment):
            return reckoning.scene(layout, setup, moment)
        sprites = hoards.scene(layout, setup, moment) | locker.scene(layout, state)
        sprites |= pieces.dice(layout, moment) | marks.race_flags(layout, setup, state)
        if moment.position.phase == "cards":
            sprites |= chest.stage(layout, setup, moment)
        return sprites

    def paint_hints(self, canvas: Canvas, view: View[State]) -> None:
        if reckoning.has_begun(view.moment):
            reckoning.paint(canvas, self.layout, self.setup, view.moment)
        elif view.phase in skirmish.PHASES:
            skirmish.paint(canvas, self.layout, self.setup, view.state)
        else:
            hoards.paint_tags(canvas, self.layout, view)

    def acting(self, moment: Moment[State]) -> int | None:
        if moment.position.phase == "start" or reckoning.has_begun(moment):
            return None
        return moment.state.seat
