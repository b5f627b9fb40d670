"""The moves that a search tries, the likeliest first."""

from collections.abc import Iterator

from game.bots.flag.ground import Ground
from game.bots.flag.worth import Army
from game.core.hexes import each

EVERY = 10_000
"""A width that leaves no move out."""

Move = tuple[int, int]
"""Its origin and its end, which are the same for a promotion."""


class Ordering:
    """Remembers the quiet moves that have refuted others, to try them early."""

    def __init__(self, armies: tuple[Army, Army], must_promote: bool) -> None:
        self._armies, self._must_promote = armies, must_promote
        self._history: tuple[dict[int, int], ...] = ({}, {})
        self._killers: dict[int, Move] = {}

    def reward(self, move: Move, ply: int, depth: int) -> None:
        self._killers[ply] = move
        history, path = self._history[ply & 1], move[0] | move[1]
        history[path] = history.get(path, 0) + depth * depth

    def moves(
        self, own: int, foe: int, medium: int, large: int, ground: Ground,
        ply: int, first: Move | None, raiders: int, width: int,
    ) -> Iterator[Move]:  # fmt: skip
        """Lazily, with only `width` harmless moves, or only answers if there are `raiders`."""
        if first:
            yield first
        if not own & medium:
            yield from ((space, space) for space in each(own))
            if self._must_promote:
                return
        side, empty = ply & 1, ground.spaces ^ own ^ foe
        worth, goal, _near = self._armies[side]
        home, steps, leaps = self._armies[1 - side].goal, ground.steps, ground.leaps
        blockable = not raiders & (steps[home] | ~large)
        # Taking a side's last medium pyramid also stops a raid, as it must then promote.
        targets = foe if blockable or (foe & medium).bit_count() == 1 else raiders
        for move in captures(own, targets, medium, large, empty, ground):
            if move != first:
                yield move
        if raiders:
            for gate in each(ground.gates(raiders, home, empty) if blockable else 0):
                for origin in each(ground.attackers(gate, own, medium, large, empty)):
                    yield origin, gate
            return
        if width and (killer := self._killers.get(ply)) and killer != first:
            origin, to = killer
            if to & empty and ground.attackers(to, origin & own, medium, large, empty):
                yield killer

        smalls, mediums, larges = own & ~(medium | large), own & medium, own & large
        posts = steps[goal] & empty, leaps[goal] & empty, ground.walks(goal, empty) & empty
        for movers, threats in (
            (smalls, posts[0] & steps[smalls]),
            (mediums, posts[1] & leaps[mediums]),
            (larges, posts[2] and posts[2] & ground.walks(larges, empty)),
        ):
            if threats:
                for to in each(threats):
                    for origin in each(ground.attackers(to, movers, medium, large, empty)):
                        yield origin, to
        if not width:
            return

        # A small pyramid may be offered for a trade, but a larger one only in a full search.
        safe = empty if width == EVERY else empty & ~ground.cover(foe, medium, large, empty)
        credit, harmless = self._history[side].get, []
        for origin in each(own):
            if origin & medium:
                table, ends = worth[1], leaps[origin] & safe & ~posts[1]
            elif origin & large:
                table, ends = worth[2], ground.walks(origin, empty) & safe & ~posts[2]
            else:
                table, ends = worth[0], steps[origin] & empty & ~posts[0]
            here = table[origin]
            while ends:
                to = ends & -ends
                ends ^= to
                harmless.append((here - table[to] - credit(origin | to, 0), origin, to))
        harmless.sort()
        for _rank, origin, to in harmless[:width]:
            yield origin, to


def captures(
    own: int, targets: int, medium: int, large: int, empty: int, ground: Ground
) -> Iterator[Move]:
    """The largest victims first, each by its smallest captor first."""
    if targets & (targets - 1):
        targets &= ground.cover(own, medium, large, empty)
    while targets:
        to = targets & large or targets & medium or targets
        to &= -to
        targets ^= to
        captors = ground.attackers(to, own, medium, large, empty)
        while captors:
            origin = captors & ~(medium | large) or captors & medium or captors
            origin &= -origin
            captors ^= origin
            yield origin, to
