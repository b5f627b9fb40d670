"""What the end of a turn is worth: the chance to last one march, times a fitted chance after it."""

import json
from collections.abc import Mapping
from functools import lru_cache
from itertools import combinations
from math import exp, log1p
from operator import mul
from pathlib import Path

from game.bots.robinson.field import FieldTables, Formation, Hand, Siege
from game.rules.robinson.board import HAND_LIMIT
from game.rules.robinson.cards import KNIGHT, MEN

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
FITTED = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))

RINGS = ("within a march", "within 1 more", "within 2 more", "within 3 more", "within 4 more")
GROUND = (
    *RINGS,
    "pirates",
    "log pirates",
    "log pirates by speed",
    "no refuge",
    "no refuge by 1",
    "no refuge by 2",
    "no refuge by 3",
    "men with no refuge by 1",
    "crowding",
    "adjacent",
    "room",
    "open ground",
    "men near",
    "others near",
    "on the edge",
    "near the edge",
    "in a corner",
    "spread",
    "spread of men",
)
HELD = (
    "a climb",
    "two climbs",
    "more climbs",
    "range 1",
    "range 2",
    "knight",
    "range 3",
    "range 4 or more",
    "different ranges",
    "cards over three",
)
SUPPLY = ("constant", "speed", "single-use cards", "ranged draws", "climb draws")
FEATURES = (*GROUND, *HELD, *SUPPLY)

HASTE = 0.0002
"""The share of a value that each pirate left takes off, so that a siege all but won is finished."""


def logistic(score: float) -> float:
    return 1 / (1 + exp(min(-score, 700)))


def worth(score: float, pirates: float) -> float:
    return logistic(score) * (1 - HASTE * pirates)


class Stand:
    """What is known of a formation before any pirate is driven off."""

    __slots__ = ("family", "men", "reach", "rings", "shape", "zones")

    def __init__(self, field: FieldTables, formation: Formation) -> None:
        self.family = family = sum(formation)
        self.men = sum(formation[: len(MEN)])
        self.zones = field.zones(family)
        self.rings = self.zones[field.longest :]
        self.reach = field.around(family)
        self.shape = (
            (family & field.edge).bit_count(),
            (family & field.margin).bit_count(),
            (family & field.corners).bit_count(),
            self.rings[0].bit_count() / 10,
            field.around(self.men).bit_count() / 10,
        )


@lru_cache(maxsize=4096)
def _shelter(field: FieldTables, pirates: int) -> tuple[int, ...]:
    """The squares that matter to the family, whatever its formation."""
    threatened = field.zones(pirates)[field.longest : -1]
    clear = [field.whole & ~zone for zone in threatened]
    return (*(~field.around(zone) for zone in clear), clear[1], threatened[2])


def ground_features(field: FieldTables, stand: Stand, pirates: int) -> tuple[float, ...]:
    """In the order of `GROUND`. A refuge is a square, a step away, that no march reaches."""
    trap0, trap1, trap2, trap3, clear, near = _shelter(field, pirates)
    ring0, ring1, ring2, ring3, ring4 = stand.rings
    family, count = stand.family, pirates.bit_count()
    crowd = log1p(count)
    return (
        (pirates & ring0).bit_count(),
        (pirates & ring1).bit_count(),
        (pirates & ring2).bit_count(),
        (pirates & ring3).bit_count(),
        (pirates & ring4).bit_count(),
        count,
        crowd,
        crowd * field.speed,
        (family & trap0).bit_count(),
        (family & trap1).bit_count(),
        (family & trap2).bit_count(),
        (family & trap3).bit_count(),
        (stand.men & trap1).bit_count(),
        (pirates & ring2).bit_count() ** 2 / 10,
        (pirates & stand.zones[1]).bit_count(),
        log1p((stand.reach & clear).bit_count()),
        log1p((ring1 & clear).bit_count()),
        (stand.men & near).bit_count(),
        ((family ^ stand.men) & near).bit_count(),
        *stand.shape,
    )


def held_features(field: FieldTables, hand: Hand) -> tuple[float, ...]:
    """In the order of `HELD`."""
    climbs, ranges = hand.count(field.climb), [field.kinds[kind].range for kind in hand]
    return (
        climbs >= 1,
        climbs >= 2,
        max(0, climbs - 2),
        *map(ranges.count, (1, 2, KNIGHT, 3)),
        sum(distance >= 4 for distance in ranges),
        len(set(ranges) - {0}),
        max(0, len(hand) - 3),
    )


def supply_features(siege: Siege) -> tuple[float, ...]:
    """In the order of `SUPPLY`."""
    field, undrawn = siege.field, siege.deck + siege.discard
    # The last few cards of a deck say little about the draws to come.
    coming = siege.deck if len(siege.deck) >= HAND_LIMIT else undrawn
    ranges = [field.kinds[kind].range for kind in coming]
    return (
        1,
        field.speed,
        log1p(sum(field.kinds[kind].single_use for kind in undrawn)),
        sum(distance not in (0, 1) for distance in ranges) / max(1, len(coming)),
        coming.count(field.climb) / max(1, len(coming)),
    )


class Model:
    """A weight for each feature, in log odds of winning."""

    def __init__(self, weights: Mapping[str, float]) -> None:
        self._ground, self._held, self._supply = (
            [weights[name] for name in names] for names in (GROUND, HELD, SUPPLY)
        )
        self.keep = lru_cache(maxsize=16384)(self._keep)

    def ground(self, field: FieldTables, stand: Stand, pirates: int) -> float:
        score: float = sum(map(mul, self._ground, ground_features(field, stand, pirates)))
        return score

    def supply(self, siege: Siege) -> float:
        score: float = sum(map(mul, self._supply, supply_features(siege)))
        return score

    def held(self, field: FieldTables, hand: Hand) -> float:
        score: float = sum(map(mul, self._held, held_features(field, hand)))
        return score

    def _keep(self, field: FieldTables, hand: Hand) -> tuple[float, Hand]:
        """The best cards to keep within the limit, and their score. Steep Climbs go last."""
        choices = combinations(hand, min(len(hand), HAND_LIMIT))
        kept = max(choices, key=lambda h: (min(2, h.count(field.climb)), self.held(field, h)))
        return self.held(field, kept), kept

    def bounties(self, field: FieldTables, pirates: int) -> list[float]:
        """Roughly what driving off one pirate gains, in each ring and then beyond them all."""
        linear, crowd, by_speed = self._ground[len(RINGS) : len(RINGS) + 3]
        anywhere = linear + (crowd + by_speed * field.speed) / max(1, pirates.bit_count())
        return [-anywhere - sum(self._ground[ring : len(RINGS)]) for ring in range(len(RINGS) + 1)]


MODEL = Model(FITTED["weights"])
