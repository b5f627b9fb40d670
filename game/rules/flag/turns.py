"""A turn: moving or promoting, removing a space, and going out."""

from game.core.hexes import Hexagon, each
from game.core.machine import Event, GameWon, Outcome
from game.rules.flag import events as on
from game.rules.flag.board import EVERY_SEAT, MEDIUM
from game.rules.flag.spelling import speller
from game.rules.flag.state import QUIET_TURNS, Pyramid, State

_TURN_BEGAN = {seat: on.TurnBegan(seat) for seat in EVERY_SEAT}


def spell(grid: Hexagon, verb: str, *spaces: int) -> str:
    return " ".join([verb, *(grid.names[space] for space in spaces)])


def parse(grid: Hexagon, action: str) -> tuple[str, list[int]]:
    """An action's verb and its spaces, with 0 for a name that is no space."""
    verb, *names = action.split(" ")
    return verb, [grid.named.get(name, 0) for name in names]


def next_turn(state: State) -> Outcome[State]:
    state = state.with_next_seat()
    own = state.sides[state.seat - 1]
    # A pyramid of any size can take one step, so the actions seldom need to be listed.
    if state.board.grid.spread(own) & state.spaces != own or actions(state):
        return state, [_TURN_BEGAN[state.seat]]
    return _go_out(state, resigned=False)


def actions(state: State) -> list[str]:
    grid, seat = state.board.grid, state.seat
    if not state.may_promote(seat):
        return speller(grid).moves(state.reach(seat))
    found = speller(grid).moves(state.reach(seat)) if state.may_move(seat) else []
    return found + [spell(grid, "promote", space) for space in each(state.sides[seat - 1])]


def act(state: State, action: str) -> Outcome[State]:
    words, named = action.split(" "), state.board.grid.named
    space = named[words[1]]
    pyramid = state.pyramid_on(space)
    assert pyramid
    if words[0] == "move":
        state, events = _move(state, pyramid, space, named[words[2]])
    else:
        state, events = _promote(state, pyramid, space)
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
    state = state.with_pyramids(tuple(sides), tuple(sizes), quiet)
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
    return speller(state.board.grid).removals(state.removable)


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
