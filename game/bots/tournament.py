"""What `sandbar arena` does."""

import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from tqdm import tqdm

from game.bots import arena, engine_for
from game.core import boards
from game.core.language import _
from game.core.levels import level_named
from game.core.rulebook import Rulebook


def run(
    rules: Rulebook[Any], board: str | None, levels: Sequence[str], games: int, seed: int
) -> str:
    """The levels share a table or, in a solo game, each plays the same games alone."""
    if games < 1:
        raise ValueError(_("There must be at least one game, not {games}.").format(games=games))
    levels = [level_named(level) for level in levels]
    tables = [[level] for level in levels] if rules.seats[-1] == 1 else [levels]
    lines = [
        _("{game}, {games} games: wins, with 95% intervals").format(game=rules.title, games=games)
    ]
    for table in tables:
        opening = rules.start(boards.choose(rules, board, len(table)), len(table), None)
        entrants = [engine_for(opening).levels[level] for level in table]
        results: Iterable[int | None] = tqdm(
            arena.compete(opening, entrants, games, seed),
            total=games,
            unit="game",
            leave=False,
            disable=None if sys.stderr else True,
        )
        wins = Counter(results)
        lines += (
            f"{level:<9} {wins[i]:>5}  {arena.rate(wins[i], games)}"
            for i, level in enumerate(table)
        )
        if wins[None] and len(table) > 1:
            lines.append(f"{_('drawn'):<9} {wins[None]:>5}  {arena.rate(wins[None], games)}")
    return "\n".join(lines)
