"""The deeds that awards and achievements are made of."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.core.machine import Step
from game.core.scoring import Count
from game.rules.flag import events as on
from game.rules.flag.board import LARGE, MEDIUM, SMALL
from game.rules.flag.state import State


def feats(steps: Sequence[Step[State]]) -> Iterator[Count]:
    counts, in_danger = Counter[tuple[int, str]](), False
    for step in steps:
        before, after, size = step.before.state, step.after.state, 0
        seat, board = before.seat, before.board
        for event in step.events:
            match event:
                case on.Moved(pyramid, origin, to):
                    size, length = pyramid.size, board.grid.distance(origin, to)
                    yield seat, "furthest advance", board.grid.distance(board.home(seat), to)
                    if size == MEDIUM and length > 2:
                        yield seat, "widest gap jumped", length - 1
                case on.Captured(victim=victim):
                    counts[seat, "giants felled"] += (size, victim.size) == (SMALL, LARGE)
                case on.HomeTaken(owner=owner):
                    own, theirs = (before.sides[each - 1].bit_count() for each in (seat, owner))
                    yield seat, "homes taken by a small", size == SMALL
                    yield seat, "outnumbered at the win", theirs - own
        if step.before.phase == "move":
            in_danger = bool(before.threats_to(seat))
        # Removing a space is part of the turn, and can be the defence.
        if in_danger and step.action and step.after.phase == "next turn":
            counts[seat, "rescues"] += not (after.is_out(seat) or after.threats_to(seat))
    for end in (step.after.state for step in steps[-1:]):
        yield from ((seat, "still in", 1) for seat in end.playing)
        yield from ((s, "pyramids left", side.bit_count()) for s, side in enumerate(end.sides, 1))
    yield from ((seat, name, count) for (seat, name), count in counts.items())
