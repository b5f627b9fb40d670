"""The help that a game's players have had."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from game.core.levels import PERSON

ANYONE = 0
"""In place of a seat, for help that cannot be put down to one."""
MOST_ADVICE, MOST_HOLDERS = 1000, 50
"""So that a save stays within its limits. The oldest advice and the middle holders give way."""


class Holder(NamedTuple):
    """Someone who has made decisions for a seat."""

    level: str
    since: int
    """The number of their first action."""


@dataclass(frozen=True)
class Help:
    """Undoing takes none of it back, since what has been seen stays seen."""

    hints: Mapping[int, int] = field(default_factory=dict)
    """How many each seat has had."""
    take_backs: Mapping[int, int] = field(default_factory=dict)
    advice: Mapping[int, str] = field(default_factory=dict)
    """What the hints said to play, by the number of the action."""
    holders: Mapping[int, tuple[Holder, ...]] = field(default_factory=dict)
    """For each seat that has decided anything."""

    @property
    def people_played(self) -> bool:
        return any(each.level == PERSON for holders in self.holders.values() for each in holders)

    def with_hint(self, seat: int, number: int, action: str) -> Self:
        """Seeing the same advice again is no more help."""
        if self.advice.get(number) == action:
            return self
        advice = sorted({**self.advice, number: action}.items())[-MOST_ADVICE:]
        return replace(self, hints=_one_more(self.hints, seat), advice=dict(advice))

    def with_take_back(self, seat: int) -> Self:
        return replace(self, take_backs=_one_more(self.take_backs, seat))

    def with_decision(self, seat: int, level: str, number: int) -> Self:
        holders = self.holders.get(seat, ())
        if holders and holders[-1].level == level:
            return self
        holders = (*holders[: MOST_HOLDERS - 1], Holder(level, number))
        return replace(self, holders={**self.holders, seat: holders})

    def up_to(self, number: int) -> Self:
        """Without the advice for later actions, for when the game takes another course."""
        if max(self.advice, default=0) <= number:
            return self
        return replace(self, advice={n: each for n, each in self.advice.items() if n <= number})


def _one_more(counts: Mapping[int, int], seat: int) -> dict[int, int]:
    return {**counts, seat: counts.get(seat, 0) + 1}
