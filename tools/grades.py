"""Checks the grades of new sieges, on seeds that their fit never saw: `python -m tools.grades`.

It exits with 1 unless the grades are in order, and each is near its stated win rate.
"""

import argparse
import sys
from collections.abc import Sequence
from itertools import pairwise
from math import sqrt
from statistics import mean, variance
from typing import NamedTuple

from game.rules.robinson.generator import generate
from game.rules.robinson.generator.grades import GRADES
from tools import sieges
from tools.stats import percentile, pooled_share

LEEWAY = 15
"""In points."""


class Measured(NamedTuple):
    tallies: list[tuple[int, int]]
    """Each siege's wins and games."""
    turns: list[int]
    stars: list[int]
    """Both of each win."""


def measure(grade: str, seeds: range, games: int) -> Measured:
    found = Measured([], [], [])
    for seed in seeds:
        board = sieges.read(generate(grade, seed))
        ends = (sieges.play(board, seed * games + game) for game in range(games))
        turns = [end.state.turn for end in ends if end.winners]
        found.tallies.append((len(turns), games))
        found.turns.extend(turns)
        found.stars.extend(map(board.stars, turns))
    return found


def spread(tallies: Sequence[tuple[int, int]]) -> float:
    """The standard deviation of the sieges' true win rates: what is seen, less the dice's part."""
    rates = [won / games for won, games in tallies]
    luck = mean(won / games * (1 - won / games) / (games - 1) for won, games in tallies)
    return sqrt(max(0, variance(rates) - luck))


def faults(rates: Sequence[float]) -> list[str]:
    """From each grade's measured rate."""
    found = [
        f"{grade.title} is more than {LEEWAY} points from {grade.per_cent}%."
        for grade, rate in zip(GRADES.values(), rates, strict=True)
        if abs(100 * rate - grade.per_cent) > LEEWAY
    ]
    if any(easier <= harder for easier, harder in pairwise(rates)):
        found.append("The grades are out of order.")
    return found


def report(grade: str, found: Measured) -> str:
    rate, low, high = pooled_share(found.tallies)
    title, stated, _log_odds = GRADES[grade]
    singles = [100 * won // games for won, games in found.tallies]
    near = sum(abs(100 * won - stated * games) <= LEEWAY * games for won, games in found.tallies)
    lines = [
        f"{title}: stated {stated}%, won {rate:.1%} (95% interval {low:.1%} to {high:.1%})",
        f"single sieges: {min(singles)}% to {max(singles)}%, {near} of {len(singles)} within "
        f"{LEEWAY} points; deviation without luck {100 * spread(found.tallies):.1f} points",
    ]
    if found.turns:
        short, median, long = (percentile(found.turns, share) for share in (5, 50, 95))
        lines.append(f"turns to win: median {median}, 5% by {short}, 95% by {long}")
        lines.append(sieges.star_shares(found.stars))
    return "\n  ".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.grades", description=__doc__)
    parser.add_argument("--sieges", type=int, default=60, help="sieges of each grade")
    parser.add_argument("--games", type=int, default=30, help="games of each siege")
    parser.add_argument("--seed", type=int, default=2_000_000, help="the first siege's seed")
    given = parser.parse_args()
    if min(given.sieges, given.games) < 2:
        parser.error("--sieges and --games must be at least 2")
    rates = []
    for grade in GRADES:
        found = measure(grade, range(given.seed, given.seed + given.sieges), given.games)
        rates.append(pooled_share(found.tallies)[0])
        print(report(grade, found), flush=True)
    if wrong := faults(rates):
        sys.exit("\n".join(wrong))
    print(f"The grades are in order, and each is within {LEEWAY} points of its stated rate.")


if __name__ == "__main__":
    main()
