"""What the commands' output has in common."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from gettext import NullTranslations
from typing import TYPE_CHECKING, NoReturn

from game.core import language

if TYPE_CHECKING:
    from tqdm import tqdm


@contextmanager
def in_english() -> Iterator[None]:
    """Scripts read the standard output, so it is the same in every language."""
    chosen, language._catalogue = language._catalogue, NullTranslations()
    try:
        yield
    finally:
        language._catalogue = chosen


def progress(games: int) -> "tqdm[NoReturn]":
    """A bar on the standard error, if that is a terminal."""
    from tqdm import tqdm  # not on the way to the first frame

    return tqdm(total=games, unit="game", leave=False, disable=None if sys.stderr else True)


def wins_line(name: str, wins: int, games: int) -> str:
    from game.bots.arena import rate

    return f"{name:<9} {wins:>5}  {rate(wins, games)}"
