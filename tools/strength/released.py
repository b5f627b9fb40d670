"""Today's captain against the players of an earlier release, taken from this clone's history."""

import io
import re
import subprocess
import sys
import tarfile
from collections import Counter
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any, cast

from game.bots import arena
from game.bots.engine import Budget, Chooser
from game.core.levels import CAPTAIN, MATE
from game.core.machine import Position
from tools.strength.trials import Run, Table, tally

RELEASE, PACKAGE = "087a55a", "released"


@cache
def _unpacked() -> TemporaryDirectory[str]:
    """Under another name, so that both versions can be imported at once."""
    folder = TemporaryDirectory()
    command = ["git", "archive", RELEASE, "game", "boards", "assets"]
    archive = subprocess.check_output(command, cwd=Path(__file__).parents[2])
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(folder.name, filter="data")
    for path in Path(folder.name, "game").rename(Path(folder.name, PACKAGE)).rglob("*.py"):
        source = re.sub(r'(from |")game(?=[. ])', rf"\1{PACKAGE}", path.read_text("utf-8"))
        path.write_text(source, "utf-8")
    sys.path.append(folder.name)
    return folder


def _module(name: str) -> Any:
    _unpacked()
    return import_module(f"{PACKAGE}{name}")


@dataclass(frozen=True)
class Twins:
    """One position in both versions. Each refuses an action that its own rules forbid."""

    now: Position[Any]
    then: Any

    def __getattr__(self, name: str) -> Any:
        return getattr(self.now, name)

    def after(self, action: str) -> "Twins":
        return Twins(self.now.after(action), self.then.after(action))


class Timed:
    """A player of one version, and the processor time that it has used."""

    def __init__(self, player: Chooser[Any], version: str) -> None:
        self._player, self._version, self.seconds = player, version, 0.0

    def __call__(self, twins: Any, random: Random, budget: Budget) -> str:
        began = process_time()
        action = self._player(getattr(twins, self._version), random, budget)
        self.seconds += process_time() - began
        return action


def _meeting(table: Table, rival: str) -> tuple[Position[Any], Timed, Timed]:
    then = _module("").start(table.game, table.players, table.board)
    theirs = getattr(_module(f".bots.{table.game}.levels"), rival)
    opening = cast(Position[Any], Twins(table.opening(), then))
    return opening, Timed(table.chooser(CAPTAIN), "now"), Timed(theirs, "then")


@dataclass(frozen=True)
class Rematch:
    """A contest against one of the release's players, named as in its `levels` module."""

    table: Table
    rival: str
    games: int
    work: float

    def __call__(self, run: Run) -> str:
        opening, ours, theirs = _meeting(self.table, self.rival)
        work, games = self.work if run.work is None else run.work, len(run.seeds(self.games))
        entrants = [ours, *[theirs] * (self.table.players - 1)]
        wins = Counter(arena.compete(opening, entrants, games, run.seed, lambda: Budget(work)))
        return (
            f"{self.table}: captain v {self.rival} of {RELEASE}, work {work:g}:"
            f" {tally(wins, len(entrants))}, in {ours.seconds:.0f} s against {theirs.seconds:.0f} s"
        )


@dataclass(frozen=True)
class Agreement:
    """How often the two captains choose alike, which says more than a few games could."""

    table: Table
    decisions: int

    def __call__(self, run: Run) -> str:
        opening, *captains = _meeting(self.table, CAPTAIN)
        mates = [Timed(self.table.chooser(MATE), "now")] * self.table.players
        positions = [
            position
            for seed in run.seeds(3)
            for position in arena.play_out(opening, mates, seed, Budget)
            if position.to_act and position.legal()[1:]
        ]
        count = min(len(positions), len(run.seeds(self.decisions)))
        alike = sum(
            len({captain(position, Random(seed), Budget()) for captain in captains}) == 1
            for seed, position in enumerate(Random(run.seed).sample(positions, count))
        )
        return (
            f"{self.table}: the captain of {RELEASE} chose alike in {alike} of {count} decisions,"
            f" in {captains[1].seconds:.0f} s against {captains[0].seconds:.0f} s today"
        )
