"""What the commands' output has in common."""

import sys
from typing import TYPE_CHECKING, NoReturn

if TYPE_CHECKING:
    from tqdm import tqdm


def progress(games: int) -> "tqdm[NoReturn]":
    """A bar on the standard error, if that is a terminal."""
    from tqdm import tqdm  # not on the way to the first frame

    return tqdm(total=games, unit="game", leave=False, disable=None if sys.stderr else True)


def wins_line(name: str, wins: int, games: int, width: int = 9) -> str:
    from game.bots.arena import rate

    return f"{name:<{width}} {wins:>5}  {rate(wins, games)}"
