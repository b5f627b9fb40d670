"""Our head starts: the rivals do without their largest pyramids."""

from collections.abc import Mapping
from functools import partial

from game.core.hexes import each
from game.core.language import _, ngettext
from game.core.rulebook import HeadStarts
from game.rules.flag.state import State

LEFT_OUT = {0: 0, 1: 3, 2: 5, 3: 7}
USUAL_ARMY = 15
"""For each step, so many of every fifteen pyramids."""


def _give(state: State, steps: Mapping[int, int]) -> State:
    """Among three, each gives up as much as the steps that they are behind the most favoured."""
    gone = 0
    for seat in state.playing:
        step, army = max(steps.values()) - steps.get(seat, 0), _largest_first(state, seat)
        count = max(step, round(LEFT_OUT[step] * len(army) / USUAL_ARMY))
        gone |= sum(army[: min(count, len(army) - 1)])
    return state._replace(
        sides=tuple(side & ~gone for side in state.sides),
        sizes=tuple(size & ~gone for size in state.sizes),
    )


def _largest_first(state: State, seat: int) -> list[int]:
    """And of one size, the furthest from home."""
    from_home = partial(state.board.grid.distance, state.board.home(seat))
    return [
        space
        for size in reversed(state.sizes)
        for space in sorted(each(size & state.sides[seat - 1]), key=from_home, reverse=True)
    ]


def _describe(state: State, seat: int) -> str:
    lacking = [
        sum(start.pyramids).bit_count() - side.bit_count()
        for start, side in zip(state.board.starts, state.sides, strict=True)
    ]
    count = max(lacking) - lacking[seat - 1]
    if not count:
        # Translators: this and the next follow “Head start for {name}:”.
        return _("nothing, as no rival gives up more")
    text = ngettext(
        "a rival has {count} pyramid fewer", "a rival has {count} pyramids fewer", count
    )
    return text.format(count=count)


HEAD_STARTS = HeadStarts(_give, _describe)
