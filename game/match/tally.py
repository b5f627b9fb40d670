"""How the dice have fallen."""

from collections import Counter, defaultdict
from typing import Any, NamedTuple

from game.core.dice import face_of, sides_due
from game.match.moment import Moment


class Tally(NamedTuple):
    seat: int
    """0 for the dice that are nobody's."""
    counts: tuple[int, ...]
    """For each face, from 1."""

    @property
    def expected(self) -> float:
        return sum(self.counts) / len(self.counts)


def tallies(moment: Moment[Any]) -> list[Tally]:
    """One for each player and each kind of die thrown so far, with nobody's last."""
    faces: dict[tuple[int, int], Counter[int]] = defaultdict(Counter)
    for step in moment.steps_back():
        if step.action and (sides := sides_due(step.before)):
            faces[step.before.thrower() or 0, sides][face_of(step.action)] += 1
    return [
        Tally(seat, tuple(faces[seat, sides][face] for face in range(1, sides + 1)))
        for seat, sides in sorted(faces, key=lambda key: (not key[0], key))
    ]
