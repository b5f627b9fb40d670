"""The command line that the simulations of boards share."""

from argparse import ArgumentParser, Namespace
from typing import Any

from game.core import boards
from game.core.rulebook import Board, Rulebook


def parse(
    parser: ArgumentParser, rules: Rulebook[Any], games: int
) -> tuple[list[Board], range, Namespace]:
    """The boards to play, the games' seeds, and whatever else the parser asks for."""
    parser.add_argument("boards", nargs="*", help="names or files; by default, all bundled ones")
    parser.add_argument("--games", type=int, default=games, help="games for each figure")
    parser.add_argument("--seed", type=int, default=10_000, help="the first game's seed")
    given = parser.parse_args()
    if given.games < 1:
        parser.error("--games must be at least 1")
    try:
        chosen = [
            boards.choose(rules, name, None) for name in given.boards or boards.bundled(rules)
        ]
    except ValueError as error:
        parser.error(str(error))
    return chosen, range(given.seed, given.seed + given.games), given
