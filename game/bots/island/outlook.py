"""Who is likely to score each kind of treasure, and so to win."""

from math import sqrt
from operator import mul

from game.bots.island.race import Hauls, softmax
from game.bots.island.weights import Weights, fitted
from game.rules.island.cards import GOLD, INDEX, KINDS, PURPLE
from game.rules.island.state import Stake, State

LEAST_VARIANCE = 0.05


Piles = tuple[str, tuple[int, ...], tuple[bool, ...]]
"""A kind, the cards of it that each seat holds, and whose are protected."""


def piles_of(state: State) -> list[Piles]:
    """Those of every kind that is still to be scored."""
    pirates, contest = state.pirates, state.contest
    guarded, bare = {kind for each in pirates for kind in each.protected}, (False,) * len(pirates)
    piles = [
        (kind, held, tuple(kind in each.protected for each in pirates) if kind in guarded else bare)
        for kind, held in zip(
            KINDS, zip(*[each.cards for each in pirates], strict=True), strict=False
        )
    ]
    if contest and contest.stake in (Stake.KIND, Stake.GAME):
        return [each for each in piles if each[0] in (contest.kind, *state.unreckoned)]
    return piles


class Outlook:
    """Weighs hands against the cards still to come, which no use of the Locker can change."""

    def __init__(self, state: State, hauls: Hauls, weights: Weights | None = None) -> None:
        self._weights = weights or fitted()
        self._cards, self._unseen = state.board.cards, state.unseen
        self._to_come = sum(hauls)
        deck = max(1, sum(state.unseen))
        self._draws = [haul / deck for haul in hauls]
        cannons = state.unseen[INDEX[PURPLE]] + state.unseen[INDEX[GOLD]]
        self._cannons = [draw * cannons for draw in self._draws]
        self._top = max(1, *self._cards.points)
        # A kind far down the ranking is the likeliest to be discarded.
        limit = self._cards.limit(len(hauls))
        self._ranks = {kind: rank / limit for rank, kind in enumerate(self._cards.ranking())}
        self._known: dict[Piles, list[float]] = {}

    def features(self, piles: Piles) -> list[list[float]]:
        """What the network is told of each seat, against its strongest rival for the kind."""
        kind, held, protected = piles
        due = [draw * self._unseen[INDEX[kind]] for draw in self._draws]
        all_due, all_cannons, all_held = sum(due), sum(self._cannons), sum(held)
        seats = sorted(range(len(held)), key=lambda seat: -held[seat] - due[seat] / 4)
        rows = []
        for seat, mine in enumerate(held):
            rival = seats[seat == seats[0]]
            lead = mine - held[rival]
            margin = (lead + due[seat] - due[rival]) / sqrt(all_due + 0.1)
            rows.append(
                [
                    1.0,
                    max(-3.0, min(3.0, margin / 2)),
                    (lead > 0) - (lead < 0),
                    min(mine, 8) / 3,
                    min(all_held - mine, 8) / 3,
                    mine > 0,
                    all_held > mine,
                    protected[seat],
                    protected[rival],
                    sqrt(min(due[seat], 5)),
                    sqrt(min(all_due - due[seat], 5)),
                    sqrt(min(self._cannons[seat], 12)) / 2,
                    sqrt(min(all_cannons - self._cannons[seat], 12)) / 2,
                    self._cards.points[INDEX[kind]] / self._top,
                    min(self._ranks[kind], 3),
                    2 / len(held),
                ]
            )
        return rows

    def odds(self, piles: Piles) -> list[float]:
        """Each seat's chance of scoring the kind. It may go to nobody."""
        if self._to_come:
            return softmax([*map(self._weights.rate, self.features(piles)), 0.0])[:-1]
        _kind, held, _protected = piles
        most = max(held)
        return [(0 < cards == most) / held.count(most) for cards in held]

    def _points(self, piles: Piles) -> list[float]:
        """Each seat's expected points from the kind, and lastly their variance over all seats."""
        kind, held, _protected = piles
        odds, worths = self.odds(piles), [self._cards.worth(kind, cards) for cards in held]
        variance = sum(w * w * p * (1 - p) for w, p in zip(worths, odds, strict=True))
        points = self._known[piles] = [*map(mul, worths, odds), variance]
        return points

    def standings(self, state: State) -> list[float]:
        """Each seat's expected score, in units of the doubt that is left."""
        rows = [self._known.get(piles) or self._points(piles) for piles in piles_of(state)]
        rows.append([*(pirate.score for pirate in state.pirates), LEAST_VARIANCE])
        *scores, variance = map(sum, zip(*rows, strict=True))
        spread = sqrt(variance / len(scores))
        return [score / spread for score in scores]

    def chances(self, state: State) -> list[float]:
        sharpness = self._weights.sharpness[len(state.pirates) - 2]
        return softmax([sharpness * standing for standing in self.standings(state)])

    def worth(self, state: State, seat: int) -> float:
        """The seat's chance, and a trace of its lead, so that a decided game is still played."""
        standings = self.standings(state)
        sharpness = self._weights.sharpness[len(standings) - 2]
        chance = softmax([sharpness * standing for standing in standings])[seat - 1]
        return chance + 1e-5 * (standings[seat - 1] - sum(standings) / len(standings))
