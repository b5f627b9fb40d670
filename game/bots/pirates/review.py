"""Winning chances, and verdicts on the moves that were played."""

from random import Random
from statistics import fmean

from game.bots.engine import Budget, Verdict
from game.bots.pirates import turns
from game.bots.pirates.search import Search, best_ending
from game.bots.pirates.value import Chances, value
from game.core.machine import Position
from game.rules.pirates import sailing
from game.rules.pirates.state import State

EFFORT = 1000
"""Pirates appraised for a verdict at work 1."""
CLEAR = 0.01
"""A smaller loss than this is within the value function's own error."""
WEATHERS = 6


def chances(position: Position[State]) -> Chances:
    lulls = _outlook(position.phase, position.state)
    return tuple(map(fmean, zip(*map(value, lulls), strict=True)))


def _outlook(phase: str, state: State) -> list[State]:
    """Equally likely lulls that stand for a position."""
    match phase:
        case "set-up":
            return [state]
        case "travel" if set(state.travellers) == set(state.ships):
            return [state._replace(order=())]
        case "travel" | "luck" | "berth":
            return turns.round_starts(state, WEATHERS, seed=state.round)
        case "wind":
            seats = [seat for group in state.order for seat in group]
            return [turns.in_order(state, seats, first) for first in range(len(seats))]
        case "roll" | "enter" | "throw":
            return [turns.before_turn(state)]
        case _:
            return [best_ending(state)]


def judge(position: Position[State], action: str, budget: Budget) -> Verdict:
    if len(position.legal()) == 1:
        return Verdict(action, 0.0)
    search = Search(position.state, EFFORT, budget)
    # Both dice are credited with their best use: a poor second move is charged when it is made.
    played = best_ending(sailing.sail(position.state, action)[0])
    rival = max(search.worth, key=search.worth.__getitem__)
    if search.worth[rival] - search.worth[played] < CLEAR:
        return Verdict(action, 0.0)
    search.plans[played] = action
    search.best([played, rival], Random(position.state.turn))
    cost = min(1.0, search.worth[rival] - search.worth[played])
    return Verdict(search.plans[rival], cost) if cost >= CLEAR else Verdict(action, 0.0)
