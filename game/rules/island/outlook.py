"""Whether the decisions that are left can still change the outcome.

Davy Jones' Legacy comes after the last counter, and its cards may bring a cannon or a kind too
many. So no game is `foregone` until they are drawn, though the placing is often `moot` long before.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from game.core.machine import Position
from game.rules.island import ending, locker, placing
from game.rules.island.state import State

MOST_POSITIONS = 200
"""A Locker so full that more would have to be tried is taken to matter."""


@lru_cache(maxsize=2)  # a table asks whenever it is drawn
def foregone(position: Position[State]) -> bool:
    """Whether every way to play the last turns brings the same claims to the Final Reckoning."""
    position = position.settled()
    state = position.state
    if state.last_turns is None or state.won or state.to_draw:
        return ending.is_reckoning(state)
    claims, seen, waiting = None, {position}, [position]
    while waiting and len(seen) <= MOST_POSITIONS:
        position = waiting.pop()
        if not ending.is_reckoning(position.state):
            fresh = [each for each in _sequels(position) if each not in seen]
            seen.update(fresh)
            waiting += fresh
            continue
        found = [ending.prospects(position.state, kind) for kind in state.board.cards.ranking()]
        if found != (claims := claims or found):
            return False
    return not waiting


def _sequels(position: Position[State]) -> Iterator[Position[State]]:
    """A skirmish for a pile counts as one step, which either fighter may win."""
    state = position.state
    if not state.contest:
        yield from map(position.after, position.legal())
        return
    for seat in state.contest.fighters:
        won = state._replace(contest=state.contest._replace(fighters=(seat,)), cast=())
        yield replace(position, phase="award", state=won).settled()


def moot(position: Position[State]) -> bool:
    """Whether, however the island is filled, the same player opens the Legacy on the same piles."""
    state = position.state
    if not state.empty:
        return foregone(position)
    if state.empty & state.board.terrain.chests or state.won or state.to_draw or state.contest:
        return False
    in_turn = [state._replace(seat=seat) for seat in state.seats]
    if any(locker.actions(each) or locker.over_limit(each) for each in in_turn):
        return False
    return _legacy_is_settled(in_turn)


def _legacy_is_settled(in_turn: list[State]) -> bool:
    """Whether one player has the most counters even if a rival takes every square in reach."""
    empty, terrain = in_turn[0].empty, in_turn[0].board.terrain
    reach = {each.seat: terrain.flood(placing.within_reach(each), empty) for each in in_turn}
    most = {each.seat: (each.mover.counters | reach[each.seat]).bit_count() for each in in_turn}
    leader = max(most, key=most.__getitem__)
    rivals, sure = reach.keys() - {leader}, in_turn[0].pirate(leader).counters | empty
    for rival in rivals:
        sure &= ~reach[rival]
    return all(most[rival] < sure.bit_count() for rival in rivals)
