"""Who has played, and how each of them stands. Games are given oldest first."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.levels import PERSON
from game.progress.facts import GameFacts, SeatFacts


class Score(NamedTuple):
    played: int
    won: int


class Outing(NamedTuple):
    """One person's part in one game."""

    board: str
    won: bool
    assisted: bool
    stars: int | None
    rivals: frozenset[str]
    """Their levels."""


class Standing(NamedTuple):
    """One person's games of one kind."""

    outings: list[Outing]

    def score(self, assisted: bool, against: str | None = None) -> Score:
        """`against` is a level, or `PERSON`. A game counts for each level at the table."""
        wins = [
            each.won
            for each in self.outings
            if each.assisted == assisted and (against is None or against in each.rivals)
        ]
        return Score(len(wins), sum(wins))

    def streaks(self) -> tuple[int, int]:
        """The present run of wins, and the longest. An assisted win neither adds nor ends one."""
        run = longest = 0
        for each in self.outings:
            run = run + (not each.assisted) if each.won else 0
            longest = max(longest, run)
        return run, longest

    def best_stars(self, board: str, assisted: bool) -> int | None:
        outings = (
            each for each in self.outings if (each.board, each.assisted) == (board, assisted)
        )
        return max((each.stars for each in outings if each.stars is not None), default=None)


def people(games: Sequence[GameFacts]) -> list[SeatFacts]:
    """Each person's latest seat, the last to play first."""
    latest: dict[str, SeatFacts] = {}
    for game in reversed(games):
        for seat in game.seats:
            if seat.level == PERSON:
                latest.setdefault(_spelling(seat.name), seat)
    return list(latest.values())


def standing(games: Sequence[GameFacts], name: str, kind: str) -> Standing:
    outings = (_outing(game, _spelling(name)) for game in games if game.game == kind)
    return Standing([each for each in outings if each])


def _outing(game: GameFacts, name: str) -> Outing | None:
    own = [seat for seat in game.seats if seat.level == PERSON and _spelling(seat.name) == name]
    if not own:
        return None
    rivals = frozenset(seat.level for seat in game.seats if seat not in own)
    won, assisted = any(seat.won for seat in own), any(map(game.assisted, own))
    assisted |= game.from_position  # which may have been one move from a win
    return Outing(game.board, won, assisted, game.stars, rivals)


def _spelling(name: str) -> str:
    return " ".join(name.casefold().split())
