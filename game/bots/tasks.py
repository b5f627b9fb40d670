"""What the worker can be asked. Each task yields its results as it finds them."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from game.bots import choose, engine_for
from game.bots.engine import Budget
from game.core.levels import CAPTAIN
from game.core.machine import Position


class Effort(NamedTuple):
    work: float
    seconds: float
    seed: int | None = None
    """For tests. Otherwise each decision has fresh randomness."""

    def budget(self) -> Budget:
        return Budget(self.work, self.seconds)


class Advice(NamedTuple):
    action: str
    reason: str


class Assessment(NamedTuple):
    """One moment of a game at which somebody decided, or at which it began or ended."""

    number: int
    """How many steps led to it."""
    chances: tuple[float, ...]
    luck: tuple[float, ...]
    """What the dice and cards since the last decision gave each seat."""
    seat: int = 0
    cost: float = 0
    better: Advice | None = None


def decide(effort: Effort, position: Position[Any], level: str) -> Iterator[str]:
    yield choose(position, level, Random(effort.seed), effort.budget())


def advise(effort: Effort, position: Position[Any]) -> Iterator[Advice]:
    action = choose(position, CAPTAIN, Random(effort.seed), effort.budget())
    yield Advice(action, engine_for(position).reason(position, action))


def review(
    effort: Effort, position: Position[Any], seats: int, actions: Sequence[str]
) -> Iterator[Assessment]:
    engine, number = engine_for(position), 0

    def chances(of: Position[Any]) -> tuple[float, ...]:
        if not of.over:
            return engine.chances(of)
        drawn = 1 / seats if seats > 1 and not of.winners else 0
        return tuple(1 if seat in of.winners else drawn for seat in range(1, seats + 1))

    before_luck = chances(position)
    for action in [*actions, None]:
        deciding = bool(position.to_act)
        if deciding or action is None or number == 0:
            now = chances(position)
            luck = tuple(after - before for after, before in zip(now, before_luck, strict=True))
            assessment = Assessment(number, now, luck, position.to_act or 0)
            legal = position.legal()
            if deciding and action in legal and legal[1:]:
                assert action is not None
                best, cost = engine.judge(position, action, effort.budget())
                better = Advice(best, engine.reason(position, best)) if cost > 0 else None
                assessment = assessment._replace(cost=cost, better=better)
            yield assessment
        if action is not None:
            steps = position.steps(action)
            position, number = steps[-1].after, number + len(steps)
            before_luck = chances(position) if deciding else before_luck
