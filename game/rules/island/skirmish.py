"""Throwing against each other: for the start, and in skirmishes."""

from collections.abc import Mapping

from game.core.dice import DieCast, face_of
from game.core.machine import Event, Outcome
from game.rules.island import events as on
from game.rules.island.state import Contest, Stake, State

HITS_TO_WIN = 3


def leaders(amounts: Mapping[int, int]) -> tuple[int, ...]:
    most = max(amounts.values())
    return tuple(seat for seat, amount in amounts.items() if amount == most)


def thrower(state: State) -> int:
    return (state.contest.fighters if state.contest else state.starters)[len(state.cast) // 2]


def _cast(state: State, action: str, seats: tuple[int, ...]) -> tuple[State, on.Throws]:
    """One more die of a round. The throws are given once every seat has two."""
    cast = (*state.cast, face_of(action))
    if len(cast) < 2 * len(seats):
        return state._replace(cast=cast), ()
    return state._replace(cast=()), tuple(
        (seat, cast[2 * i : 2 * i + 2]) for i, seat in enumerate(seats)
    )


def _highest(throws: on.Throws) -> tuple[int, ...]:
    return leaders({seat: sum(faces) for seat, faces in throws})


def throw_for_start(state: State, action: str) -> Outcome[State]:
    state, throws = _cast(state, action, state.starters)
    events: list[Event] = [DieCast(face_of(action))]
    if not throws:
        return state, events
    best = _highest(throws)
    events.append(on.StartThrown(throws))
    if len(best) > 1:
        return state._replace(starters=best), events
    state = state._replace(starters=(), seat=best[0], turn=1, may_throw=True)
    return state, [*events, on.TurnBegan(best[0])]


def contest(
    state: State, stake: Stake, amounts: Mapping[int, int], kind: str = ""
) -> Outcome[State]:
    """Whoever has the most wins, and those tied for it fight."""
    tied = Contest(stake, leaders(amounts), kind)
    event = (
        on.SkirmishBegan(tied) if len(tied.fighters) > 1 else on.ContestDecided(tied.fighters[0])
    )
    return state._replace(contest=tied), [event]


def fight(state: State, action: str) -> Outcome[State]:
    assert state.contest is not None
    fighters, hits = state.contest.fighters, state.contest.hits
    contested = state.contest
    state, throws = _cast(state, action, fighters)
    events: list[Event] = [DieCast(face_of(action))]
    if not throws:
        return state, events
    best = _highest(throws)
    hit = best[0] if len(best) == 1 else 0
    events.append(on.VolleyFired(throws, hit))
    hits += (hit,) if hit else ()
    if hits.count(hit) == HITS_TO_WIN:
        fighters = (hit,)
        events.append(on.ContestDecided(hit))
    elif len(set(hits)) == 2:
        fighters = tuple(sorted(set(hits)))
    return state._replace(contest=contested._replace(fighters=fighters, hits=hits)), events
