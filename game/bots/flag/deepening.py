"""The root of the search: one ply deeper each time, until the work is done."""

from contextlib import suppress
from typing import NamedTuple

from game.bots.flag.search import DECISIVE, WIN, Search, Spent
from game.bots.flag.tactics import Turn

DEEPEST = 16
EARLY_TURNS = 6
"""Turns after so many are first tried a ply short."""


class Finding(NamedTuple):
    turn: Turn
    score: int
    depth: int


def deepen(
    search: Search,
    choices: list[Turn],
    nodes: float,
    deepest: int = DEEPEST,
    likings: list[int] | None = None,
) -> Finding:
    """The best of the turns, each with its liking added. Only the clock limits the first ply."""
    order = list(zip(choices, likings or [0] * len(choices), strict=True))
    best = Finding(choices[0], 0, 0)
    with suppress(Spent):
        for depth in range(1, deepest + 1):
            alpha, scores = -WIN, {}
            for place, (turn, liking) in enumerate(order):
                to_beat = alpha - liking if abs(alpha) < DECISIVE else alpha
                score = _score(search, turn, place, depth, to_beat)
                score = scores[place] = score + liking if abs(score) < DECISIVE else score
                if score > alpha:
                    alpha = score
                    # Against a sure loss, keep the turn that looked best before it was seen.
                    if score > -DECISIVE or not best.depth:
                        best = Finding(turn, score, depth)
            if abs(alpha) > DECISIVE:
                return best._replace(score=alpha, depth=depth)
            order = [order[place] for place in sorted(scores, key=lambda place: -scores[place])]
            search.limit = nodes
    return best


def _score(search: Search, turn: Turn, place: int, depth: int, alpha: int) -> int:
    """Exact if it beats `alpha`, and at the first ply, which sets the order for the rest."""
    if depth == 1:
        return search.value(turn.state, 1, 0)
    if place:
        short = depth > 3 and place >= EARLY_TURNS and turn.state.quiet
        for plies in (depth - 2, depth - 1) if short else (depth - 1,):
            if (bound := search.value(turn.state, 1, plies, alpha, alpha + 1)) <= alpha:
                return bound
    return search.value(turn.state, 1, depth - 1, alpha)
