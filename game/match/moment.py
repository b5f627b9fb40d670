"""A position together with how it came about."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Generic

from game.core.machine import Event, Position, S, Step


@dataclass(frozen=True, eq=False)
class Moment(Generic[S]):
    """A link in an immutable history, so that holding one is enough to show or return to it."""

    position: Position[S]
    step: Step[S] | None = None
    """The step that led here from `previous`."""
    previous: "Moment[S] | None" = field(default=None, repr=False)
    number: int = 0
    """How many steps led here."""
    played: int = 0
    """How many of them were actions, rather than automatic."""

    @property
    def state(self) -> S:
        return self.position.state

    @property
    def events(self) -> Sequence[Event]:
        return self.step.events if self.step else ()

    def after(self, *actions: str) -> "Moment[S]":
        moment = self
        for played, action in enumerate(actions, self.played + 1):
            for step in moment.position.steps(action):
                moment = Moment(step.after, step, moment, moment.number + 1, played)
        return moment

    def actions(self) -> list[str]:
        """All that has been played, thrown and drawn, from the start."""
        return [step.action for step in self.steps_back() if step.action][::-1]

    def steps_back(self) -> Iterator[Step[S]]:
        """The steps that led here, latest first."""
        moment: Moment[S] | None = self
        while moment and moment.step:
            yield moment.step
            moment = moment.previous

    def turns_of(self, seat: int) -> set[int]:
        """Those in which a seat has decided something, but for laying out its pieces."""
        decided = (step.before for step in self.steps_back() if step.before.to_act == seat)
        return {each.state.turn for each in decided} - {0}

    def events_back(self) -> Iterator[Event]:
        """All that has happened, latest first."""
        for step in self.steps_back():
            yield from reversed(step.events)

    def since(self, earlier: "Moment[S] | None") -> list["Moment[S]"]:
        """The moments after an earlier one, oldest first, ending with this one."""
        moments = []
        moment: Moment[S] | None = self
        while moment and moment is not earlier:
            moments.append(moment)
            moment = moment.previous
        return moments[::-1]
