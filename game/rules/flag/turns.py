"""A turn: moving or promoting, removing a space, and going out."""

from functools import lru_cache

from game.core.hexes import Hexagon, each
from game.core.machine import Event, GameWon, Outcome
from game.rules.flag import events as on
from game.rules.flag import moves
from game.rules.flag.board import MEDIUM
from game.rules.flag.state import QUIET_TURNS, Pyramid, State


def spell(grid: Hexagon, verb: str, *spaces: int) -> str:
    return " ".join([verb, *(grid.names[space] for space in spaces)])


def parse(grid: Hexagon, action: str) -> tuple[str, list[int]]:
    """An action's verb and its spaces, with 0 for a name that is no space."""
    verb, *names = action.split(" ")
    return verb, [grid.named.get(name, 0) for name in names]


def next_turn(state: State) -> Outcome[State]:
    seat = next((seat for seat in state.playing if seat > state.seat), state.playing[0])
    state = state._replace(seat=seat, turn=state.turn + 1)
    return (state, [on.TurnBegan(seat)]) if actions(state) else _go_out(state, resigned=False)


def actions(state: State) -> tuple[str, ...]:
    grid, own = state.board.grid, state.sides[state.seat - 1]
    found: tuple[str, ...] = ()
    if state.may_move(state.seat):
        found = _moves(grid, state.spaces, own, state.occupied ^ own, state.sizes)
    if state.may_promote(state.seat):
        found += tuple(spell(grid, "promote", space) for space in each(own))
    return found


# A position is asked three times: whether its player is out, for the list, and to check a choice.
@lru_cache(maxsize=64)
def _moves(
    grid: Hexagon, spaces: int, own: int, others: int, sizes: tuple[int, ...]
) -> tuple[str, ...]:
    found: list[str] = []
    for origin, ends in moves.reach(grid, spaces, own, others, sizes):
        found += _moves_from(grid, origin, ends)
    return tuple(found)


# Most pyramids can go where they could a turn ago, and spelling costs more than finding.
@lru_cache(maxsize=4096)
def _moves_from(grid: Hexagon, origin: int, ends: int) -> tuple[str, ...]:
    names = grid.names
    start = f"move {names[origin]} "
    return tuple([start + names[end] for end in each(ends)])


def act(state: State, action: str) -> Outcome[State]:
    verb, spaces = parse(state.board.grid, action)
    pyramid = state.pyramid_on(spaces[0])
    assert pyramid
    state, events = (_move if verb == "move" else _promote)(state, pyramid, *spaces)
    if state.quiet >= QUIET_TURNS and not state.winners:
        events.append(on.GameDrawn(agreed=False))
    return state, events


def _move(state: State, pyramid: Pyramid, origin: int, to: int) -> tuple[State, list[Event]]:
    seat, victim = state.seat, state.pyramid_on(to)
    events: list[Event] = [on.Moved(pyramid, origin, to)]
    sides, sizes = list(state.sides), list(state.sizes)
    sides[seat - 1] ^= origin | to
    sizes[pyramid.size - 1] ^= origin | to
    if victim:
        sides[victim.seat - 1] ^= to
        sizes[victim.size - 1] ^= to
        state = state._replace(captures=(*state.captures, (seat, victim)))
        events.append(on.Captured(seat, victim, to))
    quiet = 0 if victim else state.quiet + 1
    state = state._replace(sides=tuple(sides), sizes=tuple(sizes), quiet=quiet)
    if to & state.board.homes and (owner := state.board.whose_home(to)) and owner != seat:
        return state._replace(winners=(seat,)), [*events, on.HomeTaken(seat, owner), GameWon(seat)]
    if victim and not state.removable:
        events.append(on.NothingToRemove())
    return state, events


def _promote(state: State, pyramid: Pyramid, space: int) -> tuple[State, list[Event]]:
    sizes = list(state.sizes)
    sizes[pyramid.size - 1] ^= space
    sizes[MEDIUM - 1] ^= space
    return state._replace(sizes=tuple(sizes), quiet=state.quiet + 1), [on.Promoted(pyramid, space)]


def removals(state: State) -> list[str]:
    names = state.board.grid.names
    return [f"remove {names[space]}" for space in each(state.removable)]


def remove(state: State, action: str) -> Outcome[State]:
    _verb, (space,) = parse(state.board.grid, action)
    return state._replace(spaces=state.spaces ^ space), [on.SpaceRemoved(state.seat, space)]


def resign(state: State) -> Outcome[State]:
    return _go_out(state, resigned=True)


def agree_draw(state: State) -> Outcome[State]:
    return state, [on.GameDrawn(agreed=True)]


def _go_out(state: State, resigned: bool) -> Outcome[State]:
    seat = state.seat
    state = state._replace(playing=tuple(other for other in state.playing if other != seat))
    if len(state.playing) == 1:
        events = [on.WentOut(seat, resigned, 0), GameWon(state.playing[0])]
        return state._replace(winners=state.playing), events
    sunk = state.sides[seat - 1] | state.board.home(seat)
    state = state._replace(
        spaces=state.spaces & ~sunk,
        sides=tuple(side & ~sunk for side in state.sides),
        sizes=tuple(size & ~sunk for size in state.sizes),
    )
    return state, [on.WentOut(seat, resigned, sunk)]
