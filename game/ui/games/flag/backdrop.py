"""Paints the water and the stone chips that stand in it."""

from itertools import product
from math import sqrt

from pygame import FRect

from game.core.hexes import each
from game.match.setup import Setup
from game.rules.flag.state import State
from game.ui.games.flag.layout import CHIP_DEPTH, FlagLayout
from game.ui.motion import scene
from game.ui.motion.scene import Look, Sprite
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around, oval
from game.ui.table import woodwork

CUTS = 5
"""How many different chips the texture holds, side by side."""
BANK_WIDTH, BANK_HEIGHT, POND = 200, 220, 900 * 620
"""Each corner's rocks and lilies, and the area of water that they were drawn for."""


class Chip(Look):
    cut: int
    colour: str | None
    """The livery of the seat whose home it is."""

    def paint(self, canvas: Canvas) -> None:
        canvas.texture(
            "flag-chips", FRect(-50 - 100 * self.cut, -50, 100 * CUTS, 100), stretch=True
        )
        if self.colour:
            livery = theme.LIVERIES[self.colour]
            canvas.polygon(oval((0, 0), 42, 30.5), (livery.mid, livery.dark), theme.BRASS, 3.5)
            canvas.polygon(oval((0, 0), 31, 22), ("#f8edd2", "#ead6a8"), theme.BRASS, 1.6)


class Wash(Look):
    """The shadow and the foam round a chip."""

    bounds = (-66, -46, 132, 112)

    def paint(self, canvas: Canvas) -> None:
        canvas.oval_glow(around((2, 13), 96, 72), "#010810d0", 10)
        canvas.line(oval((0, 9), 48.5, 35.5), "#a8ece258", 1.4)


class Sunken(Look):
    """A removed chip, far under the water."""

    def paint(self, canvas: Canvas) -> None:
        canvas.oval_glow(around((0, 8), 68, 48), "#03101c90", 9)
        canvas.line(oval((0, 8), 37, 26), "#5fd3c638", 1.4)


def chip(layout: FlagLayout, setup: Setup, state: State, space: int) -> Sprite:
    owner = state.board.whose_home(space)
    colour = setup.player(owner).colour if owner else None
    look = Chip(space.bit_length() ** 2 // 7 % CUTS, colour)
    return Sprite(look, layout.centres[space], layout.unit, z=-2)


def paint(canvas: Canvas, layout: FlagLayout) -> None:
    woodwork.draw_case(canvas, layout.case)
    canvas.texture("flag-water", layout.water)
    _paint_banks(canvas, layout.water)
    for width, shade in ((7, "#02080e40"), (3, "#02080e70")):
        canvas.rim(layout.water, shade, width)
    canvas.rim(layout.water, theme.BRASS, 1.4)
    woodwork.draw_corners(canvas, layout.case)


def _paint_banks(canvas: Canvas, water: FRect) -> None:
    """The texture holds all four, and each is kept to its corner whatever the water's shape."""
    scale = sqrt(water.width * water.height / POND)
    width, height = BANK_WIDTH * scale, BANK_HEIGHT * scale
    for right, bottom in product((0, 1), repeat=2):
        x, y = water.x + right * (water.width - width), water.y + bottom * (water.height - height)
        with canvas.clipped(FRect(x, y, width, height)):
            whole = FRect(x - right * width, y - bottom * height, 2 * width, 2 * height)
            canvas.texture("flag-banks", whole, stretch=True)


def paint_chips(canvas: Canvas, layout: FlagLayout, setup: Setup, state: State) -> None:
    scene.draw(
        canvas,
        (
            Sprite(Wash() if space & state.spaces else Sunken(), at, layout.unit)
            for space, at in layout.centres.items()
        ),
    )
    scene.draw(canvas, (chip(layout, setup, state, space) for space in each(state.spaces)))
    for home, (right, down) in layout.flags.items():
        if home & state.spaces and down > CHIP_DEPTH / 2:  # the flag needs a stone of its own
            foot, size = layout.near(home, right, down), 0.3 * layout.unit
            scene.draw(canvas, [Sprite(Wash(), foot, size), Sprite(Chip(0, None), foot, size, z=1)])
    for space in each(state.spaces):
        paint_name(canvas, layout, space, "#2b3e47")


def paint_name(canvas: Canvas, layout: FlagLayout, space: int, colour: str) -> None:
    style = theme.NUMBER.sized(max(11.5, 19 * layout.unit)).tinted(colour)
    canvas.text(layout.grid.names[space], style, layout.centres[space], "centre")
