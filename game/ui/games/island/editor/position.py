"""The pages for a position: the counters with the turn, and the hoards."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.core.grid import square_in
from game.core.language import Phrase, _, ngettext, pgettext
from game.core.machine import Position
from game.match.setup import COLOURS
from game.rules.island.cards import GOLD, INDEX, KINDS, PURPLE, ROGER, TITLES
from game.rules.island.state import State
from game.ui.editor.common_dials import cards_count, dice_row, turn_rows
from game.ui.editor.dials import Count, Flip, Pick, Result, Row
from game.ui.editor.pages import CardsPage, Leaflet, MapPage, Tool, eraser
from game.ui.editor.plan import EditorPlan, TablePlan, described, seat_name, seat_names
from game.ui.games.island import IslandTable, hoards
from game.ui.games.island.cards import card_face
from game.ui.games.island.layout import IslandLayout
from game.ui.games.island.map import territory
from game.ui.games.island.spots import LOCKER
from game.ui.motion.scene import Sprite
from game.ui.paint.canvas import Canvas
from game.ui.table.view import View
from game.workshop.island import position as edit
from game.workshop.island.position import at_rest

PHASES = {
    edit.THROW: Phrase("Throw", "island turn"),
    edit.PLACE: Phrase("Place", "island turn"),
    edit.PLUNDER: Phrase("Plunder", "island turn"),
}


class CountersPlan(TablePlan):
    def __init__(self, position: Position[State], rect: FRect) -> None:
        super().__init__(IslandTable, position, rect)
        assert isinstance(self.table.game_layout, IslandLayout)
        self._layout, self._state = self.table.game_layout, position.state
        terrain, squares = position.state.board.terrain, self._layout.squares
        self.places = {str(each): squares.cell(each) for each in terrain.squares(terrain.land)}

    def paint_ground(self, canvas: Canvas) -> None:
        super().paint_ground(canvas)
        layout, state, setup = self._layout, self._state, self.table.setup
        holdings = tuple(zip(setup.colours, (each.counters for each in state.pirates), strict=True))
        territory.paint(canvas, layout.board, layout.squares, layout.water, holdings)
        hoards.paint(canvas, layout, setup, View(self.moment), state.seat)

    def describe(self, place: str) -> str:
        square = square_in(place)
        owner = self._state.owners().get(square)
        return described(
            place, self._state.board.terrain.number(square), owner and _counter_of(owner)
        )


def _counter_of(seat: int) -> str:
    # Translators: {colour} stands as a player’s name, such as “Red”.
    return _("{colour}’s counter").format(colour=seat_name(seat))


class CountersPage(MapPage[Position[State]]):
    title = Phrase("Map")

    def plan(self, subject: Position[State], rect: FRect, tool: str, settled: object) -> EditorPlan:
        return CountersPlan(subject, rect)

    def tools(self, subject: Position[State]) -> Sequence[Sequence[Tool]]:
        def put(seat: int, name: str) -> Result:
            return at_rest(edit.put_counter(subject.state, square_in(name), seat), subject.phase)

        counters = [
            Tool(
                f"counter {seat}",
                _counter_of(seat),
                _("Click or drag to put counters down. Click one again to take it away."),
                Sprite(territory.Counter(COLOURS[seat - 1]), (0, 0), 1.35),
                partial(put, seat),
                partial(put, 0),
                digit=seat,
                caption=seat_name(seat),
            )
            for seat in subject.state.seats
        ]
        return [[*counters, eraser(_("Takes counters away."), partial(put, 0))]]

    def dials(self, subject: Position[State]) -> Sequence[Row]:
        state, phase = subject.state, subject.phase
        dice = dice_row(state.dice, lambda faces: at_rest(state._replace(dice=faces), phase), 2)
        return [
            *turn_rows(state.seats, state.seat, lambda n: at_rest(state._replace(seat=n), phase)),
            _("What comes next"),
            [Pick("phase", PHASES, phase, partial(at_rest, state))],
            *([dice] if phase == edit.PLACE else []),
        ]


class HoardsPage(CardsPage[Position[State]]):
    title = Phrase("Hoards")
    about = Phrase("Cards that are nowhere on the table lie in the chests that are still shut.")
    across = 6

    def __init__(self) -> None:
        self._seat = 1

    def leaflets(self, subject: Position[State]) -> Sequence[Leaflet]:
        seat = min(self._seat, len(subject.state.pirates))
        names = (*KINDS, PURPLE, GOLD) if seat == LOCKER else (*KINDS, ROGER)
        return [_pile(subject, seat, name) for name in names]

    def dials(self, subject: Position[State]) -> Sequence[Row]:
        count = len(subject.state.pirates)
        hoards = [*(seat_names(count) | {LOCKER: _("The Locker")}).items()]
        choose = partial(setattr, self, "_seat")
        return [
            _("The hoard on show"),
            *(
                [Pick("whose", dict(hoards[first : first + 3]), min(self._seat, count), choose)]
                for first in range(0, len(hoards), 3)
            ),
        ]


def _pile(position: Position[State], seat: int, name: str) -> Leaflet:
    state, rest, title = position.state, partial(at_rest, phase=position.phase), TITLES[name]
    held = state.in_locker(name) if seat == LOCKER else state.pirate(seat).held(name)
    unseen, fired = state.unseen[INDEX[name]], state.fired[INDEX[name]]

    def change(count: int) -> Result:
        if seat == LOCKER:
            return rest(edit.with_locked(state, name, count))
        return rest(edit.with_held(state, seat, name, count))

    rows: list[Row] = [[cards_count(name, title, held, held + unseen, change)]]
    if name in (PURPLE, GOLD):
        # Translators: cannons.
        shown = ngettext("{count} fired", "{count} fired", fired).format(count=fired)
        rows.append(
            [
                Count(
                    ("fired", name),
                    shown,
                    range(fired + unseen + 1),
                    fired,
                    lambda count: rest(edit.with_fired(state, name, count)),
                    str(title),
                )
            ]
        )
    elif seat != LOCKER and name in KINDS:
        on = name in state.pirate(seat).protected
        rows.append(
            [
                Flip(
                    ("protected", name),
                    pgettext("island pile", "Protected"),
                    on,
                    lambda on: rest(edit.with_protection(state, seat, name, on)),
                )
            ]
        )
    return Leaflet(name, card_face(state.board.cards, name), rows, not held)
