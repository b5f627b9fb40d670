"""Computer players against each other."""

from collections.abc import Callable, Iterator, Sequence
from math import sqrt
from random import Random
from statistics import NormalDist
from typing import Any

from game.bots.engine import Budget, Chooser
from game.core.machine import Position

_Z = NormalDist().inv_cdf(0.975)


def play_out(
    position: Position[Any], seats: Sequence[Chooser[Any]], seed: int, budget: Callable[[], Budget]
) -> Iterator[Position[Any]]:
    """Every later position of one game. The players' randomness is apart from the dice."""
    dice, whims = Random(f"dice {seed}"), Random(f"players {seed}")
    while not position.over:
        if seat := position.to_act:
            legal = position.legal()
            action = seats[seat - 1](position, whims, budget()) if legal[1:] else legal[0]
        else:
            weights = position.weights()
            [action] = dice.choices(list(weights), list(weights.values()))
        position = position.after(action)
        yield position


def compete(
    opening: Position[Any],
    entrants: Sequence[Chooser[Any]],
    games: int,
    seed: int,
    budget: Callable[[], Budget] = Budget,
) -> Iterator[int | None]:
    """Each game's winner, as an index into `entrants`, or None. The seats rotate."""
    count = len(entrants)
    for number in range(games):
        order = [(seat + number) % count for seat in range(count)]
        *_, end = play_out(opening, [entrants[each] for each in order], seed + number, budget)
        yield order[end.winners[0] - 1] if end.winners else None


def interval(wins: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate, which stays sound near 0 and 1."""
    centre = wins + _Z**2 / 2
    spread = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4)
    total = games + _Z**2
    return max(0.0, (centre - spread) / total), min(1.0, (centre + spread) / total)


def rate(wins: float, games: int) -> str:
    low, high = interval(wins, games)
    return f"{wins / games:.1%} ({low:.1%} to {high:.1%})"
