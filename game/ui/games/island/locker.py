"""Davy Jones' Locker, with its cannons."""

from game.core.language import _
from game.rules.island.state import State
from game.ui.games.island.layout import IslandLayout
from game.ui.games.island.pieces import icon
from game.ui.games.island.spots import LOCKER
from game.ui.motion.scene import Look, Scene, Sprite
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around
from game.ui.table.view import View


class Battery(Look):
    """The Locker's cannons of one colour."""

    cannon: str
    count: int

    def paint(self, canvas: Canvas) -> None:
        canvas.picture(icon(self.cannon), around((-3, -2), 88), keyline=2)
        if self.count:
            canvas.disc((26, 24), 23, theme.WELL, theme.KEYLINE, 3)
            canvas.text(str(self.count), theme.NUMBER.sized(38), (26, 24), "centre", 40)


def paint_blank(canvas: Canvas, layout: IslandLayout) -> None:
    locker, title = layout.locker, layout.locker_title
    canvas.texture("locker", locker, 10)
    canvas.box(locker, None, 10, theme.BRASS, 1.5)
    style = theme.HEADING.sized(title.height * 0.4 + 7).tinted(theme.ACCENT)
    canvas.text(_("Davy Jones’ Locker"), style, title.center, "centre", title.width, "#000000")
    for well in (*layout.cannons.values(), layout.trays[LOCKER].lining):
        canvas.box(well, "#06120fc8", 7)


def scene(layout: IslandLayout, state: State) -> Scene:
    return {
        cannon: Sprite(
            Battery(cannon, count := state.in_locker(cannon)),
            well.center,
            min(well.size) / 100,
            alpha=1 if count else 0.22,
        )
        for cannon, well in layout.cannons.items()
    }


def paint(canvas: Canvas, layout: IslandLayout, view: View[State]) -> None:
    for cannon, well in layout.cannons.items():
        if cannon in view.sources:
            picked = view.picked == cannon
            canvas.glow(well, "#ffffff" if picked else "#ffd45ec0", 6, 7)
            canvas.box(well, theme.GOLD, 7, "#ffffff" if picked else theme.INK, 3 if picked else 1)
