"""What a formation promises before the cards are drawn."""

from collections import Counter
from functools import lru_cache
from itertools import combinations

from game.bots.robinson.field import Formation, Hand, Siege
from game.bots.robinson.risk import open_risk
from game.bots.robinson.value import Model, Stand, worth
from game.rules.robinson.board import DRAWN_EACH_TURN

REMEMBERED = 50_000


@lru_cache(maxsize=64)
def draws(deck: Hand, discard: Hand, due: int = DRAWN_EACH_TURN) -> dict[Hand, float]:
    """The chance of each set of cards that may be drawn."""
    certain, pile = (deck, discard) if len(deck) < due else ((), deck)
    ways = Counter(combinations(pile, due - len(certain)))
    return {certain + cards: count / ways.total() for cards, count in ways.items()}


class Outlook:
    """Values the formations of one turn, and remembers them for the turn's later moves."""

    def __init__(self, model: Model, siege: Siege, due: int = DRAWN_EACH_TURN) -> None:
        self._model, self._field = model, siege.field
        self._pirates, self._hand = siege.pirates, siege.hand
        self._supply = model.supply(siege)
        self._bounties = model.bounties(siege.field, siege.pirates)
        self._hands: list[tuple[Hand, float]] = []
        expected = dict.fromkeys(range(len(siege.field.kinds)), 0.0)
        for cards, odds in draws(siege.deck, siege.discard, due).items():
            self._hands.append((tuple(sorted(siege.hand + cards)), odds))
            for kind in cards:
                expected[kind] += odds
        self._expected = [
            (kind, copies, model.held(siege.field, (kind,)))
            for kind, copies in expected.items()
            if copies
        ]
        self.rough = lru_cache(REMEMBERED)(self._rough)
        self.careful = lru_cache(REMEMBERED)(self._careful)

    def _rough(self, formation: Formation) -> float:
        """Plays the cards held, and credits each card that may come with its nearest target."""
        field, stand = self._field, Stand(self._field, formation)
        targets = field.targets(formation, self._pirates)
        pirates, hand = self._volley(stand, targets, self._hand)
        if not pirates:
            return 1.0
        held, hand = self._model.keep(field, hand)
        score = self._supply + held + self._model.ground(field, stand, pirates)
        threats, rescues, left = pirates & stand.rings[0], 0.0, float(pirates.bit_count())
        for kind, copies, unplayed in self._expected:
            if hit := targets[kind] & pirates:
                ring = 0
                for zone in stand.rings:
                    if hit & zone:
                        break
                    ring += 1
                score += copies * self._bounties[ring]
                left -= copies
            else:
                score += copies * unplayed
            if hit & threats or kind == field.climb:
                rescues += copies
        if not threats:
            return worth(score, max(0, left))
        unaided = max(0.0, 1 - rescues / DRAWN_EACH_TURN) ** DRAWN_EACH_TURN
        climbs = hand.count(field.climb)
        risk = unaided * self._risk(stand, pirates, climbs)
        risk += (1 - unaided) * self._risk(stand, pirates, climbs + 1)
        return (1 - risk) * worth(score, max(0, left))

    def _careful(self, formation: Formation) -> float:
        """Plays out the attacks for every draw."""
        field, model, stand = self._field, self._model, Stand(self._field, formation)
        targets = field.targets(formation, self._pirates)
        grounds: dict[int, float] = {}
        total = 0.0
        for drawn, odds in self._hands:
            pirates, hand = self._volley(stand, targets, drawn)
            if pirates:
                if pirates not in grounds:
                    grounds[pirates] = self._supply + model.ground(field, stand, pirates)
                held, hand = model.keep(field, hand)
                odds *= worth(grounds[pirates] + held, pirates.bit_count())
                if pirates & stand.rings[0]:
                    odds *= 1 - self._risk(stand, pirates, hand.count(field.climb))
            total += odds
        return total

    def _volley(self, stand: Stand, targets: list[int], hand: Hand) -> tuple[int, Hand]:
        """The pirates and cards left when each card takes its nearest target."""
        pirates, left = self._pirates, list(hand)
        usable = [kind for kind in hand if targets[kind]]
        if len(usable) > 1:
            usable.sort(key=lambda kind: targets[kind].bit_count())
        for kind in usable:
            if hit := targets[kind] & pirates:
                for zone in stand.zones:
                    if hit & zone:
                        hit &= zone
                        break
                pirates ^= hit & -hit
                left.remove(kind)
        return pirates, tuple(left)

    def _risk(self, stand: Stand, pirates: int, climbs: int) -> float:
        near = stand.zones[: self._field.longest + 1]
        within = tuple([(zone & pirates).bit_count() for zone in near])
        return open_risk(self._field.board.pace, within, climbs)


_outlook = lru_cache(maxsize=8)(Outlook)


def outlook(model: Model, siege: Siege) -> Outlook:
    """The same object all through the family's moves, which makes planning again cheap."""
    return _outlook(model, siege._replace(formation=()))
