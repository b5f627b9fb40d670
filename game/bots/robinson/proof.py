"""Forced wins, by trying every move against every draw."""

from functools import lru_cache

from game.bots.robinson import facts
from game.core.machine import Position
from game.rules.robinson.state import State


@lru_cache(maxsize=20_000)
def forces_win(position: Position[State], seat: int, last_turn: int) -> bool:
    if position.over or position.state.turn > last_turn:
        return seat in position.winners
    if position.phase == "attack" and position.state.turn == last_turn:
        return facts.can_clear(position.state)
    # `done` is listed last, and is the quickest to settle.
    wins = (forces_win(position.after(each), seat, last_turn) for each in position.legal()[::-1])
    return any(wins) if position.to_act else all(wins)
