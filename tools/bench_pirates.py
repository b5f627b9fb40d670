"""Measures the computer players of Pirates Backgammon: `python -m tools.bench_pirates`."""

import argparse
from collections.abc import Callable, Iterator, Mapping, Sequence
from math import ceil, hypot, inf
from random import Random
from statistics import fmean
from time import process_time
from typing import NamedTuple

from game.bots.arena import compete, play_out, rate
from game.bots.mind import Budget, Chooser
from game.bots.pirates import MIND
from game.bots.pirates.search import EFFORT, Search
from game.core import boards
from game.core.machine import Position
from game.rules.pirates import RULES, sailing
from game.rules.pirates.board import MOST_POINTS, Board
from game.rules.pirates.state import SAND_BAR, State


def beginner(position: Position[State], random: Random, budget: Budget) -> str:
    """The sensible beginner, who looks at one action at a time."""
    state = position.state

    def appeal(action: str) -> float:
        after = sailing.sail(state, action)[0]
        point, hold = after.mover.point, after.mover.hold
        if point == SAND_BAR:
            return inf if after.winners else state.mover.hold - 2
        sunk = (
            sum(a.point != b.point for a, b in zip(state.pirates, after.pirates, strict=True)) - 1
        )
        to_go = min(point, state.board.last + 1 - point) if hold > 5 else abs(point - 15)
        return hold - state.mover.hold + sunk + (1 - to_go / state.board.last) / 2

    return max(position.legal(), key=lambda action: (appeal(action), random.random()))


PLAYERS: Mapping[str, Chooser[State]] = {**MIND.levels, "beginner": beginner}


class Table(NamedTuple):
    players: int = 2
    goal: int = 25
    typhoon: bool = False
    widest: bool = False
    """Whether to play on 32 points rather than on the published 24."""

    def opening(self) -> Position[State]:
        board = boards.choose(RULES, None, self.players)
        assert isinstance(board, Board)
        if self.widest:
            seas = tuple(
                sea._replace(points=range(MOST_POINTS * index + 1, MOST_POINTS * (index + 1) + 1))
                for index, sea in enumerate(board.seas)
            )
            board = Board(board.name, board.about, board.bar, seas)
        return RULES.start(board, self.players, {"goal": self.goal, "typhoon": self.typhoon})


class Contest(NamedTuple):
    player: str
    others: str
    games: int
    table: Table = Table()
    work: float = 0
    """At 0 the captain plays by the value function alone."""

    def result(self, seed: int, scale: float) -> str:
        games = ceil(self.games * scale)
        seats = [PLAYERS[self.player]] + [PLAYERS[self.others]] * (self.table.players - 1)
        winners = compete(self.table.opening(), seats, games, seed, lambda: Budget(self.work))
        share = rate(sum(winner == 0 for winner in winners), games)
        names = f"{self.player} against {self.others}"
        return f"{names}, {self.table}, work {self.work}: {share} of {games}"


CONTESTS = (
    Contest("captain", "beginner", 2500),
    Contest("captain", "beginner", 100, work=0.05),
    Contest("mate", "beginner", 600),
    Contest("deckhand", "beginner", 800),
    Contest("captain", "mate", 1000),
    Contest("mate", "deckhand", 200),
    Contest("captain", "mate", 400, Table(players=4)),
    Contest("captain", "mate", 240, Table(players=6)),
    Contest("captain", "beginner", 600, Table(goal=5)),
    Contest("captain", "beginner", 100, Table(goal=100)),
    Contest("captain", "beginner", 400, Table(typhoon=True, widest=True)),
)


def contests(seed: int, scale: float) -> Iterator[str]:
    return (contest.result(seed, scale) for contest in CONTESTS)


def self_play(table: Table, seed: int) -> list[Position[State]]:
    seats = [PLAYERS["captain"]] * table.players
    return list(play_out(table.opening(), seats, seed, lambda: Budget(0)))


def mean_of(totals: Sequence[float], counts: Sequence[int]) -> str:
    """A mean over positions, with a 95% interval that allows for their coming in whole games."""
    mean = sum(totals) / sum(counts)
    misses = (total - mean * count for total, count in zip(totals, counts, strict=True))
    spread = 1.96 * hypot(*misses) / sum(counts)
    return f"{mean:.2%} ({mean - spread:.2%} to {mean + spread:.2%}) of {sum(counts)}"


def calibration(seed: int, scale: float) -> Iterator[str]:
    """The share won of the positions called 65–75%, among every twentieth in any phase."""
    for table, games in (Table(), 700), (Table(4, 15, typhoon=True, widest=True), 300):
        wins, calls = [], []
        for number in range(ceil(games * scale)):
            *positions, end = self_play(table, seed + number)
            favourites = [
                seat
                for position in positions[number % 20 :: 20]
                for seat, chance in enumerate(MIND.chances(position), 1)
                if 0.65 <= chance <= 0.75
            ]
            wins.append(favourites.count(end.winners[0]))
            calls.append(len(favourites))
        yield f"called 70%, {table}: won {mean_of(wins, calls)} in {len(calls)} games"


def search(seed: int, scale: float) -> Iterator[str]:
    """What the captain's search adds, which is too little to count in affordable games.

    Wherever it overrules the value function, a second search with other dice weighs both plans.
    """
    gains, decisions, overruled = [], [], 0
    for number in range(ceil(8 * scale)):
        states = [each.state for each in self_play(Table(), seed + number) if each.phase == "sail"]
        random, gain = Random(number), 0.0
        for state in states:
            first, second = (Search(state, EFFORT, Budget(0.25)) for _each in range(2))
            plain = max(first.worth, key=first.worth.__getitem__)
            chosen = first.best(first.contenders(), random)
            if first.plans[chosen] != first.plans[plain]:
                second.best([plain, chosen], random)
                gain += second.worth[chosen] - second.worth[plain]
                overruled += 1
        gains.append(gain)
        decisions.append(len(states))
    yield f"search at work 0.25 overrules {overruled} of {sum(decisions)} moves"
    yield f"chances gained by one seat: {mean_of(gains, [2] * len(gains))} seats"


def timing(seed: int, scale: float) -> Iterator[str]:
    """Processor time at work 1. The judge is given the mate's moves."""
    random = Random(seed)
    jobs: dict[str, tuple[Callable[[Position[State]], object], int]] = {
        "captain": (lambda position: PLAYERS["captain"](position, random, Budget()), 8),
        "judge": (lambda at: MIND.judge(at, PLAYERS["mate"](at, random, Budget()), Budget()), 60),
        "chances": (MIND.chances, 300),
    }
    for table in Table(), Table(6, typhoon=True, widest=True):
        positions = self_play(table, seed)[:-1]
        moves = [position for position in positions if position.phase == "sail"]
        for name, (job, count) in jobs.items():
            times = []
            for position in random.choices(positions if name == "chances" else moves, k=count):
                began = process_time()
                job(position)
                times.append(1000 * (process_time() - began))
            yield f"{name}, {table}: mean {fmean(times):.1f} ms, longest {max(times):.1f} ms"


def main() -> None:
    parts = {part.__name__: part for part in (contests, calibration, search, timing)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--seed", type=int, default=1_000_000)
    parser.add_argument("--scale", type=float, default=1, help="a multiple of the usual games")
    arguments = parser.parse_args()
    for name, part in parts.items():
        if arguments.only in (None, name):
            for line in part(arguments.seed, arguments.scale):
                print(line, flush=True)


if __name__ == "__main__":
    main()
