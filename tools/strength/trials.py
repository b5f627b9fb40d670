"""The measurements that every game shares. Each gives one line of a report."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from math import ceil
from pathlib import Path
from random import Random
from time import process_time
from typing import Any, NamedTuple

from game.bots import arena, choose, engine_for
from game.bots.engine import THINKING_SECONDS, Budget, Chooser
from game.core import boards
from game.core.levels import CAPTAIN, LEVELS, MATE, number_of
from game.core.machine import Position
from game.rules import rules_named
from tools.stats import pooled_share

BOARDS = Path(__file__).with_name("boards")
"""The largest boards that the formats allow."""
CALLED = 0.65, 0.75

Player = str | Chooser[Any]
"""A level's name, or a baseline."""


class Run(NamedTuple):
    seed: int
    scale: float = 1
    work: float | None = None
    """Replaces each contest's own."""

    def seeds(self, games: int) -> range:
        return range(self.seed, self.seed + ceil(games * self.scale))


Parts = Mapping[str, Sequence[Callable[[Run], str]]]


@dataclass(frozen=True)
class Table:
    game: str
    board: str | Path
    players: int = 2
    options: Mapping[str, object] = field(default_factory=dict)

    def __str__(self) -> str:
        options = (f"{name} {value}" for name, value in self.options.items())
        return ", ".join([f"{Path(self.board).stem} for {self.players}", *options])

    def opening(self) -> Position[Any]:
        rules = rules_named(self.game)
        board = boards.choose(rules, self.board, self.players)
        return rules.start(board, self.players, self.options)

    def chooser(self, player: Player) -> Chooser[Any]:
        return engine_for(self.opening()).levels[player] if isinstance(player, str) else player

    def self_play(self, player: Player, seed: int, work: float = 1) -> list[Position[Any]]:
        """Every position of one game after the opening."""
        seats = [self.chooser(player)] * self.players
        return list(arena.play_out(self.opening(), seats, seed, lambda: Budget(work)))


def _name(player: Player) -> str:
    return f"{number_of(player)} {player}" if isinstance(player, str) else player.__name__


@dataclass(frozen=True)
class Contest:
    """A player's share of the points, with a rival in every other seat and the seats rotating."""

    table: Table
    player: Player
    rival: Player | None
    games: int
    work: float = 1

    def __call__(self, run: Run) -> str:
        players = [self.player, *([self.rival] * (self.table.players - 1) if self.rival else [])]
        work, games = self.work if run.work is None else run.work, len(run.seeds(self.games))
        entrants = [self.table.chooser(player) for player in players]
        wins = Counter(
            arena.compete(self.table.opening(), entrants, games, run.seed, lambda: Budget(work))
        )
        title = f"{self.table}: {' v '.join(map(_name, players))}"
        if work != 1:
            title += f", work {work:g}"
        return f"{title}: {tally(wins, len(players))}"


def tally(wins: Counter[int | None], players: int) -> str:
    """For the first entrant. A draw shares the point."""
    draws = wins[None] if players > 1 else 0
    share = arena.rate(wins[0] + draws / players, wins.total())
    return f"won {wins[0]}{f' and drew {draws}' if draws else ''} of {wins.total()}, {share}"


def steps(table: Table, games: Sequence[int], captains_work: float = 1) -> list[Contest]:
    """Each level against the one below, for so many games each."""
    return [
        Contest(table, higher, lower, count, captains_work if higher == CAPTAIN else 1)
        for (lower, higher), count in zip(pairwise(LEVELS), games, strict=True)
    ]


@dataclass(frozen=True)
class Calibration:
    """How often a seat goes on to win in self-play, from positions that give it about 70%."""

    table: Table
    level: Player
    games: int
    stride: int
    """One position in so many is asked about."""
    work: float = 1

    def __call__(self, run: Run) -> str:
        chances, tallies = engine_for(self.table.opening()).chances, []
        for seed in run.seeds(self.games):
            *positions, end = self.table.self_play(self.level, seed, self.work)
            # The chances count a draw as a win shared.
            drawn = not end.winners and self.table.players > 1
            results = [
                1 / self.table.players if drawn else seat in end.winners
                for position in positions[seed % self.stride :: self.stride]
                for seat, chance in enumerate(chances(position), 1)
                if CALLED[0] <= chance <= CALLED[1]
            ]
            tallies.append((sum(results), len(results)))
        title = f"{self.table}: {len(tallies)} games of the {_name(self.level)}"
        if not (called := sum(count for _won, count in tallies)):
            return f"{title}: no position called 70%"
        share, low, high = pooled_share(tallies)
        return f"{title}: won {share:.1%} ({low:.1%} to {high:.1%}) of {called} called 70%"


@dataclass(frozen=True)
class Timing:
    """Processor time for each level's decisions as the app makes them, in every phase of a game."""

    table: Table
    decisions: int

    def __call__(self, run: Run) -> str:
        phases: dict[str, list[Position[Any]]] = {}
        for position in self.table.self_play(LEVELS[2], run.seed):
            if position.to_act and position.legal()[1:]:
                phases.setdefault(position.phase, []).append(position)
        random, count = Random(run.seed), ceil(self.decisions * run.scale)
        sample = [
            position
            for positions in phases.values()
            for position in random.sample(positions, min(len(positions), count))
        ]

        def seconds(level: str, position: Position[Any]) -> float:
            began = process_time()
            choose(position, level, random, Budget(1, THINKING_SECONDS))
            return process_time() - began

        longest = [max(seconds(level, position) for position in sample) for level in LEVELS]
        quick, slow = max(longest[: number_of(MATE)]), max(longest)
        return (
            f"{self.table}: the longest of {len(sample)} decisions took {quick:.2f} s"
            f" up to the mate, and {slow:.2f} s in all"
        )
