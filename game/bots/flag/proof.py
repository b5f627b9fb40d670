"""Forced wins, by trying every turn."""

from functools import lru_cache

from game.bots.engine import Budget
from game.bots.flag import tactics
from game.core.machine import Position
from game.rules.flag import RULES
from game.rules.flag.state import State


def forces_win(position: Position[State], seat: int, last_turn: int) -> bool:
    if position.over:
        return seat in position.winners
    if position.phase == "remove":
        return position.state.turn <= last_turn and _after_each_turn(position, seat, last_turn)
    return _from_start_of_turn(position.state, seat, last_turn)


@lru_cache(maxsize=20_000)
def _from_start_of_turn(state: State, seat: int, last_turn: int) -> bool:
    if tactics.is_over(state) or state.turn > last_turn:
        return seat in state.winners
    if tactics.can_win_now(state):
        return state.seat == seat
    if len(state.playing) == 2:
        to_go = last_turn - state.turn
        if state.seat == seat and to_go < 2:
            return False
        if state.seat != seat and to_go == 1:
            return tactics.wins_next_turn(state, seat, Budget())
    return _after_each_turn(Position(RULES, "move", state), seat, last_turn)


def _after_each_turn(position: Position[State], seat: int, last_turn: int) -> bool:
    states = (tactics.passed_on(turn.state) for turn in tactics.whole_turns(position))
    wins = (_from_start_of_turn(state, seat, last_turn) for state in states)
    return any(wins) if position.to_act == seat else all(wins)
