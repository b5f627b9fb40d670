"""Measures Treasure Island's computer players: `python -m tools.bench_island`."""

import argparse
import time
from collections.abc import Sequence
from random import Random

from game.bots import arena
from game.bots.island import MIND
from game.bots.mind import Budget, Chooser
from game.core import boards
from game.core.machine import Position
from game.rules.island import RULES
from game.rules.island.state import State
from tools import islands

CAY = "tests/data/conformance/cay-9.yaml"
FIRST_SEED = 1_000_000
"""Fitting and tuning use seeds below this."""
MATCHES = (
    ("small", "captain beginner", 120),
    (CAY, "captain beginner", 80),
    ("small", "captain mate", 240),
    ("small", "captain mate mate mate", 100),
    ("small", "mate beginner", 200),
    ("small", "mate deckhand", 100),
    ("small", "deckhand beginner", 300),
)


def beginner(position: Position[State], rng: Random, budget: Budget) -> str:
    return rng.choice(islands.PLAYER[position.phase](position.state))


PLAYERS: dict[str, Chooser[State]] = {**MIND.levels, "beginner": beginner}


def opening(board: str, players: int) -> Position[State]:
    return RULES.start(boards.choose(RULES, board, players), players, None)


def match(board: str, names: Sequence[str], games: int, work: float, seed: int) -> str:
    """How often the first player named wins."""
    began, entrants = time.process_time(), [PLAYERS[name] for name in names]
    winners = arena.compete(opening(board, len(names)), entrants, games, seed, lambda: Budget(work))
    rate = arena.rate(sum(winner == 0 for winner in winners), games)
    seconds = time.process_time() - began
    return f"{board}, {' v '.join(names)}: {rate} of {games} games, in {seconds:.0f} s"


def calibration(players: int, games: int, seed: int) -> str:
    """How often a mate wins from the positions in which it is given 65% to 75%."""
    start, seats = opening("small", players), [PLAYERS["mate"]] * players
    tallies = []
    for number in range(games):
        *positions, end = arena.play_out(start, seats, seed + number, Budget)
        called = [
            seat in end.winners
            for position in positions[::20]
            for seat, chance in enumerate(MIND.chances(position), 1)
            if 0.65 <= chance <= 0.75
        ]
        tallies.append((sum(called), len(called)))
    won, total = map(sum, zip(*tallies, strict=True))
    share = won / max(1, total)
    # Positions from one game stand or fall together, so the error is counted by games.
    error = (
        1.96 * sum((wins - share * count) ** 2 for wins, count in tallies) ** 0.5 / max(1, total)
    )
    return (
        f"{players} players, called 70%: {share:.1%} ({share - error:.1%} to {share + error:.1%})"
        f" won, of {total} positions in {games} games"
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench_island", description=__doc__)
    parser.add_argument("players", nargs="*", help=f"one match, among: {', '.join(PLAYERS)}")
    parser.add_argument("--board", default="small", help="for one match")
    parser.add_argument("--games", type=int, default=100, help="for one match")
    parser.add_argument("--work", type=float, default=0.02)
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    given = parser.parse_args()
    if unknown := set(given.players) - set(PLAYERS):
        parser.error(f"no such player: {', '.join(sorted(unknown))}")
    if given.games < 1:
        parser.error("--games must be at least 1")
    if given.players:
        try:
            print(match(given.board, given.players, given.games, given.work, given.seed))
        except ValueError as error:
            parser.error(str(error))
        return
    for board, names, games in MATCHES:
        print(match(board, names.split(), games, given.work, given.seed), flush=True)
    for players, games in ((2, 300), (4, 120)):
        print(calibration(players, games, given.seed), flush=True)


if __name__ == "__main__":
    main()
