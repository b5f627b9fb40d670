"""Fits the model by which new sieges are graded: `python -m tools.fit.sieges`.

A first round plays sieges drawn by lot. A second plays those that the first round's model chooses
for the grades, which is where it must be right. Each siege is played once, since a new one teaches
more than a second game. Neither round reads the model that the script replaces.
"""

from collections.abc import Sequence
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core.lots import Lots
from game.rules.robinson.generator import fitted, writing
from game.rules.robinson.generator.formations import FORMATIONS
from game.rules.robinson.generator.grades import GRADES, plan_for
from game.rules.robinson.generator.model import UNIT, SiegeModel, features
from game.rules.robinson.generator.plan import SiegePlan, draw
from tools import sieges

Array = NDArray[np.float64]

BY_LOT, BY_GRADE = range(3_000), range(3_000, 18_000)
"""The seeds of the two rounds. `tools.grades` keeps clear of them."""
RIDGE = 0.5
"""Without it the weights would have no one answer, since each set of kinds adds up to 1."""
STARRED = 0.2, 0.6
"""The shares of wins that should earn three stars, and at least two, as in the bundled sieges."""


class Played(NamedTuple):
    plan: SiegePlan
    won: bool
    turns: int


def play(plan: SiegePlan, lots: Lots) -> Played:
    board = sieges.read(writing.text_of(plan, "Trial", "A trial.", (1, 1)))
    end = sieges.play(board, lots.between(0, 2**50))
    return Played(plan, bool(end.winners), end.state.turn)


def any_plan(lots: Lots) -> SiegePlan:
    formation = lots.one_of([*FORMATIONS])
    while not (plans := draw(formation, lots)):
        pass
    return lots.one_of(plans)


def logistic(rows: Array, won: Array) -> Array:
    """By Newton's method."""
    weights, ridge = np.zeros(rows.shape[1]), RIDGE * np.eye(rows.shape[1])
    for _ in range(12):
        chances = 1 / (1 + np.exp(-rows @ weights))
        curvature = (rows.T * (chances * (1 - chances))) @ rows + ridge
        weights += np.linalg.solve(curvature, rows.T @ (won - chances) - ridge @ weights)
    return weights


def fit(games: Sequence[Played]) -> SiegeModel:
    found = [features(game.plan) for game in games]
    names = sorted({name for each in found for name in each})
    rows = np.array([[each.get(name, 0) / 100 for name in names] for each in found])
    won = np.array([game.won for game in games])
    wins, turns = rows[won], np.array([game.turns for game in games if game.won])
    to_odds = logistic(rows, won.astype(float))
    to_turns = np.linalg.solve(wins.T @ wins + RIDGE * np.eye(len(names)), wins.T @ turns)
    # A win is within a limit just when it took no more than the margin over what was foretold.
    three, two = np.quantile(turns - wins @ to_turns.round(3), STARRED)
    weights = {
        name: (round(1000 * odds), round(1000 * length))
        for name, odds, length in zip(names, to_odds, to_turns, strict=True)
    }
    return SiegeModel(weights, (round(100 * three) * UNIT // 100, round(100 * two) * UNIT // 100))


def source_of(model: SiegeModel) -> str:
    lines = [
        '"""Written by `python -m tools.fit.sieges`. A change here changes every seed’s siege."""',
        "",
        "from game.rules.robinson.generator.model import SiegeModel",
        "",
        "MODEL = SiegeModel(",
        "    weights={",
        *(f'        "{name}": {pair},' for name, pair in model.weights.items()),
        "    },",
        f"    margins={model.margins},",
        ")",
    ]
    return "\n".join(lines) + "\n"


def main() -> None:
    games = [play(any_plan(lots), lots) for lots in map(Lots, BY_LOT)]
    rough = fit(games)
    for lots, grade in zip(map(Lots, BY_GRADE), cycle(GRADES.values())):
        games.append(play(plan_for(grade, rough, lots), lots))
    Path(fitted.__file__).write_text(source_of(fit(games)), encoding="utf-8")
    print(f"fitted to {len(games)} sieges, of which {sum(game.won for game in games)} were won")


if __name__ == "__main__":
    main()
