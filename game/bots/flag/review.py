"""Winning chances, and what a decision cost."""

import json
from collections.abc import Sequence
from contextlib import suppress
from math import asinh, exp, inf, sqrt
from pathlib import Path

from game.bots.engine import Budget, Verdict
from game.bots.flag import tactics, worth
from game.bots.flag.deepening import deepen
from game.bots.flag.search import DECISIVE, Search, Spent
from game.core.machine import Position
from game.rules.flag.state import QUIET_TURNS, State

CALIBRATION = Path(__file__).with_name("calibration.json")
SLOPES: list[float] = json.loads(CALIBRATION.read_text(encoding="utf-8"))["slopes"]
"""How fast a lead becomes a winning chance, with two seats left in the game and with three."""
SUREST = 5
"""The greatest log-odds of one seat against another: even a won game can be thrown away."""
TELLING = 20
"""Beyond about this much, more of a lead adds ever less: large leads are often drawn."""
PROOF_SECONDS = 1
JUDGE_NODES = 1500
CLEARLY = 0.04


def chances(position: Position[State]) -> tuple[float, ...]:
    """They add up to 1, so a draw counts as a win shared."""
    state, choices = position.state, list(tactics.whole_turns(position))
    seats, budget = range(1, len(state.sides) + 1), Budget(seconds=PROOF_SECONDS)
    if tactics.win_in_one(state, choices) or tactics.win_in_two(state, choices, budget):
        found = shares({seat: 0 if seat == state.seat else -inf for seat in state.playing})
    else:
        if position.phase == "remove":
            search = Search(state, worth.armies(state, state.seat), budget)
            best = deepen(search, tactics.shortlist(state, choices), 0, 1)
            state = tactics.passed_on(best.turn.state)
        found = dict.fromkeys(state.winners, 1) or shares(leads(state))
    return tuple(found.get(seat, 0) for seat in seats)


def leads(state: State, score: int | None = None) -> dict[int, float]:
    """How far each seat trails, as 0 or less, given the score that the seat in turn can reach."""
    if score is None:
        armies = worth.armies(state, state.seat)
        score, search = worth.balance(state, state.seat, armies), Search(state, armies, Budget())
        search.limit = 0  # It stops at its first check, which keeps a wild position quick.
        with suppress(Spent):
            score = search.value(state, 0, 0)
    found = worth.strengths(state, score)
    # A lead tells more among few pyramids, and less the longer it has gone without a capture.
    unit = TELLING * sqrt(state.occupied.bit_count())
    fade = (state.turns_to_draw / QUIET_TURNS) ** 3
    gaps = {seat: max(found.values()) - strength for seat, strength in found.items()}
    return {
        seat: -inf if gap > DECISIVE / 2 else -fade * asinh(gap / unit)
        for seat, gap in gaps.items()
    }


def shares(behind: dict[int, float], slopes: Sequence[float] = SLOPES) -> dict[int, float]:
    slope = slopes[len(behind) > 2]
    odds = {seat: exp(max(-SUREST, slope * lead)) for seat, lead in behind.items()}
    return {seat: part / sum(odds.values()) for seat, part in odds.items()}


def judge(position: Position[State], action: str, budget: Budget) -> Verdict:
    state, fine = position.state, Verdict(action, 0)
    choices = list(tactics.whole_turns(position))
    played = [turn for turn in choices if turn.action == action]
    if len(played) == len(choices) or tactics.win_in_one(state, played):
        return fine
    search = Search(state, worth.armies(state, state.seat), budget)
    safest = tactics.safest(choices, budget)
    candidates = tactics.shortlist(state, safest)
    if win := tactics.win_in_one(state, choices):
        candidates = [win]
    best = deepen(search, candidates, JUDGE_NODES * budget.work)
    if best.turn.action == action or not best.depth:
        return fine

    def chance(score: int) -> float:
        return shares(leads(state, score))[state.seat]

    kept = 0.0
    if played := [turn for turn in safest if turn.action == action]:
        search.limit = inf
        try:
            kept = chance(
                max(
                    search.value(turn.state, 1, best.depth - 1)
                    for turn in tactics.shortlist(state, played)
                )
            )
        except Spent:
            return fine
    cost = chance(best.score) - kept
    return Verdict(best.turn.action, cost) if cost >= CLEARLY else fine
