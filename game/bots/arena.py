"""Computer players against each other."""

from collections.abc import Callable, Iterator, Sequence
from math import sqrt
from random import Random
from statistics import NormalDist
from typing import Any, NamedTuple

from game.bots.engine import Budget, Chooser
from game.core.machine import Position, Step

_Z = NormalDist().inv_cdf(0.975)


class Visitor(NamedTuple):
    """Somebody's own player. It may keep notes, so it is asked even when it has no choice."""

    name: str
    arrive: Callable[[int], Callable[[Position[Any]], str]]
    """Makes it afresh for one game, from a seed."""


Entrant = Chooser[Any] | Visitor


def play_steps(
    position: Position[Any], seats: Sequence[Entrant], seed: int | str, budget: Callable[[], Budget]
) -> Iterator[list[Step[Any]]]:
    """The steps of each action of one game. The players' randomness is apart from the dice."""
    dice, whims = Random(f"dice {seed}"), Random(f"players {seed}")

    def seated(seat: int, entrant: Entrant) -> Callable[[Position[Any]], str]:
        if isinstance(entrant, Visitor):
            return entrant.arrive(Random(f"visitor {seed} {seat}").getrandbits(31))
        return lambda at: entrant(at, whims, budget()) if (legal := at.legal())[1:] else legal[0]

    players = [seated(seat, entrant) for seat, entrant in enumerate(seats, 1)]
    while not position.over:
        if seat := position.to_act:
            action = players[seat - 1](position)
        else:
            weights = position.weights()
            [action] = dice.choices(list(weights), list(weights.values()))
        steps = position.steps(action, conceding=False)
        position = steps[-1].after
        yield steps


def play_out(
    position: Position[Any], seats: Sequence[Entrant], seed: int, budget: Callable[[], Budget]
) -> Iterator[Position[Any]]:
    """Every later position of one game."""
    return (steps[-1].after for steps in play_steps(position, seats, seed, budget))


def seating(count: int, number: int) -> list[int]:
    """The entrant in each seat, for the game of that number."""
    return [(seat + number) % count for seat in range(count)]


def compete(
    opening: Position[Any],
    entrants: Sequence[Entrant],
    games: int,
    seed: int,
    budget: Callable[[], Budget] = Budget,
) -> Iterator[int | None]:
    """Each game's winner, as an index into `entrants`, or None. The seats rotate."""
    for number in range(games):
        order = seating(len(entrants), number)
        seats = [entrants[each] for each in order]
        *_, end = opening, *play_out(opening, seats, seed + number, budget)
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
