"""When to play a Steep Climb."""

from game.bots.engine import Budget
from game.bots.robinson.moves import Breadth, MovePlanner
from game.bots.robinson.value import Model
from game.rules.robinson import events as on
from game.rules.robinson import raid
from game.rules.robinson.cards import CLIMB
from game.rules.robinson.state import State

MARGIN = 0.02
"""What a climb that stops no capture must gain, since two searches differ a little by luck."""


def rescue(state: State) -> str:
    """Stops the first pirate that is about to capture, if there is one."""
    return next((f"climb {square}" for square in raid.captors(state)), "done")


def marched(state: State, action: str = "") -> State | None:
    """The state after an action, any rescues still needed and the march; None if that loses."""
    action = action or rescue(state)
    while action != "done" and state.held(CLIMB):
        state = raid.climb(state, action)[0]
        action = rescue(state)
    state, events = raid.march(state)
    return None if isinstance(events[-1], on.SiegeLost) else state


def best_climb(model: Model, state: State, effort: Breadth, tried: int, budget: Budget) -> str:
    """Rescues first. Otherwise tries holding back each of the `tried` nearest pirates."""
    if (action := rescue(state)) != "done" or not tried:
        return action

    def value(action: str) -> float:
        after = marched(state, action)
        return MovePlanner(model, after, budget).plan(effort).value if after else 0.0

    best, to_beat = "done", value("done") + MARGIN
    for action in raid.climbs(state)[:-1][:tried]:
        if to_beat >= 1 or budget.late:
            break
        if (found := value(action)) > to_beat:
            best, to_beat = action, found
    return best
