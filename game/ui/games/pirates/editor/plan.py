"""The chart in an editor."""

from pygame import FRect

from game.core.language import Phrase, _
from game.core.machine import Position
from game.rules.pirates.state import MAN_O_WAR, MERCHANT, SAND_BAR, TYPHOON, State
from game.ui.editor.plan import TablePlan, described, seat_name
from game.ui.games.pirates import PiratesTable
from game.ui.games.pirates.layout import PiratesLayout

SHIPS = {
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
        name = _("Point {point}").format(point=point) if point else state.board.bar
        return described(name, *map(seat_name, state.seats_on(point)), *ships)


class SeasPlan(PointsPlan):
    """Each sea is one place, under the number of its first point."""

    rounding = 0.04

    def __init__(self, position: Position[State], rect: FRect) -> None:
        super().__init__(position, rect)
        columns = self.layout.columns
        self._seas = {str(sea.points[0]): sea for sea in self.state.board.seas}
        self.places = {
            name: columns[sea.points[0]].union(columns[sea.points[-1]])
            for name, sea in self._seas.items()
        } | {str(SAND_BAR): self.layout.bar}

    def describe(self, place: str) -> str:
        if not (sea := self._seas.get(place)):
            return self.state.board.bar
        words = _("{sea}: points {first} to {last}")
        return words.format(sea=sea.name, first=sea.points[0], last=sea.points[-1])
