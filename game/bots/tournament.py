"""The games of `sandbar arena`."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from game.bots import arena, engine_for
from game.bots.arena import Visitor
from game.core import boards
from game.core.language import _
from game.core.machine import Position
from game.core.rulebook import Rulebook


class Contender(NamedTuple):
    name: str
    played: list[int]
    """By seat, as are the wins."""
    wins: list[int]


class Tournament:
    """Levels and visitors share a table or, in a solo game, each plays the same games alone."""

    def __init__(
        self,
        rules: Rulebook[Any],
        board: str | None,
        players: Sequence[str | Visitor],
        games: int,
        seed: int,
    ) -> None:
        if games < 1:
            raise ValueError(_("There must be at least one game, not {games}.").format(games=games))
        self.rules, self.games, self.seed, self._players = rules, games, seed, players
        self.solo = rules.seats[-1] == 1
        self.seats = 1 if self.solo else len(players)
        self.board = boards.choose(rules, board, self.seats)
        self._opening: Position[Any] = rules.start(self.board, self.seats, None)
        names = (each if isinstance(each, str) else each.name for each in players)
        self.contenders = [Contender(name, [0] * self.seats, [0] * self.seats) for name in names]
        self.draws = 0

    @property
    def wins_by_seat(self) -> list[int]:
        return [sum(each.wins[seat] for each in self.contenders) for seat in range(self.seats)]

    def play(self) -> Iterator[None]:
        """Yields after each game."""
        levels = engine_for(self._opening).levels
        entrants = [levels[each] if isinstance(each, str) else each for each in self._players]
        for first in range(0, len(entrants), self.seats):
            table = slice(first, first + self.seats)
            winners = arena.compete(self._opening, entrants[table], self.games, self.seed)
            for number, winner in enumerate(winners):
                for seat, index in enumerate(arena.seating(self.seats, number)):
                    self.contenders[first + index].played[seat] += 1
                    self.contenders[first + index].wins[seat] += index == winner
                self.draws += winner is None and not self.solo
                yield
