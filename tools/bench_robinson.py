"""Measures Swiss Family Robinson's computer players: `python -m tools.bench_robinson`.

Every player meets the same seeds. The baseline is the player of `tools.sieges`.
"""

import argparse
import time
from collections.abc import Callable
from random import Random
from statistics import fmean

from game.bots.arena import play_out, rate
from game.bots.mind import CAPTAIN, Budget, Chooser
from game.bots.robinson import MIND
from game.core import boards
from game.core.machine import Position
from game.rules.robinson import PHASES, RULES
from game.rules.robinson import state as rules
from game.rules.robinson.board import Board
from game.rules.robinson.state import State
from tools.sieges import PLAYER

SIEGES = ("redoubt", "split-landing", "storming-party", "wet-powder")
CALLS = (0.5, 0.7, 0.9)
SAMPLED = 7
"""Chances are asked of one position in this many."""


def baseline(position: Position[State], rng: Random, budget: Budget) -> str:
    return PLAYER[position.phase](position.state)


PLAYERS: dict[str, Chooser[State]] = {"baseline": baseline, **MIND.levels}


def opening(siege: str) -> Position[State]:
    board = boards.choose(RULES, siege, None)
    assert isinstance(board, Board)
    defaults = {option.name: option.default for option in RULES.options}
    return Position(PHASES, "camp", rules.opening(board, 1, defaults))


def measure(player: str, sieges: list[str], seeds: range, budget: Callable[[], Budget]) -> None:
    forecasts: list[tuple[float, bool]] = []
    for siege in sieges:
        began, turns = time.process_time(), []
        for seed in seeds:
            *positions, end = play_out(opening(siege), [PLAYERS[player]], seed, budget)
            if end.winners:
                turns.append(end.state.turn)
            if player == CAPTAIN:
                sample = positions[seed % SAMPLED :: SAMPLED]
                forecasts += [(MIND.chances(each)[0], bool(end.winners)) for each in sample]
        print(
            f"{player} on {siege}: {len(turns)} of {len(seeds)}, {rate(len(turns), len(seeds))},",
            f"{fmean(turns or [0]):.1f} turns a win, {time.process_time() - began:.0f} s",
            flush=True,
        )
    for call in CALLS:
        if won := [result for chance, result in forecasts if abs(chance - call) <= 0.05]:
            print(f"of {len(won)} positions called {call:.0%}, {fmean(won):.1%} were won")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench_robinson", description=__doc__)
    parser.add_argument("--players", nargs="+", choices=PLAYERS, default=list(PLAYERS))
    parser.add_argument("--sieges", nargs="+", choices=SIEGES, default=list(SIEGES))
    parser.add_argument("--games", type=int, default=200, help="games of each siege")
    parser.add_argument("--seed", type=int, default=50_000, help="the first game's seed")
    parser.add_argument("--work", type=float, default=0.04, help="1 is the captain's full work")
    arguments = parser.parse_args()
    if arguments.games < 1:
        parser.error("--games must be at least 1")
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    for player in arguments.players:
        measure(player, arguments.sieges, seeds, lambda: Budget(arguments.work))


if __name__ == "__main__":
    main()
