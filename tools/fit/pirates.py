"""Fits the value function of Pirates Backgammon by self-play: `python -m tools.fit.pirates`.

The method is TD(λ), on a thousand games at once. The loss is the cross-entropy of the chances, so
they come out calibrated.
"""

import argparse
import json
from pathlib import Path

import numpy as np
from tqdm import trange

from game.bots.pirates import features as f
from game.bots.pirates.value import PACE, UNIT, WEIGHTS
from tools.fit.pirates_games import WAYS, Array, Games, dice, fresh, options, start_round, views

GAMES = {2: 640, 3: 160, 4: 96, 5: 48, 6: 48}
"""The games in play for each number of players."""
ROUNDS, BATCHES, PASSES = 3, 24, 2
HIDDEN = 64, 16
LAMBDA, WANDER = 0.6, 0.04
FIRST_RATE, LAST_RATE = 2e-3, 3e-5


class Network:
    """The network of `value.py` in floating point, with Adam to train it."""

    def __init__(self) -> None:
        wide, narrow = HIDDEN
        shapes = (f.INPUTS, wide), (wide,), (wide, narrow), (narrow,), (narrow,)
        self.weights = [dice.normal(0, 0.1, shape).astype("f") for shape in shapes]
        self._drift = [np.zeros_like(each) for each in self.weights]
        self._spread = [np.full_like(each, 1e-4) for each in self.weights]

    def run(self, inputs: Array, ahead: Array) -> tuple[Array, Array, Array]:
        """The chances, and the two hidden layers."""
        first, first_biases, second, second_biases, last = self.weights
        wide = np.maximum(inputs.reshape(-1, f.INPUTS) @ first + first_biases, 0)
        narrow = np.maximum(wide @ second + second_biases, 0)
        odds = np.exp((narrow @ last).reshape(ahead.shape) - PACE * ahead)
        return odds / odds.sum(1, keepdims=True), wide, narrow

    def value(self, games: Games) -> Array:
        won = games.need <= 0
        return np.where(won.any(1, keepdims=True), won, self.run(*views(games))[0])

    def slopes(self, inputs: Array, ahead: Array, targets: Array) -> list[Array]:
        chances, wide, narrow = self.run(inputs, ahead)
        error = (chances - targets).astype("f").ravel()
        at_narrow = np.outer(error, self.weights[4]) * (narrow > 0)
        at_wide = at_narrow @ self.weights[2].T * (wide > 0)
        at_inputs = inputs.reshape(-1, f.INPUTS).T @ at_wide
        return [at_inputs, at_wide.sum(0), wide.T @ at_narrow, at_narrow.sum(0), error @ narrow]

    def learn(self, slopes: list[Array], rate: float) -> None:
        layers = zip(self.weights, slopes, self._drift, self._spread, strict=True)
        for weights, slope, drift, spread in layers:
            # The nudge keeps idle weights' averages out of the slow, denormal range.
            drift += 0.1 * (slope + 1e-12 - drift)
            spread += 0.005 * (slope**2 + 1e-12 - spread)
            weights -= rate * (drift / np.sqrt(spread + 1e-6) + 0.01 * weights)


def play_turn(games: Games, network: Network) -> tuple[Array, Array]:
    """Returns the chances after the best play, and which games went on by that play."""
    count, players = games.point.shape
    rows, mover = np.arange(count), games.queue.argmin(1)
    after, legal = options(games)
    chances = np.full((*legal.shape, players), -1, "f")
    chances[legal] = network.value(after.take(np.flatnonzero(legal)))
    best = chances[rows, :, mover].argmax(1)
    # Some poor moves are played, so that the network also knows the positions that people reach.
    whim = (dice.random(legal.shape) * legal).argmax(1)
    choice = np.where(dice.random(count) < WANDER, whim, best)
    for field, new in zip(games, after.take(rows * len(WAYS) + choice), strict=True):
        field[:] = new
    over = (games.need <= 0).any(1)
    for field, new in zip(games, fresh(int(over.sum()), players), strict=True):
        field[over] = new
    games.queue[over] = after.queue[:: len(WAYS)][over]
    return chances[rows, best], (choice == best) & ~over


def lessons(games: Games, network: Network) -> list[Array]:
    """Plays a few rounds. Returns each lull's inputs, distances and λ-return."""
    seen, steps = [], []
    for _round in range(ROUNDS):
        seen.append(views(games))
        start_round(games)
        steps.append((network.value(games), np.ones(len(games.point), bool)))
        for _turn in range(games.point.shape[1]):
            seen.append(views(games))
            steps.append(play_turn(games, network))
    targets = [steps[-1][0]]
    for chances, went_on in reversed(steps[:-1]):
        targets.append(chances + LAMBDA * went_on[:, None] * (targets[-1] - chances))
    return [np.concatenate(part) for part in (*zip(*seen, strict=True), targets[::-1])]


def fit(iterations: int) -> Network:
    network = Network()
    tables = [fresh(count, players) for players, count in GAMES.items()]
    for iteration in trange(iterations, disable=None):
        rate = FIRST_RATE * (1 - iteration / iterations) ** 2 + LAST_RATE
        courses = [lessons(games, network) for games in tables]
        for _pass in range(PASSES):
            decks = [np.array_split(dice.permutation(len(each[0])), BATCHES) for each in courses]
            for batch in zip(*decks, strict=True):
                slopes = [
                    network.slopes(*(part[rows] for part in course))
                    for course, rows in zip(courses, batch, strict=True)
                ]
                network.learn([np.sum(each, 0) for each in zip(*slopes, strict=True)], rate)
    return network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--iterations", type=int, default=650)
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    arguments = parser.parse_args()
    weights = [np.rint(x * UNIT).astype(int).tolist() for x in fit(arguments.iterations).weights]
    arguments.output.write_text(json.dumps(weights, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
