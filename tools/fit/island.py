"""Fits Treasure Island's weights by self-play: `python -m tools.fit.island`.

`cards`: games are played with the weights on disk. A network learns from them who scores each
kind, and the winning chances are calibrated. Each generation adds games and fits afresh.

`threats`: two players race for the chests, and a regression finds how far the gains that each
could make with the next throw foretell the cards won.
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.bots import arena
from game.bots.engine import Budget
from game.bots.island import levels, outlook, race
from game.bots.island.outlook import Outlook
from game.bots.island.plunder import PlunderPlanner
from game.bots.island.search import BEST_OF_TWO, Counters, Search
from game.bots.island.weights import WEIGHTS_FILE, Weights, fitted
from game.core import boards
from game.core.machine import Position
from game.rules.island import RULES
from game.rules.island.cards import SEATS
from game.rules.island.state import State

Array = NDArray[np.float64]
TABLES = (2, 3, 2, 4, 2, 5, 2, 3, 2, 4, 2, 6)
"""The numbers of players, game by game."""
GENERATIONS = (120, 420)
"""The new games in each."""
RACES, RACE_BOARDS, RIDGE = 120, ("small", "small", "small", "large"), 0.01
MEMORY = 0.96
"""The lambda of TD(lambda): how much more the estimates of later throws count than the next."""
HIDDEN, STEPS, BATCH, DECAY = 8, 4000, 256, 2e-4


class Game(NamedTuple):
    states: list[State]
    end: State


def learner(position: Position[State], rng: Random, budget: Budget) -> str:
    """`steady`, with planned cannons: nearly the captain's cards, at a fraction of the cost."""
    if position.phase == "place" or levels.routine(position):
        return levels.steady(position, rng, budget)
    planner = PlunderPlanner(position.state, 1, levels.LEAST_STEPS, budget)
    return planner.choose(position.state, position.legal())


def self_play(seed: int) -> Game:
    """Keeps the start of each turn that follows a change of hands, and of every tenth turn."""
    players = TABLES[seed % len(TABLES)]
    position = RULES.start(boards.choose(RULES, None, players), players, None)
    states: list[State] = []
    seen: tuple[int, object] = 0, None
    for later in arena.play_out(position, [learner] * players, seed, Budget):
        state = later.state
        if state.turn != seen[0] and state.last_turns is None:
            hands = [(pirate.cards, pirate.protected) for pirate in state.pirates]
            if hands != seen[1] or state.turn % 10 == 0:
                states.append(state)
            seen = state.turn, hands
    return Game(states, state)


def examples(game: Game) -> Iterator[tuple[list[list[float]], list[float]]]:
    """Every seat's features for a kind, and each one's share of it in the end, then nobody's."""
    final = Outlook(game.end, (0.0,) * len(game.end.pirates))
    shares = [final.odds(piles) for piles in outlook.piles_of(game.end)]
    for number, state in enumerate(game.states):
        view = Outlook(state, race.hauls(state))
        # Neighbouring positions differ little, so each gives alternate kinds.
        for piles, won in [*zip(outlook.piles_of(state), shares, strict=True)][number % 2 :: 2]:
            yield view.features(piles), [*won, 1 - sum(won)]


def softmax(ratings: Array) -> Array:
    weights = np.exp(ratings - ratings.max(axis=-1, keepdims=True))
    odds: Array = weights / weights.sum(axis=-1, keepdims=True)
    return odds


def gradients(network: Sequence[Array], features: Array, shares: Array) -> list[Array]:
    """Of the cross-entropy between the network's odds and what happened."""
    direct, hidden, output = network
    flat = features.reshape(-1, len(direct))
    active = np.maximum(flat @ hidden.T, 0)
    ratings = (flat @ direct + active @ output).reshape(len(features), -1)
    odds = softmax(np.hstack([ratings, np.zeros((len(ratings), 1))]))
    error = (odds - shares)[:, :-1].ravel() / len(features)
    return [error @ flat, (np.outer(error, output) * (active > 0)).T @ flat, error @ active]


def train(tables: dict[int, tuple[Array, Array]]) -> list[Array]:
    """Adam, on a batch for each number of players in turn."""
    rng, inputs = np.random.default_rng(0), tables[2][0].shape[-1]
    network = [np.zeros(inputs), rng.normal(0, 0.3, (HIDDEN, inputs)), rng.normal(0, 0.3, HIDDEN)]
    means, squares = ([np.zeros_like(layer) for layer in network] for _ in range(2))
    for step in range(STEPS):
        features, shares = tables[TABLES[step % len(TABLES)]]
        batch = rng.integers(len(features), size=BATCH)
        slopes = gradients(network, features[batch], shares[batch])
        for layer, slope, mean, square in zip(network, slopes, means, squares, strict=True):
            slope += DECAY * layer
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            layer -= 0.02 * (1 - step / STEPS) * mean / (np.sqrt(square) + 1e-8)
    return network


def sharpness(games: Sequence[Game], weights: Weights) -> float:
    """The factor on the standings that makes the winners of these games likeliest."""
    samples = [(state, game.end.winners[0] - 1) for game in games for state in game.states[::3]]
    standings = np.array(
        [Outlook(state, race.hauls(state), weights).standings(state) for state, _ in samples]
    )
    won = np.arange(len(samples)), np.array([winner for _, winner in samples])
    factors = [hundredths / 100 for hundredths in range(20, 200, 2)]
    return max(factors, key=lambda factor: np.log(softmax(factor * standings)[won] + 1e-4).sum())


def fit(games: Sequence[Game]) -> Weights:
    by_players = {n: [game for game in games if len(game.end.pirates) == n] for n in SEATS}
    tables = {}
    for players, played in by_players.items():
        features, shares = zip(*(each for game in played for each in examples(game)), strict=True)
        tables[players] = np.array(features), np.array(shares)
    direct, hidden, output = (layer.round(3).tolist() for layer in train(tables))
    weights = fitted()._replace(direct=direct, hidden=hidden, output=output)
    return weights._replace(sharpness=[sharpness(each, weights) for each in by_players.values()])


def fit_cards(generations: Sequence[int]) -> None:
    games: list[Game] = []
    for count in generations:
        games += map(self_play, range(len(games), len(games) + count))
        save(fit(games))
        print(f"{len(games)} games, sharpness {fitted().sharpness}", flush=True)


def race_examples(seed: int) -> Iterator[tuple[list[float], float]]:
    """Both players' threats before each throw, and how the first one's estimate then moved."""
    state = RULES.start(boards.choose(RULES, RACE_BOARDS[seed % 4], 2), 2, None).state
    search, dice = Search(state, Budget()), Random(seed)
    counters: Counters = (0, 0)
    thrower, luck, throws = seed // 4 % 2, 0.0, []
    # The race is over once no number is worth much to either player.
    while True:
        gains = [search.gains(counters, seat)[0] for seat in (thrower, 1 - thrower)]
        if max(abs(gain) for each in gains for gain in each) < 0.02:
            break
        now = search.estimate(counters)[0]
        throws.append(([*gains[0], *gains[1], 1 - 2 * thrower], now - luck))
        options, faces = search.options(counters, thrower), dice.choices(range(6), k=2)
        counters, cards = max((options[face] for face in faces), key=lambda o: o.cards[thrower])
        # Luck averages nothing, so taking it out removes noise and adds no bias.
        usual, double = float(np.dot(BEST_OF_TWO, gains[0])), faces[0] == faces[1]
        luck += cards[0] - now - usual + (double - 1 / 6) * usual
        thrower = thrower if double else 1 - thrower
    later = search.estimate(counters)[0] - luck
    for features, estimate in reversed(throws):
        yield features, later - estimate
        later += (1 - MEMORY) * (estimate - later)


def fit_threats(games: int) -> None:
    rows, moves = zip(*(each for seed in range(games) for each in race_examples(seed)), strict=True)
    features = np.array(rows)
    # Neighbouring gains move together, so the weights are drawn towards the dice's own odds.
    prior = np.array([*BEST_OF_TWO, *BEST_OF_TWO, 0]) * 1.7
    pull = RIDGE * len(rows) * np.eye(len(prior))
    found = np.linalg.solve(features.T @ features + pull, features.T @ moves + pull @ prior)
    save(fitted()._replace(threats=found[:-1].reshape(2, -1).round(3).tolist()))
    print(f"{games} races, threats {fitted().threats}")


def save(weights: Weights) -> None:
    WEIGHTS_FILE.write_text(json.dumps(weights._asdict()) + "\n", encoding="utf-8")
    fitted.cache_clear()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.fit.island", description=__doc__)
    parser.add_argument("part", choices=["cards", "threats"])
    if parser.parse_args().part == "cards":
        fit_cards(GENERATIONS)
    else:
        fit_threats(RACES)


if __name__ == "__main__":
    main()
