"""Planning the end of a turn: salvage, cannons, and then the discards."""

from game.bots.engine import Budget
from game.bots.island import race
from game.bots.island.outlook import Outlook
from game.rules.island import locker
from game.rules.island.cards import ROGER
from game.rules.island.state import State

DONE = "done"
RETURN_SHOTS = 3
"""The most cannons that rivals are imagined to fire in answer."""


def outcomes(state: State, action: str) -> list[State]:
    """The equally likely results of using the Locker: a skirmish for a pile is an even fight."""
    after = locker.use(state, action)[0]
    return settled(after) if after.contest else [after]


def settled(state: State) -> list[State]:
    """The position if the attacker wins the skirmish for a pile, and if the defender does."""
    assert state.contest is not None
    calm = state._replace(contest=None)
    return [locker.take(calm, state.contest.defender, state.contest.kind)[0], calm]


def salvaged(state: State) -> State:
    """Salvage adds no kind to a hand, so it is never worse than leaving the cards."""
    for kind in state.mover.kinds():
        if state.in_locker(kind):
            state = locker.use(state, f"salvage {kind}")[0]
    return state


def glance(state: State, action: str, outlook: Outlook) -> float:
    """What one action is worth to the player in turn, if nothing followed it."""
    if action == DONE:
        results = [state]
    elif action.startswith("discard"):
        results = [locker.discard(state, action)[0]]
    else:
        results = outcomes(state, action)
    return sum(outlook.worth(each, state.seat) for each in results) / len(results)


def foreseen(state: State, outlook: Outlook) -> State:
    """Roughly the hands once the player in turn has used the Locker, cheaply enough for a graph."""
    if state.plundered or state.contest:
        return state
    state = salvaged(state)
    for _shot in range(2):
        raids = [each for each in locker.actions(state) if each.startswith("fire")]
        sure = [after[0] for each in raids[:4] if len(after := outcomes(state, each)) == 1]
        if not sure:
            break
        state = max(sure, key=lambda each: outlook.worth(each, each.seat))
    return state


class PlunderPlanner:
    """Searches one player's uses of the Locker, following the `width` best at each step.

    A finished turn is weighed after the rivals have helped themselves to what it leaves.
    """

    def __init__(self, state: State, width: int, steps: float, budget: Budget) -> None:
        self.outlook = Outlook(state, race.hauls(state))
        self._seat, self._width, self._steps, self._budget = state.seat, width, steps, budget
        self._known: dict[object, float] = {}

    def weigh(self, state: State, action: str) -> float:
        """The winning chance after a use of the Locker, a discard, or `DONE`."""
        if action == DONE:
            return self._finished(state)
        if action.startswith("discard"):
            return self._finished(locker.discard(state, action)[0])
        results = outcomes(state, action)
        return sum(map(self.best, results)) / len(results)

    def choose(self, state: State, actions: list[str]) -> str:
        """The likeliest actions are weighed first, in case the work or the time runs out."""
        worths: dict[str, float] = {}
        for action in sorted(actions, key=lambda action: -self._glance(state, action)):
            worth = self.weigh(state, action)
            # Weighing that the clock cut short has left out the rivals' answer.
            if not worths or not self._budget.late:
                worths[action] = worth
            if self._spent():
                break
        return max(worths, key=worths.__getitem__)

    def best(self, state: State) -> float:
        """The winning chance with the best use of the Locker from here."""
        state = salvaged(state)
        key = state.pirates, state.locker
        if key not in self._known:
            shots = [] if self._spent() else self._shots(state)[: self._width]
            self._known[key] = max(self.weigh(state, action) for action in [*shots, DONE])
        return self._known[key]

    def _spent(self) -> bool:
        return self._steps <= 0 or self._budget.late

    def _glance(self, state: State, action: str) -> float:
        self._steps -= 1
        return glance(state, action, self.outlook)

    def _shots(self, state: State) -> list[str]:
        """Uses of a cannon, the best first. A Jolly Roger shows its worth only in the discards."""
        shots = sorted(locker.actions(state), key=lambda action: -self._glance(state, action))
        rogers = [action for action in shots[1:] if action.endswith(ROGER)]
        return list(dict.fromkeys([*shots[:1], *rogers[:1], *shots]))

    def _finished(self, state: State) -> float:
        if excess := locker.over_limit(state):
            piles = sorted(locker.discards(state), key=lambda pile: -self._without(state, pile))
            for pile in piles[:excess]:
                state = locker.discard(state, pile)[0]
        return self._answered(state, _rivals_to_come(state), RETURN_SHOTS)

    def _without(self, state: State, discard: str) -> float:
        self._steps -= 1
        after = locker.discard(state, discard)[0]
        for rival in _rivals_to_come(state):
            if after.pirate(rival).held(discard.split()[-1]):
                after = salvaged(after._replace(seat=rival))
                break
        return self.outlook.worth(after, self._seat)

    def _answered(self, state: State, rivals: tuple[int, ...], left: int) -> float:
        """Each rival in turn salvages, and fires what looks best, up to `left` shots in all."""
        self._steps -= 1
        if not rivals or not any(state.locker):
            return self.outlook.worth(state, self._seat)
        state = salvaged(state._replace(seat=rivals[0]))
        if not left or self._budget.late or not (shots := locker.actions(state)):
            return self._answered(state, rivals[1:], left)
        results = outcomes(state, max(shots, key=lambda shot: self._glance(state, shot)))
        return sum(self._answered(each, rivals, left - 1) for each in results) / len(results)


def _rivals_to_come(state: State) -> tuple[int, ...]:
    if state.last_turns is not None:
        return state.last_turns
    return (*state.seats[state.seat :], *state.seats[: state.seat - 1])
