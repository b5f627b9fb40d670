"""Games played at random, to be measured or pictured."""

from collections.abc import Mapping
from pathlib import Path
from random import Random

from game.core import boards
from game.core.options import Value
from game.match.match import Match
from game.match.setup import Setup, default_players
from game.rules import GAMES
from game.ui.table.offers import Move, move


def new_match(
    name: str,
    players: int,
    seed: int,
    board: str | Path | None = None,
    options: Mapping[str, Value] | None = None,
) -> Match:
    chosen = boards.choose(GAMES[name], board, players)
    match = Match(Setup(GAMES[name], chosen, default_players(players), options or {}, seed))
    match.resume()
    return match


def any_action(match: Match, rng: Random) -> str:
    """Earlier actions are favoured: they tend to advance, which spreads the pieces out."""
    legal = match.position.legal()
    return legal[min(rng.randrange(len(legal)), rng.randrange(len(legal)))]


def played(match: Match, moves: int, phase: str | None = None) -> Match:
    """After some moves, and then on to a phase; or at the end, if that comes first."""
    rng = Random(match.setup.seed)
    while not match.position.over and (moves > 0 or phase not in (None, match.position.phase)):
        match.play(any_action(match, rng))
        match.resume()
        moves -= 1
    return match


def random_move(match: Match, rng: Random) -> Move:
    """For a table to play."""
    return Move() if match.waiting else move(any_action(match, rng))
