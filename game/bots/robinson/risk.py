"""The chance that the next march captures somebody, with Steep Climbs kept for the captors."""

from collections import Counter
from functools import cache, lru_cache

from game.bots.robinson.field import FieldTables, each

MOST_TRACED = 5
"""Tracing more pirates than this is slow, and the position is all but lost anyway."""


@lru_cache(maxsize=4096)
def open_risk(pace: tuple[int, ...], within: tuple[int, ...], climbs: int) -> float:
    """The risk if no pirate blocks another. `within` counts those within a gap of 0, 1, 2..."""
    captors = [1.0] + [0.0] * climbs
    for gap in range(1, len(within)):
        odds = sum(steps >= gap for steps in pace) / len(pace)
        for _pirate in range(within[gap] - within[gap - 1]):
            pairs = zip(captors, [0.0, *captors], strict=False)
            captors = [same * (1 - odds) + fewer * odds for same, fewer in pairs]
    return max(0.0, 1 - sum(captors))


def exact_risk(field: FieldTables, zones: list[int], pirates: int, climbs: int) -> float:
    """The risk over every throw of the dice, in marching order. `zones` surround the family."""
    pace, near = field.board.pace, zones[: field.longest + 1]
    threats = pirates & near[-1]
    if not climbs < threats.bit_count() <= MOST_TRACED:
        return open_risk(pace, tuple((zone & pirates).bit_count() for zone in near), climbs)
    order = [
        (gap, square)
        for gap in range(1, len(near))
        for square in each(threats & near[gap] & ~near[gap - 1])
    ]
    throws = Counter(pace).items()

    @cache
    def risk(index: int, crowd: int, climbs: int) -> float:
        if climbs < 0 or index == len(order):
            return climbs < 0
        gap, square = order[index]
        total = 0.0
        for steps, faces in throws:
            end = _march(field, near[:gap], crowd, square, steps)
            if end & near[0]:
                total += faces * risk(index + 1, crowd, climbs - 1)
            else:
                total += faces * risk(index + 1, crowd ^ square | end, climbs)
        return total / len(pace)

    return risk(0, threats, climbs)


def _march(field: FieldTables, nearer: list[int], crowd: int, square: int, steps: int) -> int:
    for zone in nearer[::-1][:steps]:
        sides = (square >> field.stride, square >> 1, square << 1, square << field.stride)
        ahead = next((to for to in sides if to & zone & ~crowd), 0)
        if not ahead:
            break
        square = ahead
    return square
