"""Plans the family's moves as a whole: a beam search over formations, a member at a time."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from game.bots.engine import Budget
from game.bots.robinson.field import FRANZ, Formation, Siege, each, survey
from game.bots.robinson.outlook import outlook
from game.bots.robinson.value import Model
from game.rules.robinson.cards import MEMBERS
from game.rules.robinson.state import State, put


class Breadth(NamedTuple):
    passes: int
    """How often each member is reconsidered."""
    rough_beam: int
    finalists: int
    """The best formations by the rough value that are then valued carefully."""
    careful_beam: int


class Plan(NamedTuple):
    formation: Formation
    value: float


class MovePlanner:
    def __init__(self, model: Model, state: State, budget: Budget) -> None:
        self.siege: Siege = survey(state)
        self._budget, self._outlook = budget, outlook(model, self.siege)
        field, start = self.siege.field, self.siege.formation
        free = [n for n, name in enumerate(MEMBERS) if start[n] and name not in state.moved]
        fixed = self.siege.pirates + sum(start) - sum(start[n] for n in free)
        self._choices = {n: start[n] | field.steps(n, start[n], fixed) for n in free}

    def plan(self, effort: Breadth, ideas: Iterable[Formation] = ()) -> Plan:
        """The best formation found. Any of `ideas` that the family can reach is tried too."""
        rough, careful = self._outlook.rough, self._outlook.careful
        starts = [self.siege.formation, *filter(self._reachable, ideas)]
        seen = self._search(rough, starts, effort.rough_beam, effort.passes)
        if effort.finalists:
            finalists = [*self._best(seen, effort.finalists), *starts]
            seen = self._search(careful, finalists, effort.careful_beam, effort.passes)
        [best] = self._best(seen, 1)
        return Plan(best, seen[best])

    def first_move(self, formation: Formation) -> str:
        """The action that starts the family towards a formation that it can reach."""
        order = self._order(self.siege.formation, formation)
        if not order:
            return "done"
        squares, member = self.siege.field.squares, order[0]
        return f"move {squares[self.siege.formation[member]]} {squares[formation[member]]}"

    def _search(
        self, value: Callable[[Formation], float], starts: list[Formation], width: int, passes: int
    ) -> dict[Formation, float]:
        seen: dict[Formation, float] = {}
        for formation in starts:
            seen[formation] = value(formation)
            if self._budget.late:
                return seen
        beam = self._best(seen, width)
        for member in [*self._choices] * passes:
            rivals = {formation: seen[formation] for formation in beam}
            for formation in beam:
                for changed in self._changes(formation, member):
                    rivals[changed] = seen[changed] = value(changed)
                if self._budget.late:
                    return seen
            beam = self._best(rivals, width)
        return seen

    def _changes(self, formation: Formation, member: int) -> Iterator[Formation]:
        """Sends one member elsewhere. Whoever was to stand there takes the place given up."""
        given_up = formation[member]
        for square in each(self._choices[member] ^ given_up):
            if square not in formation:
                yield put(formation, member, square)
            elif self._choices[other := formation.index(square)] & given_up:
                yield put(put(formation, member, square), other, given_up)

    def _best(self, values: dict[Formation, float], count: int) -> list[Formation]:
        best: list[Formation] = []
        for formation in sorted(values, key=values.__getitem__, reverse=True):
            if len(best) == count:
                break
            if self._reachable(formation):
                best.append(formation)
        return best

    def _reachable(self, formation: Formation) -> bool:
        return self._order(self.siege.formation, formation) is not None

    def _order(self, now: Formation, goal: Formation) -> list[int] | None:
        """An order of moving in which nobody is in another's way, if there is one."""
        if now == goal:
            return []
        taken = self.siege.pirates + sum(now)
        for member in self._choices:
            if self.siege.field.steps(member, now[member], taken) & goal[member]:
                rest = self._order(put(now, member, goal[member]), goal)
                if rest is not None:
                    return [member, *rest]
                if now[FRANZ] == goal[FRANZ]:
                    # Only the child's path can make one legal move better than another.
                    break
        return None
