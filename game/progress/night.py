"""A game night: who plays what, and the score that follows from their results."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple

from game.core import boards
from game.core.rulebook import Board
from game.match.setup import Player
from game.progress.games import honours_of
from game.progress.ratings import Merit
from game.rules import GAMES

PEOPLE, ROUNDS = range(2, 7), range(2, 6)
ID_LENGTH = 12
"""A night's id begins those of its games, so neither a save nor a result need mention it."""
WIN, SECOND, PLAYED = 3, 2, 1
"""Points."""

Results = Mapping[str, Sequence[Merit]]
"""By a game's id, each seat's merit. There are none for a game that has been struck out."""


class Round(NamedTuple):
    game: str
    board: str
    """A bundled one's name."""

    def board_for(self, players: int) -> Board:
        """A table that it does not suit gets the standard one."""
        rules = GAMES[self.game]
        board = boards.choose(
            rules, self.board if self.board in boards.bundled(rules) else None, None
        )
        return board if players in board.seats else boards.choose(rules, None, players)


class Fixture(NamedTuple):
    """One game of a round."""

    id: str
    round: int
    players: tuple[int, ...]
    """For each seat, an index into the night's players."""


class GameNight(NamedTuple):
    id: str
    started: str
    players: tuple[Player, ...]
    rounds: tuple[Round, ...]
    head_starts: bool = False
    """Whether the weaker players get those that their ratings suggest."""

    def fixtures(self, round: int) -> list[Fixture]:
        """The first seat moves on by one each round. Too many for one table are split evenly."""
        count = len(self.players)
        order = [(round + place) % count for place in range(count)]
        sizes = table_sizes(self.rounds[round].game, count)
        return [
            Fixture(f"{self.id}{round:02x}{n:02x}", round, tuple(order[sum(sizes[:n]) :][:size]))
            for n, size in enumerate(sizes)
        ]

    def seed(self, round: int) -> int:
        """One for the whole round, so that those who take turns at a siege face the same dice."""
        return (int(self.id, 16) + round) % 1_000_000_000


def table_sizes(game: str, people: int) -> list[int]:
    tables = ceil(people / GAMES[game].seats[-1])
    return [len(range(table, people, tables)) for table in range(tables)]


class Scoreboard(NamedTuple):
    night: GameNight
    points: Sequence[Mapping[int, int]]
    """For each round, those of each player whose points are settled."""
    to_play: Sequence[Fixture]
    results: Results

    def solo_result(self, round: int, player: int) -> str:
        """In words. Empty unless they have played that round, alone."""
        tell = honours_of(self.night.rounds[round].game).merit_in_words
        own = (each.id for each in self.night.fixtures(round) if each.players == (player,))
        return "".join(tell(merit) for id in own for merit in self.results.get(id, ()) if tell)

    def total(self, player: int) -> int:
        return sum(each.get(player, 0) for each in self.points)

    @property
    def leaders(self) -> list[int]:
        totals = [self.total(player) for player in range(len(self.night.players))]
        return [player for player, total in enumerate(totals) if 0 < total == max(totals)]

    @property
    def winners(self) -> list[int]:
        """Those who are level share the cup."""
        return [] if self.to_play else self.leaders


def scoreboard(night: GameNight, results: Results) -> Scoreboard:
    points, to_play = list[dict[int, int]](), list[Fixture]()
    for round in range(len(night.rounds)):
        fixtures = night.fixtures(round)
        to_play += (each for each in fixtures if each.id not in results)
        # Those who each play alone are placed against one another, once all have played.
        contests = [[each] for each in fixtures] if fixtures[0].players[1:] else [fixtures]
        points.append({})
        for contest in contests:
            if all(each.id in results for each in contest):
                seats = (zip(each.players, results[each.id], strict=False) for each in contest)
                points[-1] |= _points({player: merit for each in seats for player, merit in each})
    return Scoreboard(night, points, to_play, results)


def _points(merits: Mapping[int, Merit]) -> dict[int, int]:
    def earned(own: Merit) -> int:
        ahead = sum(other > own for other in merits.values())
        if not any(other < own for other in merits.values()):
            return PLAYED if ahead else SECOND  # last, or else all are level
        return (WIN, SECOND, PLAYED)[min(ahead, 2)]

    return {player: earned(merit) for player, merit in merits.items()}
