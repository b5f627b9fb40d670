"""What the worker can be asked. Each task yields its results as it finds them."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from game.bots import choose, engine_for
from game.bots.engine import Budget
from game.core.levels import CAPTAIN
from game.core.machine import RESIGN, Position

MISTAKE = 0.02
"""A smaller loss of winning chance is within the judges' own error."""
DEEPER = 8
"""How many times more work must confirm a mistake."""


class Effort(NamedTuple):
    work: float
    seconds: float
    seed: int | None = None
    """For tests, in place of each decision's own randomness."""

    def budget(self) -> Budget:
        return Budget(self.work, self.seconds)


class Advice(NamedTuple):
    action: str
    reason: str
    notice: str = ""
    drawback: str = ""
    """That of the obvious other move or, in a review, of the move that was played."""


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
    """Only for a mistake."""
    chose: bool = False
    """Whether there was more than one action to choose from."""


def decide(
    effort: Effort, position: Position[Any], level: str, whim: int | None = None
) -> Iterator[str]:
    """The action, and then `RESIGN` if the player would as soon give up."""
    yield choose(
        position, level, Random(whim if effort.seed is None else effort.seed), effort.budget()
    )
    manners = engine_for(position).manners
    if manners and manners.hopeless(position, effort.budget().hurried()):
        yield RESIGN


def advise(effort: Effort, position: Position[Any]) -> Iterator[Advice]:
    yield hint_for(position, choose(position, CAPTAIN, Random(effort.seed), effort.budget()))


def hint_for(position: Position[Any], action: str) -> Advice:
    return advice_on(position, action, engine_for(position).coach.tempting(position, action))


def advice_on(position: Position[Any], best: str, other: str | None) -> Advice:
    coach = engine_for(position).coach
    drawback = coach.drawback(position, other, best) if other else ""
    return Advice(best, coach.reason(position, best), coach.notice(position, best), drawback)


def verdict_on(effort: Effort, position: Position[Any], action: str) -> tuple[float, Advice | None]:
    """A mistake's cost and the better move, if a quick search finds one and a deeper one agrees."""
    for work in (effort.work, effort.work * DEEPER):
        best, cost = engine_for(position).judge(position, action, Budget(work, effort.seconds))
        if cost < MISTAKE:
            return 0, None
    return cost, advice_on(position, best, action)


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
                cost, better = verdict_on(effort, position, action)
                assessment = assessment._replace(cost=cost, better=better, chose=True)
            yield assessment
        if action is not None:
            steps = position.steps(action)
            position, number = steps[-1].after, number + len(steps)
            before_luck = chances(position) if deciding else before_luck
