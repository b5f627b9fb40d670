"""Each seat's chance of winning from a lull."""

from math import exp, sqrt

from game.rules.pirates.state import State

Chances = tuple[float, ...]


def value(lull: State) -> Chances:
    if lull.winners:
        return tuple(float(seat in lull.winners) for seat in range(1, len(lull.pirates) + 1))
    odds = [exp(-1.3 * sqrt(max(0, lull.goal - p.chest - 0.7 * p.hold))) for p in lull.pirates]
    return tuple(each / sum(odds) for each in odds)
