"""The keepsakes that can be earned: each game's, and a few that are no one game's."""

from collections.abc import Sequence

from game.core.language import Phrase
from game.core.levels import LEVELS, MATE, PERSON
from game.progress.games import honours_of
from game.progress.honours import Achievement, Outing
from game.rules import GAMES

_STRONG = LEVELS[LEVELS.index(MATE) :]


def _mutiny(at: Outing) -> bool:
    fair = not (at.game.assisted(at.seat) or at.seat.head_start)
    return at.seat.won and fair and any(seat.level in _STRONG for seat in at.game.seats)


def _sporting(at: Outing) -> bool:
    others = (seat for seat in at.game.seats if seat.level == PERSON)
    return any(seat.head_start > at.seat.head_start for seat in others)


ANY_GAME = [
    Achievement(
        "globe",
        Phrase("Round the islands"),
        Phrase("Finish a game of every kind on the shelf."),
        lambda at: at.kinds_played >= len(GAMES),
    ),
    Achievement(
        "teapot",
        Phrase("Full house"),
        Phrase("Finish a game with four people at the table."),
        lambda at: sum(seat.level == PERSON for seat in at.game.seats) >= 4,
    ),
    Achievement(
        "candle", Phrase("Lamplight"), Phrase("Play at a game night."), lambda at: at.at_a_night
    ),
    Achievement(
        "horseshoe",
        Phrase("Sporting chance"),
        Phrase("Give another person a head start."),
        _sporting,
    ),
    Achievement(
        "hat",
        Phrase("Mutiny"),
        Phrase("Beat an opponent of level 6 or more, with no help or head start."),
        _mutiny,
    ),
]


def within_reach(game: str) -> Sequence[Achievement]:
    return [*honours_of(game).achievements, *ANY_GAME]


def by_keepsake() -> dict[str, Achievement]:
    own = (each for game in GAMES for each in honours_of(game).achievements)
    return {each.keepsake: each for each in (*own, *ANY_GAME)}
