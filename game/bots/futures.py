"""Playing on from a position, with dice that let two rival moves be compared."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from game.bots import choose, engine_for
from game.bots.engine import Budget
from game.core.machine import Position


def future(
    position: Position[Any],
    level: str,
    work: float,
    seed: int,
    allowed: Callable[[Position[Any]], bool] | None = None,
) -> Iterator[tuple[str, Position[Any]]]:
    """Each action and where it leads. An action that is not `allowed` gives way to one that is.

    Each turn has dice of its own, so that futures with one seed stay alike after they differ.
    """
    turn, dice, whims = None, Random(), Random(seed)
    while not position.over:
        if position.state.turn != turn:
            turn = position.state.turn
            dice.seed(seed << 20 | turn)
        if position.to_act:
            action = choose(position, level, whims, Budget(work))
        else:
            weights = position.weights()
            [action] = dice.choices(list(weights), list(weights.values()))
        if allowed:
            actions = (action, *position.legal())
            action = next((each for each in actions if allowed(position.after(each))), action)
        position = position.after(action)
        yield action, position


def chance_of(seat: int, position: Position[Any]) -> float:
    """The seat's chance of winning, as the review would put it. A draw counts for nothing."""
    if position.over:
        return seat in position.winners
    return engine_for(position).chances(position)[seat - 1]
