"""The daily challenge. It follows from the date alone, so it is the same on every computer."""

from datetime import date
from functools import cache, lru_cache
from typing import Any

from game.core.levels import GUNNER
from game.core.rulebook import Board, Rulebook
from game.match.puzzle import Puzzle, bundled
from game.match.setup import DAY, Errand, Player, Setup
from game.rules import GAMES

FIRST_DAY = date(2026, 1, 1)
RIVAL = GUNNER
HARDEST = 6.5
"""The whole family tries the same puzzle."""


def puzzle_of(day: date) -> Puzzle:
    """None comes round again until all have been set."""
    return _in_turn()[(day - FIRST_DAY).days % len(_in_turn())]


@cache
def _in_turn() -> list[Puzzle]:
    every = (each for game in GAMES for each in bundled(game) if each.difficulty <= HARDEST)
    return sorted(every, key=lambda each: each.id[::-1])


def setup_of(day: date, player: Player) -> Setup:
    rules, board = _board_of(day)
    setup = Setup(rules, board, (), seed=_seed(day), take_backs=False, errand=Errand(DAY, str(day)))
    return setup.against(player, [RIVAL] * (board.seats[0] - 1))


@lru_cache(maxsize=32)
def _board_of(day: date) -> tuple[Rulebook[Any], Board]:
    """The games that can make their own boards take turns."""
    makers = [(rules, rules.new_board) for rules in GAMES.values() if rules.new_board]
    rules, maker = makers[day.toordinal() % len(makers)]
    return rules, maker.board(rules, maker.daily, _seed(day))


def _seed(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day
