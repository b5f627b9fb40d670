"""Pyramids and holes in mid-game."""

from game.core.machine import Position
from game.rules.flag import RULES
from game.rules.flag.state import QUIET_TURNS, State


def at_rest(state: State) -> Position[State]:
    """A seat is about to move."""
    playing = state.playing if state.playing[1:] else tuple(range(1, len(state.sides) + 1))
    rested = state._replace(
        playing=playing,
        seat=state.seat if state.seat in playing else playing[0],
        turn=max(1, state.turn),
        quiet=min(state.quiet, QUIET_TURNS - 1),
        spaces=state.spaces | sum(map(state.board.home, playing)),
        captures=(),
    )
    return Position(RULES, "move", rested)


def clear(state: State, spaces: int) -> State:
    return state._replace(
        spaces=state.spaces | spaces,
        sides=tuple(each & ~spaces for each in state.sides),
        sizes=tuple(each & ~spaces for each in state.sizes),
    )


def remove(state: State, space: int) -> State:
    return clear(state, space)._replace(spaces=state.spaces & ~space)


def put_pyramid(state: State, space: int, seat: int, size: int) -> State:
    state = clear(state, space)
    return state._replace(
        sides=tuple(each | space * (n == seat) for n, each in enumerate(state.sides, 1)),
        sizes=tuple(each | space * (n == size) for n, each in enumerate(state.sizes, 1)),
    )


def without_pyramids(state: State) -> State:
    return clear(state, state.occupied)


def with_out(state: State, out: int) -> State:
    """Of three seats one may be out, with its pyramids and its home. 0 is none."""
    if out:
        state = remove(clear(state, state.sides[out - 1]), state.board.home(out))
    return state._replace(playing=tuple(s for s in range(1, len(state.sides) + 1) if s != out))
