"""Our head starts: gold in the chest."""

from collections.abc import Mapping
from math import ceil

from game.core.language import ngettext
from game.core.rulebook import HeadStarts
from game.rules.pirates.state import Pirate, State

GOLD_A_STEP, USUAL_GOAL = 4, 25


def _give(state: State, steps: Mapping[int, int]) -> State:
    for seat, step in steps.items():
        gold = ceil(step * GOLD_A_STEP * state.goal / USUAL_GOAL)
        state = state.with_pirate(seat, Pirate(chest=gold))
    return state


def _describe(state: State, seat: int) -> str:
    gold = state.pirates[seat - 1].chest
    return ngettext("{gold} gold in the chest", "{gold} gold in the chest", gold).format(gold=gold)


HEAD_STARTS = HeadStarts(_give, _describe)
