"""The page for a position: pyramids, holes and whose turn it is."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.core.language import Phrase, _
from game.core.machine import Position
from game.rules.flag.state import QUIET_TURNS, State
from game.ui.editor.common_dials import turn_rows
from game.ui.editor.dials import Count, Deed, Pick, Result, Row
from game.ui.editor.pages import MapPage, Tool, eraser
from game.ui.editor.plan import EditorPlan, seat_names
from game.ui.games.flag.editor.plan import FlagPlan, hole_tool, pyramid_tools
from game.workshop.flag import position as edit
from game.workshop.flag.position import at_rest


class FlagPositionPage(MapPage[Position[State]]):
    title = Phrase("Pieces")
    tools_across = 4

    def plan(self, subject: Position[State], rect: FRect, tool: str, settled: object) -> EditorPlan:
        return FlagPlan(subject, rect)

    def tools(self, subject: Position[State]) -> Sequence[Sequence[Tool]]:
        state, named = subject.state, subject.state.board.grid.named

        def on_space(change: Callable[[State, int], State]) -> Callable[[str], Result]:
            return lambda space: replace(subject, state=change(state, named[space]))

        def put(seat: int, size: int, space: str) -> Result:
            return replace(subject, state=edit.put_pyramid(state, named[space], seat, size))

        clear = on_space(edit.clear)
        found = [pyramid_tools(seat, put, clear) for seat in state.playing]
        found[0].append(hole_tool(on_space(edit.remove), clear))
        found[1].append(eraser(_("Takes away pyramids, and fills in holes."), clear))
        return found

    def dials(self, subject: Position[State]) -> Sequence[Row]:
        state = subject.state

        def since_capture(turns: int) -> Result:
            return at_rest(state._replace(quiet=turns))

        quiet = _("Turns since a capture: {count}").format(count=state.quiet)
        clear = partial(at_rest, edit.without_pyramids(state))
        return [
            *turn_rows(state.playing, state.seat, lambda seat: at_rest(state._replace(seat=seat))),
            *(_out_rows(state) if len(state.sides) > 2 else []),
            [Count("quiet", quiet, range(QUIET_TURNS), state.quiet, since_capture)],
            [Deed("clear", _("Take off all the pyramids"), clear, "eraser")],
        ]


def _out_rows(state: State) -> list[Row]:
    names = seat_names(len(state.sides))
    out, choices = next(filter(state.is_out, names), 0), {0: _("Nobody"), **names}
    return [
        _("Who is out"),
        [Pick("out", choices, out, lambda seat: at_rest(edit.with_out(state, seat)))],
    ]
