"""A player for trials, many times quicker than the levels that see as much.

It ranks its moves at a glance, and plays out the captures and raids that follow the best few.
"""

from collections.abc import Iterator
from contextlib import suppress
from random import Random

from game.bots.engine import Budget
from game.bots.flag import tactics, worth
from game.bots.flag.ground import goals, ground_of
from game.bots.flag.search import DECISIVE, WIN, Search, Spent
from game.bots.flag.worth import Army
from game.core.hexes import each
from game.core.machine import Position
from game.rules.flag import turns
from game.rules.flag.state import State

WEIGHED = 5
"""How many moves are played out, unless they all lose."""
NODES = 2000
WHIM = 24
"""The most that chance adds to a move, where a small pyramid is 100. It makes the games differ."""
FEW = 2
"""Rivals with no more pyramids than this may be left without a move."""

Glance = tuple[float, float, str, tuple[int, ...]]
"""An action's appeal, the part of that which is whim, its verb and its spaces."""


def choose(position: Position[State], random: Random, budget: Budget) -> str:
    state = position.state
    if win := _proven_win(position, budget):
        return win
    armies = worth.armies(state, state.seat, worth.urge(state), worth.quarry(state))
    glances = (
        _removals(state, random) if position.phase == "remove" else _moves(state, armies, random)
    )
    ranked = sorted(glances, reverse=True)
    search = Search(state, armies, budget)
    search.limit = NODES
    best, most = turns.spell(state.board.grid, ranked[0][2], *ranked[0][3]), -2.0 * WIN
    with suppress(Spent):
        for place, (_appeal, whim, verb, spaces) in enumerate(ranked):
            if most > DECISIVE or (place >= WEIGHED and most > -DECISIVE):
                break
            action = turns.spell(state.board.grid, verb, *spaces)
            after, _events = (turns.remove if verb == "remove" else turns.act)(state, action)
            score: float = search.value(after, 1, 0)
            score += whim if abs(score) < DECISIVE else 0
            if score > most:
                best, most = action, score
    return best


def _proven_win(position: Position[State], budget: Budget) -> str | None:
    """The proof is slow, so it is kept for first turns, where a board is most to blame, and for
    wins by stranding, which a glance cannot see."""
    state = position.state
    first = state.turn <= len(state.sides)
    if not first and (state.occupied ^ state.sides[state.seat - 1]).bit_count() > FEW:
        return None
    choices = list(tactics.whole_turns(position))
    win = tactics.win_in_one(state, choices)
    if first and not win:
        win = tactics.win_in_two(state, choices, budget)
    return win.action if win else None


def _removals(state: State, random: Random) -> Iterator[Glance]:
    """Near home a gap hinders a rival, and not one's own attack."""
    grid, home = state.board.grid, state.board.home(state.seat)
    for space in each(state.removable):
        whim = (random.random() - grid.distance(space, home) / 2) * WHIM
        yield whim, whim, "remove", (space,)


def _moves(state: State, armies: tuple[Army, Army], random: Random) -> Iterator[Glance]:
    seat, (_small, medium, large) = state.seat, state.sizes
    own, goal = state.sides[seat - 1], goals(state, seat)
    foe, empty = state.occupied ^ own, state.spaces & ~state.occupied
    covered = ground_of(state.board.grid, state.spaces).cover(foe, medium, large, empty)

    def table(army: Army, space: int) -> dict[int, int]:
        return army.worth[2 if space & large else 1 if space & medium else 0]

    ours, theirs = armies
    for origin, ends in state.reach(seat) if state.may_move(seat) else ():
        values = table(ours, origin)
        # A pyramid in reach of a rival is often guarded, so it counts as only half lost.
        now = values[origin] / 2 if origin & covered else values[origin]
        for to in each(ends):
            whim = random.random() * WHIM
            gain = (values[to] / 2 if to & covered else values[to]) - now
            if to & goal:
                gain += WIN
            elif to & foe:
                gain += table(theirs, to)[to]
            yield gain + whim, whim, "move", (origin, to)
    for space in each(own) if state.may_promote(seat) else ():
        whim = random.random() * WHIM
        yield ours.worth[1][space] - table(ours, space)[space] + whim, whim, "promote", (space,)
