"""The measurements that every game shares. Each gives one line of a report."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from math import ceil, inf
from pathlib import Path
from random import Random
from statistics import fmean
from time import process_time
from typing import Any, NamedTuple

from game.bots import arena, engine_for
from game.bots.engine import THINKING_SECONDS, Budget, Chooser
from game.core import boards
from game.core.levels import CAPTAIN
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

    def self_play(self, player: Player, seed: int, work: float = 0) -> list[Position[Any]]:
        """Every position of one game after the opening."""
        seats = [self.chooser(player)] * self.players
        return list(arena.play_out(self.opening(), seats, seed, lambda: Budget(work)))


def _name(player: Player) -> str:
    return player if isinstance(player, str) else player.__name__


@dataclass(frozen=True)
class Contest:
    """How often a player wins, with a rival in every other seat and the seats rotating."""

    table: Table
    player: Player
    rival: Player | None
    games: int
    work: float = 0
    """Only the captain heeds it."""

    def __call__(self, run: Run) -> str:
        players = [self.player, *([self.rival] * (self.table.players - 1) if self.rival else [])]
        work, games = self.work if run.work is None else run.work, len(run.seeds(self.games))
        entrants = [self.table.chooser(player) for player in players]
        wins = Counter(
            arena.compete(self.table.opening(), entrants, games, run.seed, lambda: Budget(work))
        )
        title = f"{self.table}: {' v '.join(map(_name, players))}"
        if CAPTAIN in players:
            title += f", work {work:g}"
        drawn = f"; drew {wins[None]}" if self.rival and wins[None] else ""
        return f"{title}: won {wins[0]} of {games}, {arena.rate(wins[0], games)}{drawn}"


@dataclass(frozen=True)
class Calibration:
    """How often a seat goes on to win in self-play, from positions that give it about 70%."""

    table: Table
    level: Player
    games: int
    stride: int
    """One position in so many is asked about."""
    work: float = 0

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
    """Processor time for the captain's decisions at work 1, spread over the phases of a game."""

    table: Table
    player: Player
    """Whose game supplies the positions."""
    decisions: int
    clocked: bool = False
    """Whether the captain stops at its deadline, as it does in the app."""

    def __call__(self, run: Run) -> str:
        phases: dict[str, list[Position[Any]]] = {}
        for position in self.table.self_play(self.player, run.seed):
            if position.to_act and position.legal()[1:]:
                phases.setdefault(position.phase, []).append(position)
        captain, random, times = self.table.chooser(CAPTAIN), Random(run.seed), []
        for positions in phases.values():
            count = min(len(positions), ceil(self.decisions * run.scale))
            for position in random.sample(positions, count):
                began = process_time()
                captain(position, random, Budget(1, THINKING_SECONDS if self.clocked else inf))
                times.append(process_time() - began)
        return (
            f"{self.table}: {len(times)} decisions {'with' if self.clocked else 'without'} the"
            f" clock, mean {fmean(times):.2f} s, longest {max(times):.2f} s"
        )
