"""Puzzles with no forced win. The review's chances find them, and played-out games confirm them."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from math import sqrt
from statistics import fmean, stdev
from typing import Any, NamedTuple

from game.bots import engine_for
from game.bots.futures import chance_of, future
from game.core.machine import Position
from game.match.puzzle import Line
from tools.puzzles.veins import Find

LEAD = 0.05
PROMISING = 0.12
"""A smaller lead by the first estimate would take too many games to confirm."""
AS_GOOD = 0.02
MOST_CHOICES = 12


class Playouts(NamedTuple):
    level: str
    work: float = 0
    batch: int = 50
    most: int = 400


def clear_lead(
    position: Position[Any],
    playouts: Playouts,
    theme: Callable[[Position[Any], Line], str],
    length: int = 1,
) -> Iterator[Find]:
    """If a few of the lines of this length are about equal, and well ahead of all the others."""
    seat, ends = position.state.seat, dict(_lines(position, length))
    distinct = dict.fromkeys(ends.values())
    if not 3 <= len(distinct) <= MOST_CHOICES or any(seat in end.winners for end in distinct):
        return
    worth = {end: chance_of(seat, end) for end in distinct}
    ranked = sorted(worth, key=lambda end: -worth[end])
    good = [end for end in ranked if worth[ranked[0]] - worth[end] <= AS_GOOD]
    rest = ranked[len(good) :]
    if len(rest) < 2 * len(good) or (lead := worth[good[-1]] - worth[rest[0]]) < PROMISING:
        return
    lines = sorted((line for line in ends if ends[line] in good), key=lambda a: -worth[ends[a]])
    others = set(position.legal()) - {line[0] for line in lines}
    # What a solver is told of a wrong try must be more than that it is wrong.
    drawback = engine_for(position).coach.drawback
    if others and 2 * sum(bool(drawback(position, a, lines[0][0])) for a in others) >= len(others):
        check = partial(confirmed_lead, seat, good, rest, playouts)
        yield Find(position, lines, theme(position, lines[0]), lead=lead, confirm=check)


def _lines(position: Position[Any], length: int) -> Iterator[tuple[Line, Position[Any]]]:
    for action in position.legal():
        after = position.after(action)
        if length > 1 and (after.phase, after.state.turn) == (position.phase, position.state.turn):
            yield from (((action, *line), end) for line, end in _lines(after, length - 1))
        else:
            yield (action,), after


def confirmed_lead(
    seat: int,
    good: Sequence[Position[Any]],
    rest: Sequence[Position[Any] | None],
    playouts: Playouts,
) -> float | None:
    """The least lead in games won, if each is two standard errors above `LEAD`.

    Rival moves meet the same dice. None among `rest` stands for those that are proved to lose.
    """

    @cache
    def won(start: Position[Any] | None, seed: int) -> bool:
        end = start
        for _action, end in future(start, playouts.level, playouts.work, seed) if start else ():  # noqa: B007
            pass
        return end is not None and seat in end.winners

    def lead(answer: Position[Any], other: Position[Any] | None) -> float | None:
        for games in range(playouts.batch, playouts.most + 1, playouts.batch):
            gaps = [won(answer, seed) - won(other, seed) for seed in range(games)]
            mean, error = fmean(gaps), stdev(gaps) / sqrt(games)
            if mean - 2 * error >= LEAD:
                return mean
            if mean + error / 2 < PROMISING:
                break
        return None

    leads = []
    for other in rest:
        for answer in good:
            if (found := lead(answer, other)) is None:
                return None
            leads.append(found)
    return min(leads)
