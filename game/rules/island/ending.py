"""Passing the turn on, Davy Jones' Legacy and the Final Reckoning."""

from game.core.machine import GameWon, Outcome
from game.rules.island import events as on
from game.rules.island import locker, skirmish
from game.rules.island.state import LEGACY, Stake, State


def next_turn(state: State) -> Outcome[State]:
    state = state._replace(turn=state.turn + 1, plundered=False)
    if state.empty:
        seat = state.seat % len(state.pirates) + 1
        return state._replace(seat=seat, may_throw=True), [on.TurnBegan(seat)]
    if state.last_turns is None:
        state, events = skirmish.contest(state, Stake.LEGACY, counters(state))
        return state, [on.IslandFilled(), *events]
    if state.last_turns:
        seat, *later = state.last_turns
        return state._replace(seat=seat, last_turns=tuple(later)), [on.TurnBegan(seat)]
    return state._replace(unreckoned=tuple(state.board.cards.ranking())), [on.ReckoningBegan()]


def is_reckoning(state: State) -> bool:
    """Whether the Final Reckoning has begun, or is over. No card changes hands after that."""
    scoring = state.contest is not None and state.contest.stake in (Stake.KIND, Stake.GAME)
    return scoring or bool(state.unreckoned or state.winners)


def counters(state: State) -> dict[int, int]:
    return {seat: state.pirate(seat).counters.bit_count() for seat in state.seats}


def scores(state: State) -> dict[int, int]:
    return {seat: state.pirate(seat).score for seat in state.seats}


def holdings(state: State, kind: str) -> dict[int, int]:
    return {seat: state.pirate(seat).held(kind) for seat in state.seats}


def reckon(state: State) -> Outcome[State]:
    if not state.unreckoned:
        return skirmish.contest(state, Stake.GAME, scores(state))
    kind, *later = state.unreckoned
    state = state._replace(unreckoned=tuple(later))
    if not any(holdings(state, kind).values()):
        return state, [on.KindUnclaimed(kind)]
    return skirmish.contest(state, Stake.KIND, holdings(state, kind), kind)


def award(state: State) -> Outcome[State]:
    """Gives the winner of a contest what was at stake."""
    assert state.contest is not None
    stake, (seat,), kind, defender, _hits = state.contest
    state, winner = state._replace(contest=None), state.pirate(seat)
    match stake:
        case Stake.PILE if seat == defender:
            return state, [on.PileDefended(seat, kind)]
        case Stake.PILE:
            state, taken = locker.take(state, defender, kind)
            return state, [taken]
        case Stake.LEGACY:
            others = state.seats_after(seat)
            return state._replace(seat=seat, won=(LEGACY,), last_turns=others), [on.LegacyWon(seat)]
        case Stake.KIND:
            points = state.board.cards.worth(kind, winner.held(kind))
            state = state.with_pirate(seat, winner._replace(score=winner.score + points))
            return state, [on.KindScored(seat, kind, winner.held(kind), points)]
        case Stake.GAME:
            return state._replace(winners=(seat,)), [GameWon(seat)]


def prospects(state: State, kind: str) -> dict[int, float]:
    """What each leader of a kind would score, on average, if the Reckoning came now."""
    held = holdings(state, kind)
    tied = skirmish.leaders(held) if any(held.values()) else ()
    return {seat: state.board.cards.worth(kind, held[seat]) / len(tied) for seat in tied}
