"""Choosing a square. A square is worth the cards that its player can then expect."""

from math import sqrt
from random import Random

from game.bots.island import race, rollouts
from game.bots.mind import Budget
from game.rules.island import placing
from game.rules.island.state import State

ROLLOUTS = 400
"""For one decision at full work, divided by the number of players."""
SHORTLIST = 8
TRUST = 0.25
"""How much the estimate from distances counts beside the roll-outs."""
DOUBT = 1.0
"""The cards by which a square may trail after one roll-out and still be tried again."""


def by_distance(state: State, budget: Budget) -> dict[str, float]:
    """Every legal placing with its worth, or as many as there is time for."""
    worths = {}
    for action in placing.placings(state):
        worths[action] = race.hauls(placing.place(state, action)[0])[state.seat - 1]
        if budget.late:
            break
    return worths


def shortlist(worths: dict[str, float], length: int) -> dict[str, float]:
    return dict(sorted(worths.items(), key=lambda each: -each[1])[:length])


def by_rollouts(
    state: State, estimates: dict[str, float], rng: Random, budget: Budget, share: float = 1
) -> dict[str, float]:
    """Refines the estimates, spending no more on a square once it has fallen clearly behind."""
    after = {action: placing.place(state, action)[0] for action in estimates}
    worths, totals = dict(estimates), dict.fromkeys(estimates, 0.0)
    allowance = share * budget.work * ROLLOUTS / len(state.pirates)
    running, rounds = list(estimates), 0
    while len(running) > 1 and allowance > 0:
        dice = rollouts.deal(rng)
        for action in running:
            if (cards := rollouts.haul(after[action], dice, budget)) is None:
                return worths
            totals[action] += cards
        rounds += 1
        allowance -= len(running)
        latest = {
            action: TRUST * estimates[action] + (1 - TRUST) * totals[action] / rounds
            for action in running
        }
        # Squares that were dropped keep their distance from the leader, whatever the later dice.
        leader = max(latest.values())
        shift = leader - max(worths.values())
        worths = {action: latest.get(action, worth + shift) for action, worth in worths.items()}
        running = [action for action in running if leader - latest[action] < DOUBT / sqrt(rounds)]
    return worths
