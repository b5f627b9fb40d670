"""Plays the voyage's stops: to show how hard each is, or to record a game for every star."""

import argparse
import json
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from random import Random
from statistics import fmean, median

from game.bots import choose
from game.bots.engine import Budget
from game.core.levels import CAPTAIN, DECKHAND, LOOKOUT, NAVIGATOR, number_of
from game.match.match import Match
from game.match.setup import default_players
from game.match.voyage import Stop, stops
from game.progress.attempts import figures_of
from game.progress.voyage import stars_for

RECORDS = Path(__file__).resolve().parent.parent / "tests" / "data" / "voyage"
LEVELS = DECKHAND, LOOKOUT, NAVIGATOR
SOLVERS = NAVIGATOR, LOOKOUT, CAPTAIN
"""They take turns at recording, since each has its own taste."""
WORK = 0.05
"""For a captain, but not one that is the opponent in a recorded game."""
MOST_SEEDS = 600
CHOICE_SECONDS, WATCHING_SECONDS = 6, 0.5
"""A guess at what a person takes over a choice, and the table over any other action."""


def begin(stop: Stop, seed: int) -> Match:
    match = Match(stop.setup(default_players(1)[0], seed))
    match.resume()
    return match


def play(stop: Stop, level: str, seed: int, rivals_work: float) -> Match:
    match, rng = begin(stop, seed), Random(seed)
    while not match.over:
        rival = match.levels.get(match.position.state.seat)
        work = 1 if (rival or level) != CAPTAIN else rivals_work if rival else WORK
        match.play(choose(match.position, rival or level, rng, Budget(work)))
        match.resume()
    return match


def minutes(match: Match) -> float:
    before = [step.before for step in match.now.steps_back() if step.action]
    choices = sum(each.to_act == 1 and len(each.legal()) > 1 for each in before)
    return (choices * CHOICE_SECONDS + (len(before) - choices) * WATCHING_SECONDS) / 60


def report(chosen: Sequence[Stop], seeds: range) -> Iterator[str]:
    levels = ", ".join(str(number_of(level)) for level in LEVELS)
    yield f"leg, stop, game | goal met by levels {levels} | mean | stars 2, 3 by the last | minutes"
    for leg, group in groupby(chosen, key=lambda stop: stop.leg):
        means = []
        for stop in group:
            games = [[play(stop, level, seed, WORK) for seed in seeds] for level in LEVELS]
            stars = [[stars_for(stop, figures_of(each)) for each in row] for row in games]
            goals = [fmean(0 in each for each in row) for row in stars]
            later = [fmean(n in each for each in stars[-1]) for n in range(1, len(stop.aims))]
            means.append(fmean(goals))
            yield (
                f"{leg} {stop.name:<11}{stop.rules.name:<9}| {_shares(goals)} | {means[-1]:4.0%} | "
                f"{_shares(later)} | {median(map(minutes, games[1])):.1f}"
            )
        yield f"leg {leg}: {fmean(means):.1%}"


def _shares(shares: Sequence[float]) -> str:
    return " ".join(f"{each:4.0%}" for each in shares)


def record(stop: Stop) -> str:
    """The dice are left out, since the seed gives them."""
    wanted, games = set(range(len(stop.aims))), []
    for seed in range(MOST_SEEDS):
        match = play(stop, SOLVERS[seed % len(SOLVERS)], seed, 1)
        if new := wanted & stars_for(stop, figures_of(match)):
            moves = [step.action for step in match.now.steps_back() if step.before.to_act][::-1]
            games.append({"stars": sorted(n + 1 for n in new), "seed": seed, "moves": moves})
            wanted -= new
        if not wanted:
            RECORDS.mkdir(exist_ok=True)
            rows = "".join(f"{json.dumps(each)}\n" for each in games)
            (RECORDS / f"{stop.name}.jsonl").write_text(rows, encoding="utf-8", newline="\n")
            return f"{stop.name}: every star, within {seed + 1} games"
    raise SystemExit(f"{stop.name}: no game earns the stars {sorted(n + 1 for n in wanted)}")


def main() -> None:
    played = {name: stop for name, stop in stops().items() if stop.start}
    parser = argparse.ArgumentParser(prog="python -m tools.voyage", description=__doc__)
    parser.add_argument("stops", nargs="*", help="by default, all but the lessons")
    parser.add_argument("--record", action="store_true", help=f"write tests/data/{RECORDS.name}")
    parser.add_argument("--games", type=int, default=30, help="for each level")
    parser.add_argument("--seed", type=int, default=1_000_000, help="the first game's")
    given = parser.parse_args()
    if set(given.stops) - set(played) or given.games < 1:
        parser.error(f"give at least one game, and stops from: {', '.join(played)}")
    chosen = [stop for name, stop in played.items() if name in (given.stops or played)]
    seeds = range(given.seed, given.seed + given.games)
    for line in map(record, chosen) if given.record else report(chosen, seeds):
        print(line, flush=True)


if __name__ == "__main__":
    main()
