"""Measures the trial of boards: `python -m tools.trials [alarms] [power] [boards]`.

alarms: how often made-up results of sound boards are ever warned of, with a look after every game.
power: how often an uneven board is warned of at the end.
boards: each bundled board's trial, with the fewest players and the most.
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from random import Random
from typing import Any

from game.bots.arena import rate
from game.bots.engine import Proving
from game.bots.flag.proving import PROVING
from game.bots.trial import Trial, faults
from game.bots.trial.games import Bout
from game.bots.trial.report import ENOUGH
from game.bots.trial.running import GAMES as TRIAL_GAMES
from game.bots.trial.totals import LONG, Totals
from game.core import boards
from game.core.machine import Position
from game.rules import GAMES

PLAIN: Proving[Any] = Proving(PROVING.player)
"""Made-up results need no player, and get no advice."""


def made_up(
    rng: Random, shares: Sequence[float], games: int, unwon: float = 0, long: float = 0
) -> Iterator[Totals]:
    """The totals after each game. The seats share those that are won."""
    seats, totals = len(shares), Totals(len(shares))
    for _game in range(games):
        [winner] = [0] if rng.random() < unwon else rng.choices(range(1, seats + 1), shares)
        turns = seats * (LONG + 1 if rng.random() < long else LONG // 2)
        totals.add(Bout(winner, turns, True, Counter()))
        yield totals


def ever_warned(course: Iterator[Totals]) -> bool:
    return any(faults.warnings(totals, PLAIN) for totals in course)


def favouring(share: float, seats: int) -> list[float]:
    return [share, *[(1 - share) / (seats - 1)] * (seats - 1)]


def alarms(runs: int, seed: int) -> None:
    rng = Random(seed)
    cases = {"1 seat, at the limits": ([1.0], faults.MOST_LOST, faults.MOST_LONG)}
    for seats in (2, 3, 6):
        edge = [(1 + faults.LEEWAY * (-1) ** seat) / seats for seat in range(seats // 2 * 2)]
        edge += [1 / seats] * (seats % 2)
        cases[f"{seats} seats, equal"] = ([1.0] * seats, 0.1, 0)
        cases[f"{seats} seats, at the limits"] = (edge, faults.MOST_DRAWN, faults.MOST_LONG)
    for name, (shares, unwon, long) in cases.items():
        courses = (made_up(rng, shares, TRIAL_GAMES, unwon, long) for _run in range(runs))
        print(f"{name}: warned of in {rate(sum(map(ever_warned, courses)), runs)}", flush=True)


def power(runs: int, seed: int) -> None:
    rng = Random(seed)
    cases = {2: (0.6, 0.65, 0.7, 0.8), 3: (0.45, 0.5, 0.55), 6: (0.25, 0.3, 0.35)}
    for seats, shares in cases.items():
        for share, games in product(shares, (ENOUGH, TRIAL_GAMES)):
            ends = ([*made_up(rng, favouring(share, seats), games)][-1] for _run in range(runs))
            warned = sum(bool(faults.warnings(end, PLAIN)) for end in ends)
            print(f"{seats} seats, one with {share:.0%}, {games} games: {rate(warned, runs)}")


def timed(opening: Position[Any], seed: int) -> str:
    start, first = time.monotonic(), 0.0
    trial = Trial(opening, seed=seed)
    while not trial.done:
        time.sleep(0.05)
        if trial.collect() and not first and trial.report().sure:
            first = time.monotonic() - start
    report, took = trial.report(), time.monotonic() - start
    cells = [", ".join(map(str, report.wins)), report.draws, f"{report.turns:g}"]
    cells += [f"{first:.0f} s", f"{took:.0f} s", " ".join([report.verdict, *report.warnings])]
    return " | ".join(map(str, cells))


def bundled(seed: int) -> None:
    print("| board | players | wins | draws | turns | first verdict | all | verdict |")
    for rules in GAMES.values():
        for name in boards.bundled(rules):
            board = boards.choose(rules, name, None)
            for players in sorted({board.seats[0], board.seats[-1]}):
                row = timed(rules.start(board, players, None), seed)
                print(f"| `{name}` | {players} | {row} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.trials", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help="by default, all three")
    parser.add_argument("--runs", type=int, default=1000, help="made-up trials for each figure")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    parts = {
        "alarms": lambda: alarms(given.runs, given.seed),
        "power": lambda: power(given.runs, given.seed),
        "boards": lambda: bundled(given.seed),
    }
    if given.runs < 1 or set(given.parts) - set(parts):
        parser.error(f"the parts are {', '.join(parts)}, and --runs must be at least 1")
    for name in given.parts or parts:
        parts[name]()


if __name__ == "__main__":
    main()
