"""The phase machine.

A game declares one table with a row for each phase. A row says who acts, what is legal, which
rule to apply, and which event leads to which phase. Of the events that a rule returns, the last
one that its row lists chooses the next phase.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, Protocol, TypeVar, cast

from game.core.frozen import Frozen
from game.core.language import _

CHANCE = 0
OVER = "over"
RESIGN, DRAW = "resign", "draw"
"""The concessions."""


class IllegalAction(ValueError):
    """An action that the rules forbid. The message gives the rule in a player's words."""


class Event(Frozen):
    """Something that happened, in the rulebook's words."""


class GameWon(Event):
    seat: int


class State(Protocol):
    """The little that the machine reads of a game's immutable state."""

    @property
    def seat(self) -> int:
        """The seat that acts in a `Decision` phase."""

    @property
    def turn(self) -> int:
        """Rises whenever play passes on. Dice are tied to it, so a replayed turn gets the same."""

    @property
    def winners(self) -> tuple[int, ...]: ...

    def snapshot(self) -> dict[str, Any]: ...


S = TypeVar("S", bound=State)
Outcome = tuple[S, Sequence[Event]]
Leads = Mapping[type[Event], str]


@dataclass(frozen=True)
class Decision(Generic[S]):
    """A phase in which the player in turn acts."""

    legal: Callable[[S], Sequence[str]]
    rule: Callable[[S, str], Outcome[S]]
    refusal: Callable[[S, str], str]
    leads: Leads
    concessions: Mapping[str, Callable[[S], Outcome[S]]] = field(default_factory=dict)
    """Ways to give up, such as resigning. People at a table may; they are never `legal`."""


@dataclass(frozen=True)
class Chance(Generic[S]):
    """A phase in which a die or a card is due. `weights` counts the ways to each outcome."""

    weights: Callable[[S], Mapping[str, int]]
    rule: Callable[[S, str], Outcome[S]]
    leads: Leads
    thrower: Callable[[S], int] | None = None
    """Whose die it is, unless it is nobody's."""


@dataclass(frozen=True)
class Automatic(Generic[S]):
    """A phase in which nobody acts. Play never rests in one."""

    rule: Callable[[S], Outcome[S]]
    leads: Leads


PhaseRow = Decision[S] | Chance[S] | Automatic[S]
Phases = Mapping[str, PhaseRow[S]]


class Step(NamedTuple, Generic[S]):
    """One row of the table applied. `action` is None where the row is automatic."""

    before: Position[S]
    action: str | None
    events: Sequence[Event]
    after: Position[S]


@dataclass(frozen=True, slots=True)
class Position(Generic[S]):
    """A state and the phase it is in. `game.api.Position` describes the public part."""

    rules: Any = field(repr=False, compare=False)
    """Its `Rulebook`. That is built on this module, and so cannot be named here."""
    phase: str
    state: S
    _row: PhaseRow[S] | None = field(init=False, repr=False, compare=False)
    _open: Collection[str] = field(init=False, repr=False, compare=False, default=())
    """A position is nearly always asked for its actions and then given one, which is checked."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "_row", self.rules.phases.get(self.phase))

    def __reduce__(self) -> tuple[Any, ...]:
        return Position, (self.rules, self.phase, self.state)

    @property
    def to_act(self) -> int | None:
        row = self._row
        if isinstance(row, Decision):
            return self.state.seat
        return CHANCE if isinstance(row, Chance) else None

    @property
    def over(self) -> bool:
        return self.phase == OVER

    @property
    def winners(self) -> tuple[int, ...]:
        return self.state.winners if self.over else ()

    def legal(self) -> list[str]:
        return list(self._open or self._list())

    def _list(self) -> Collection[str]:
        row = self._row
        if isinstance(row, Decision):
            object.__setattr__(self, "_open", row.legal(self.state))
        elif isinstance(row, Chance):
            object.__setattr__(self, "_open", row.weights(self.state))
        return self._open

    def weights(self) -> Mapping[str, int]:
        if not isinstance(self._row, Chance):
            return {}
        return cast("Mapping[str, int]", self._open or self._list())

    def thrower(self) -> int | None:
        row = self._row
        return row.thrower(self.state) if isinstance(row, Chance) and row.thrower else None

    def odds(self) -> dict[str, float]:
        if not (weights := self.weights()):
            return {}
        total = sum(weights.values())
        return {outcome: weight / total for outcome, weight in weights.items()}

    def snapshot(self) -> dict[str, Any]:
        return self.state.snapshot()

    def text(self) -> str:
        text: str = self.rules.to_text(self)
        return text

    def after(self, action: str) -> Position[S]:
        return self._follow(self._outcome(action, conceding=False)).settled()

    def steps(self, action: str, conceding: bool = True) -> list[Step[S]]:
        """The step that the action takes, and the automatic ones that follow from it."""
        outcome = self._outcome(action, conceding)
        steps = [Step(self, action, outcome[1], position := self._follow(outcome))]
        while isinstance(row := position._row, Automatic):
            outcome = row.rule(position.state)
            steps.append(Step(position, None, outcome[1], position := position._follow(outcome)))
        return steps

    def refusal(self, action: str) -> str:
        """Why an action that is not legal is not."""
        row = self._row
        if isinstance(row, Decision):
            return row.refusal(self.state, str(action))
        if isinstance(row, Chance):
            return _("A die or a card is due now, and it can only be one of: {outcomes}.").format(
                outcomes=", ".join(self.legal())
            )
        return _("The game is over.")

    def settled(self) -> Position[S]:
        """The first position, from this one on, in which somebody acts or the game is over."""
        position = self
        while isinstance(row := position._row, Automatic):
            position = position._follow(row.rule(position.state))
        return position

    def _outcome(self, action: str, conceding: bool) -> Outcome[S]:
        row = self._row
        if isinstance(action, str) and action in (self._open or self._list()):
            assert row and not isinstance(row, Automatic)
            return row.rule(self.state, action)
        if conceding and isinstance(row, Decision) and action in row.concessions:
            return row.concessions[action](self.state)
        raise IllegalAction(self.refusal(action))

    def _follow(self, outcome: Outcome[S]) -> Position[S]:
        assert self._row
        (state, events), leads = outcome, self._row.leads
        for event in reversed(events):
            if phase := leads.get(type(event)):
                return Position(self.rules, phase, state)
        raise LookupError(f"phase {self.phase!r} has no way on from {events!r}")
