"""Fits the weights of Swiss Family Robinson's computer players: `python -m tools.fit.robinson`.

Each round plays sieges with the weights so far, and regresses on their temporal-difference returns.
Two things take most of the luck out of a return. Dice that would capture are thrown again, and the
exact risk is charged instead; and what a draw gave beyond its expectation is subtracted.
"""

import argparse
import json
from collections.abc import Iterator
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.bots.engine import Budget
from game.bots.robinson import attacks, climbs, levels, review, value
from game.bots.robinson.field import survey
from game.bots.robinson.moves import MovePlanner
from game.bots.robinson.outlook import Outlook
from game.bots.robinson.risk import exact_risk
from game.bots.robinson.value import FEATURES, WEIGHTS_FILE, Model, Stand
from game.core.levels import CAPTAIN
from game.core.machine import Position
from game.rules.robinson import RULES, family
from game.rules.robinson.state import State
from tools.strength.robinson import SIEGES, STORMING_PARTY, WET_POWDER
from tools.strength.trials import Table

Array = NDArray[np.float64]

WORK = 0.02
SYLLABUS = (*SIEGES, STORMING_PARTY, WET_POWDER, WET_POWDER)
"""The hardest sieges teach the most."""
TRACE = 0.7
"""The λ of TD(λ)."""
EXPLORATION = 0.3
"""The share of turns in which one member strays from the plan, so that bad places are seen too."""
RIDGE = 8.0
LEAST_WEIGHT = 0.2
"""Turns that the family would seldom live to see count for less, but never less than this."""
FIRST_GUESS = {
    "within a march": -0.3,
    "within 1 more": -0.15,
    "within 2 more": -0.1,
    "within 3 more": -0.05,
    "within 4 more": -0.05,
    "pirates": -0.2,
    "log pirates by speed": -0.9,
    "no refuge": -0.3,
    "no refuge by 1": -0.1,
    "no refuge by 2": -0.05,
    "no refuge by 3": -0.05,
    "room": -0.1,
    "open ground": 0.2,
    "men near": -0.05,
    "others near": -0.05,
    "on the edge": -0.15,
    "in a corner": -0.2,
    "spread": 0.35,
    "a climb": 0.75,
    "two climbs": 0.7,
    "more climbs": 0.5,
    "range 1": 0.5,
    "range 2": 0.5,
    "knight": 0.45,
    "range 3": 0.4,
    "cards over three": -0.1,
    "constant": 10.2,
    "speed": -4.1,
    "single-use cards": 0.2,
    "ranged draws": 0.2,
    "climb draws": 1.05,
    "adjacent": -0.2,
}
"""Rounded from a short earlier fit."""
NEVER_GOOD = (*value.RINGS, "pirates", "log pirates", "log pirates by speed", "crowding")
"""Left free, some of these turn positive, and the family then spares pirates."""


class Turn(NamedTuple):
    features: tuple[float, ...]
    safety: float
    """The chance of lasting the next march."""
    value: float
    luck: float
    """What the draw, and any straying, added to the value."""


def _chance(position: Position[State], rng: Random) -> Position[State]:
    while weights := position.weights():
        position = position.after(rng.choices(list(weights), list(weights.values()))[0])
    return position


def _survive(state: State, rng: Random) -> State:
    while True:
        rolls = tuple(rng.randint(1, 6) for _pirate in state.marchers)
        if after := climbs.marched(state._replace(rolls=rolls)):
            return after


def _turns(model: Model, state: State, rng: Random) -> Iterator[Turn]:
    """One siege, to the turn that wins it or leaves next to no hope."""
    while True:
        state = _survive(state, rng)
        planner = MovePlanner(model, state, Budget())
        field, plan = planner.siege.field, planner.plan(levels.effort(WORK))
        state = state._replace(family=tuple(field.squares[bit] for bit in plan.formation))
        if rng.random() < EXPLORATION:
            state = family.move(state, rng.choice(family.moves(state)))[0]
        position = _chance(Position(RULES, "move", state).after("done"), rng)
        drawn = survey(position.state)
        seen = Outlook(model, planner.siege._replace(hand=drawn.hand), 0).careful(drawn.formation)
        while position.to_act:
            position = position.after(levels.captain(position, rng, Budget(WORK), model))
        if position.over:
            yield Turn((), 1, 1, seen - plan.value)
            return
        state, siege = position.state, survey(position.state)
        stand = Stand(field, siege.formation)
        features = (
            *value.ground_features(field, stand, siege.pirates),
            *value.held_features(field, siege.hand),
            *value.supply_features(siege),
        )
        safety = 1 - exact_risk(field, stand.zones, siege.pirates, siege.hand.count(field.climb))
        yield Turn(features, safety, attacks.standing(model, siege), seen - plan.value)
        if safety < 0.05:
            return


def samples(model: Model, siege: Table, rng: Random) -> Iterator[tuple[float, ...]]:
    """Rows of a weight, a return and the features, from one siege."""
    position = siege.opening()
    while position.phase == "camp":
        position = position.after(levels.place(position.state))
    turns = list(_turns(model, position.state, rng))
    weights = np.cumprod([turn.safety for turn in turns]).clip(LEAST_WEIGHT)
    target = turns[-1].value - turns[-1].luck
    for turn, weight in zip(turns[-2::-1], weights[-2::-1], strict=True):
        yield weight, target, *turn.features
        target = TRACE * turn.safety * target + (1 - TRACE) * turn.value - turn.luck


def regress(rows: Array, prior: Array, ceiling: Array) -> Array:
    """Logistic regression by Newton's method, drawn towards `prior` and kept under `ceiling`."""
    weight, target, features = rows[:, 0], rows[:, 1], rows[:, 2:]
    fitted = prior.copy()
    for _step in range(30):
        chance = 1 / (1 + np.exp(-features @ fitted))
        slope = features.T @ (weight * (target - chance)) - RIDGE * (fitted - prior)
        curve = (features.T * weight * chance * (1 - chance)) @ features
        curve += RIDGE * np.eye(len(prior))
        free = (fitted < ceiling) | (slope < 0)
        fitted[free] += np.linalg.solve(curve[np.ix_(free, free)], slope[free]) / 2
        fitted = np.minimum(fitted, ceiling)
    return fitted


def fit(rounds: int, games: int) -> dict[str, float]:
    rng, weights = Random(0), dict.fromkeys(FEATURES, 0.0) | FIRST_GUESS
    ceiling = np.array([0 if name in NEVER_GOOD else np.inf for name in FEATURES])
    batches: list[Array] = []
    for number in range(rounds):
        model = Model(weights)
        sieges = islice(cycle(SYLLABUS), games)
        batches.append(np.array([row for siege in sieges for row in samples(model, siege, rng)]))
        fitted = regress(np.vstack(batches[-4:]), np.array(list(weights.values())), ceiling)
        weights = dict(zip(FEATURES, fitted.round(4).tolist(), strict=True))
        returns = batches[-1][:, 1]
        print(f"round {number + 1}: {len(returns)} turns, worth {returns.mean():.3f}", flush=True)
    return weights


def calibrate(games: int) -> list[float]:
    """A slope and a shift for the log odds, from real sieges played with the saved weights."""
    rows, rng = [], Random(0)
    for seed in range(games):
        *positions, end = SYLLABUS[seed % len(SYLLABUS)].self_play(CAPTAIN, seed, 2 * WORK)
        for position in rng.sample(positions, len(positions) // 10):
            rows.append((1, bool(end.winners), review.log_odds(review.estimate(position)), 1))
    fitted = regress(np.array(rows), np.array([1.0, 0.0]), np.full(2, np.inf))
    return [round(float(each), 4) for each in fitted]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.fit.robinson", description=__doc__)
    parser.add_argument("part", choices=["weights", "calibration"], help="run them in this order")
    parser.add_argument("--rounds", type=int, default=6)
    parser.add_argument("--games", type=int, default=250, help="sieges in each round")
    arguments = parser.parse_args()
    if min(arguments.rounds, arguments.games) < 1:
        parser.error("--rounds and --games must be at least 1")
    games = arguments.games
    found = fit(arguments.rounds, games) if arguments.part == "weights" else calibrate(games)
    text = json.dumps(value.FITTED | {arguments.part: found}, indent=2)
    WEIGHTS_FILE.write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
