"""The pirates' phase: their dice, Steep Climbs, and the march."""

from collections.abc import Collection, Iterable
from itertools import pairwise

from game.core.dice import DieCast, face_of
from game.core.grid import SIDES, Square, square_in
from game.core.language import _
from game.core.machine import Event, Outcome
from game.rules.robinson import events as on
from game.rules.robinson.cards import ADULTS, CLIMB, MEMBERS
from game.rules.robinson.state import State


def gap(square: Square, family: Collection[Square]) -> int:
    file, rank = square
    return min([abs(file - x) + abs(rank - y) for x, y in family])


def nearest(square: Square, family: Collection[Square]) -> list[Square]:
    """A step brings a pirate nearer the family only if it is towards one of these."""
    least = gap(square, family)
    return [member for member in family if square.gap(member) == least]


def in_order(pirates: Iterable[Square], family: Collection[Square]) -> list[Square]:
    return sorted(pirates, key=lambda square: (gap(square, family), square.rank, square.file))


def marching_order(state: State) -> tuple[int, ...]:
    raiders = state.raiders()
    return tuple(raiders[square] for square in in_order(raiders, state.members()))


def begin_turn(state: State) -> Outcome[State]:
    marchers = marching_order(state)
    return state._replace(turn=state.turn + 1, marchers=marchers), [on.TurnBegan(state.turn + 1)]


def roll(state: State, action: str) -> Outcome[State]:
    rolls = (*state.rolls, face_of(action))
    event = on.PiratesRolled() if len(rolls) == len(state.marchers) else DieCast(rolls[-1])
    return state._replace(rolls=rolls), [event]


def paces(state: State) -> dict[int, int]:
    """The steps of each pirate that is going to march, in marching order."""
    rolled = zip(state.marchers, state.rolls, strict=True)
    steps = {pirate: state.board.pace[face - 1] for pirate, face in rolled}
    return {pirate: n for pirate, n in steps.items() if n and pirate not in state.cancelled}


def brace(state: State) -> Outcome[State]:
    return state, [on.ClimbPossible() if state.held(CLIMB) and paces(state) else on.MarchBegan()]


def climbs(state: State) -> list[str]:
    return [*(f"climb {state.pirates[pirate]}" for pirate in paces(state)), "done"]


def climb(state: State, action: str) -> Outcome[State]:
    if action == "done":
        return state, [on.MarchBegan()]
    square = square_in(action)
    pirate = state.raiders()[square]
    state = state._replace(
        cancelled=state.cancelled | {pirate},
        hand=state.changed(state.hand, CLIMB, -1),
        discard=state.changed(state.discard, CLIMB, 1),
    )
    return state, [on.ClimbPlayed(pirate, square)]


def climb_refusal(state: State, action: str) -> str:
    verb, _space, name = action.partition(" ")
    square = state.board.grid.find(name)
    if verb != "climb" or square not in state.raiders():
        return _("The pirates move first. Stop one with a Steep Climb, or let them march.")
    if square and state.raiders()[square] in state.cancelled:
        return _("A Steep Climb has already stopped the pirate on {square}.").format(square=square)
    return _("The pirate on {square} threw too low to move, so there is nothing to stop.").format(
        square=square
    )


def march(state: State) -> Outcome[State]:
    family, pirates = state.members(), list(state.pirates)
    events: list[Event] = []
    lost = False
    for pirate, steps in paces(state).items():
        start = pirates[pirate]
        assert start is not None
        path = path_from(start, steps, pirates, family)
        if len(path) == 1:
            continue
        pirates[pirate] = path[-1]
        events.append(on.PirateMarched(pirate, path))
        if captive := family.pop(path[-1], None):
            events.append(on.MemberCaptured(captive, path[-1]))
            if lost := not state.fight_on or ADULTS.isdisjoint(family.values()):
                break
    squares = {member: square for square, member in family.items()}
    state = state._replace(
        family=tuple(map(squares.get, MEMBERS)),
        pirates=tuple(pirates),
        marchers=(),
        rolls=(),
        cancelled=frozenset(),
    )
    return state, [*events, on.SiegeLost() if lost else on.MarchEnded()]


def captors(state: State) -> dict[Square, str]:
    """Who is captured if the pirates march as they have rolled, by the square of the captor."""
    return {
        marched.path[0]: captured.member
        for marched, captured in pairwise(march(state)[1])
        if isinstance(marched, on.PirateMarched) and isinstance(captured, on.MemberCaptured)
    }


def path_from(
    start: Square, steps: int, pirates: Collection[Square | None], family: Collection[Square]
) -> tuple[Square, ...]:
    path, aims = [start], nearest(start, family)
    for _step in range(min(steps, start.gap(aims[0]))):
        file, rank = path[-1]
        # No square off the field is nearer the family, so the edges need no check.
        for dx, dy in SIDES:
            ahead = [aim for aim in aims if (aim[0] - file) * dx + (aim[1] - rank) * dy > 0]
            if ahead and (to := Square(file + dx, rank + dy)) not in pirates:
                path.append(to)
                aims = ahead
                break
        else:
            break
    return tuple(path)
