"""Each game's marks, achievements and praises. A game that has none gets evenly spaced marks."""

from game.progress.games import flag, island, pirates, robinson
from game.progress.honours import Honours

_HONOURS: dict[str, Honours] = {
    each.RULES.name: each.HONOURS for each in (pirates, robinson, island, flag)
}
_NONE = Honours()


def honours_of(game: str) -> Honours:
    return _HONOURS.get(game, _NONE)
