"""The page for a position: the ships, the gold, the turn and the dice."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.core.language import Phrase, _
from game.core.machine import Position
from game.match.setup import COLOURS
from game.rules.pirates.position import FULLEST_HOLD, RICHEST_MERCHANT
from game.rules.pirates.state import MERCHANT, SAND_BAR, TYPHOON, State
from game.ui.editor.common_dials import dice_row, turn_rows
from game.ui.editor.dials import Count, Flip, Pick, Result, Row
from game.ui.editor.pages import MapPage, Tool, eraser
from game.ui.editor.plan import EditorPlan, seat_name, seat_names
from game.ui.games.pirates import pieces
from game.ui.games.pirates.editor.plan import SHIPS, ShipsPlan
from game.ui.motion.scene import Sprite
from game.ui.paint.art import Art
from game.workshop.pirates import position as edit
from game.workshop.pirates.position import at_rest


class ShipsPage(MapPage[Position[State]]):
    title = Phrase("Ships")

    def __init__(self) -> None:
        self._gold, self._seat = 3, 1
        """The next merchant's, and the seat whose figures are on show."""

    def plan(self, subject: Position[State], rect: FRect, tool: str, settled: object) -> EditorPlan:
        return ShipsPlan(subject, rect)

    def tools(self, subject: Position[State]) -> Sequence[Sequence[Tool]]:
        state = subject.state

        def put_pirate(seat: int, point: str) -> Result:
            return at_rest(edit.put_pirate(state, int(point), seat))

        def put_ship(kind: str, point: str) -> Result:
            gold = self._gold if kind == MERCHANT else 0
            return at_rest(edit.put_ship(state, int(point), kind, gold)) if int(point) else None

        pirates = [
            Tool(
                f"pirate {seat}",
                # Translators: {colour} is a colour that serves as a player’s name, such as “Red”.
                _("{colour}’s ship").format(colour=seat_name(seat)),
                _("Click a point, or the bar, to move it there."),
                Sprite(pieces.Flagship(Art(f"pirates/ship-{colour}", colour)), (0, 0)),
                partial(put_pirate, seat),
                drags=False,
                digit=seat,
                caption=seat_name(seat),
            )
            for seat, colour in enumerate(COLOURS[: len(state.pirates)], 1)
        ]
        ships = [
            Tool(
                kind,
                str(title),
                _("Each click on a point puts one there."),
                _sprite_of(kind),
                partial(put_ship, kind),
                drags=False,
            )
            for kind, title in SHIPS.items()
            if kind != TYPHOON or state.typhoons
        ]
        about = _("Takes the ships off a point, and then sends its pirates to the bar.")
        ships.append(eraser(about, lambda point: at_rest(edit.clear(state, int(point)))))
        return [pirates, ships]

    def dials(self, subject: Position[State]) -> Sequence[Row]:
        state, count = subject.state, len(subject.state.pirates)
        seat = min(self._seat, count)
        pirate = state.pirates[seat - 1]

        def for_seat(change: Callable[[State, int, int], State]) -> Callable[[int], Result]:
            return lambda value: at_rest(change(state, seat, value))

        def throw(dice: tuple[int, ...]) -> Result:
            return at_rest(state._replace(dice=dice))

        gold = _("The next merchant’s gold: {gold}").format(gold=self._gold)
        cargoes = range(1, RICHEST_MERCHANT + 1)
        holds = range(1 if pirate.point == SAND_BAR else FULLEST_HOLD + 1)
        hold, chest = (
            # Translators: these two are on narrow steppers: at most 9 letters before the colon.
            _("At risk: {gold}").format(gold=pirate.hold),
            _("Banked: {gold}").format(gold=pirate.chest),
        )
        rows: list[Row] = [
            [Count("gold", gold, cargoes, self._gold, partial(setattr, self, "_gold"))],
            *turn_rows(
                range(1, count + 1), state.seat, lambda mover: at_rest(edit.with_turn(state, mover))
            ),
            *([dice_row(state.dice, throw)] if state.mover.point != SAND_BAR else []),
            # Translators: a caption over a choice of player, whose gold is then set below it.
            _("Whose gold is below"),
            [Pick("whose", seat_names(count), seat, partial(setattr, self, "_seat"))],
            [
                Count("hold", hold, holds, pirate.hold, for_seat(edit.with_hold)),
                Count("chest", chest, range(state.goal), pirate.chest, for_seat(edit.with_chest)),
            ],
        ]
        if seat != state.seat:

            def still(on: bool) -> Result:
                return at_rest(edit.with_to_play(state, seat, on))

            rows.append(
                [Flip("still", _("Still to play in this round"), (seat,) in state.order, still)]
            )
        return rows


def _sprite_of(kind: str) -> Sprite:
    if kind == TYPHOON:
        return Sprite(pieces.Storm(), (0, 0), 0.9)
    return Sprite(pieces.Miniature(Art(f"pirates/{kind}")), (0, 34), 0.76)
