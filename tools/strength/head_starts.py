"""What a head start is worth."""

from collections import Counter
from dataclasses import dataclass
from math import log

from game.bots import arena
from game.bots.engine import Budget
from game.core.levels import COOK, DECKHAND, GUNNER, LOOKOUT, MATE, number_of
from game.progress.games import honours_of
from tools.strength.trials import Run, Table, tally

PAIRINGS = {1: (GUNNER, LOOKOUT), 2: (COOK, LOOKOUT), 3: (DECKHAND, MATE)}
"""For each step, the level that has it and a rival whom it should bring within reach."""


@dataclass(frozen=True)
class Handicap:
    table: Table
    step: int
    games: int

    def __call__(self, run: Run) -> str:
        usual, (weak, strong) = self.table.opening(), PAIRINGS[self.step]
        players, wins = [self.table.chooser(each) for each in (weak, strong)], Counter[int | None]()
        for seed in run.seeds(self.games):
            seat = 1 + seed % 2
            start = usual.rules.start(usual.state.board, 2, self.table.options, {seat: self.step})
            *_, end = arena.play_out(start, players[:: 1 if seat == 1 else -1], seed, Budget)
            wins[int(seat not in end.winners) if end.winners else None] += 1
        marks = honours_of(self.table.game).marks
        points, gap = wins[0] + wins[None] / 2, marks.of(strong).strength - marks.of(weak).strength
        worth = gap + log((points + 0.5) / (wins.total() - points + 0.5))
        return (
            f"{self.table}: {number_of(weak)} with step {self.step} v {number_of(strong)}:"
            f" {tally(wins, 2)}; worth {worth:.2f}"
        )


def handicaps(table: Table, games: int) -> list[Handicap]:
    return [Handicap(table, step, games) for step in PAIRINGS]
