"""The chart in an editor."""

from pygame import FRect

from game.core.boards import translated
from game.core.language import Phrase, _
from game.core.machine import Position
from game.match.setup import COLOURS
from game.rules.pirates.state import MAN_O_WAR, MERCHANT, SAND_BAR, TYPHOON, State
from game.ui.editor.plan import TablePlan, described, seat_name
from game.ui.games.pirates import PiratesTable
from game.ui.games.pirates.layout import PiratesLayout
from game.ui.motion.looks import emblem
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around
from game.ui.widgets.layout import columns, rows

SHIPS = {
    # Translators: a merchant ship. This and the next two label tools: at most 14 letters.
    MERCHANT: Phrase("Merchant"),
    MAN_O_WAR: Phrase("Man-o’-war"),
    TYPHOON: Phrase("Typhoon"),
}


class PointsPlan(TablePlan):
    """Its places are the points' numbers, with 0 for the bar."""

    def __init__(self, position: Position[State], rect: FRect) -> None:
        super().__init__(PiratesTable, position, rect)
        assert isinstance(self.table.game_layout, PiratesLayout)
        self.layout, self.state = self.table.game_layout, position.state
        points = range(1, self.state.board.last + 1)
        self.places = {str(point): self.layout.columns[point] for point in points} | {
            str(SAND_BAR): self.layout.bar
        }

    def describe(self, place: str) -> str:
        state, point = self.state, int(place)
        ships = (SHIPS[ship.kind] for ship in state.ships if ship.point == point)
        name = _("Point {point}").format(point=point) if point else translated(state.board.bar)
        return described(name, *map(seat_name, state.seats_on(point)), *ships)


class ShipsPlan(PointsPlan):
    """With each seat's banked gold on the open water, since an editor has no panels."""

    def paint_pieces(self, canvas: Canvas) -> None:
        unit, pirates = self.layout.unit, self.state.pirates
        row = around(self.layout.far_middle, 55 * unit * len(pirates), 58 * unit)
        plates = columns(row, len(pirates), 4 * unit)
        for pirate, colour, plate in zip(pirates, COLOURS, plates, strict=False):
            _paint_chest(canvas, plate, colour, pirate.chest)
        super().paint_pieces(canvas)


def _paint_chest(canvas: Canvas, plate: FRect, colour: str, gold: int) -> None:
    livery, (top, bottom) = theme.LIVERIES[colour], rows(plate.inflate(-4, -4), 2)
    owner, chest = columns(top, 2)
    canvas.box(plate, theme.WELL, 6, livery.light, 1.5)
    canvas.disc(owner.center, owner.width * 0.44, livery.mid, theme.KEYLINE)
    canvas.picture(emblem(colour), around(owner.center, owner.width * 0.6))
    canvas.picture(Art("common/chest"), chest)
    figure = theme.NUMBER.sized(bottom.height).tinted(theme.ACCENT)
    canvas.text(str(gold), figure, bottom.center, "centre", bottom.width)


class SeasPlan(PointsPlan):
    """Each sea is one place, under the number of its first point."""

    rounding = 0.04

    def __init__(self, position: Position[State], rect: FRect) -> None:
        super().__init__(position, rect)
        points = self.layout.columns
        self._seas = {str(sea.points[0]): sea for sea in self.state.board.seas}
        self.places = {
            name: points[sea.points[0]].union(points[sea.points[-1]])
            for name, sea in self._seas.items()
        } | {str(SAND_BAR): self.layout.bar}

    def describe(self, place: str) -> str:
        if not (sea := self._seas.get(place)):
            return translated(self.state.board.bar)
        words = _("{sea}: points {first} to {last}")
        return words.format(sea=translated(sea.name), first=sea.points[0], last=sea.points[-1])
