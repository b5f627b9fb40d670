"""How soon the ratings find a player's strength. A computer level stands in for the player."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import exp
from random import Random

from game.bots import arena
from game.bots.engine import Budget
from game.core import boards
from game.core.levels import CAPTAIN, LEVELS, number_of
from game.progress.games import honours_of
from game.progress.ratings import Rating, rate
from game.rules import GAMES
from tools.strength.trials import Run, Table

GAMES_PLAYED = 15


@dataclass(frozen=True)
class Placing:
    """Each newcomer always takes the opponent, or the board, that the set-up suggests."""

    table: Table
    levels: Sequence[str]
    newcomers: int
    """Of each level."""
    captains_work: float = 1
    played: bool = True
    """If not, results are drawn from the marks' own odds, which tests the arithmetic alone."""

    def __call__(self, run: Run) -> str:
        misses = {
            level: [self._miss(level, seed) for seed in run.seeds(self.newcomers)]
            for level in self.levels
        }
        every = [miss for each in misses.values() for miss in each]
        near = Counter(level for level in misses for miss in misses[level] if miss <= 1)
        return (
            f"{self.table}, {'played' if self.played else 'drawn'}: {near.total()} of {len(every)}"
            f" within one level, {arena.rate(near.total(), len(every))};"
            f" mean miss {sum(every) / len(every):.2f}; by level "
            + ", ".join(f"{number_of(level)}: {near[level]}" for level in misses)
        )

    def _miss(self, level: str, seed: int) -> int:
        """How many levels lie between theirs and the one that is suggested in the end."""
        marks, random = honours_of(self.table.game).marks, Random(f"{level} {seed}")
        rating = marks.newcomer
        for _game in range(GAMES_PLAYED):
            if marks.boards:
                rival = Rating(marks.boards[against := marks.even_board(rating.strength)])
            else:
                rival = marks.of(against := marks.even_level(rating.strength))
            if self.played:
                result = self._play(level, against, random.randrange(seed, 1000 * seed + 1000))
            else:
                odds = exp(marks.of(level).strength - rival.strength)
                result = 1 if random.random() < odds / (1 + odds) else -1
            rating, _rival = rate([rating, rival], [[result], [0]], [0, 0])
        return abs(number_of(marks.even_level(rating.strength)) - number_of(level))

    def _play(self, level: str, against: str, seed: int) -> int:
        """1 for a win, 0 for a draw and -1 for a loss."""
        table, seat, players = self.table, 1 + seed % 2, [level, against]
        if against not in LEVELS:
            name = boards.titles(GAMES[table.game])[against]
            table, seat, players = Table(table.game, name, 1), 1, [level]
        work = self.captains_work if CAPTAIN in players else 1
        seats = [table.chooser(each) for each in players][:: 1 if seat == 1 else -1]
        *_, end = arena.play_out(table.opening(), seats, seed, lambda: Budget(work))
        return 1 if seat in end.winners else 0 if seats[1:] and not end.winners else -1


def placings(table: Table, levels: Sequence[str], newcomers: int, work: float) -> list[Placing]:
    return [Placing(table, LEVELS, 500, played=False), Placing(table, levels, newcomers, work)]
