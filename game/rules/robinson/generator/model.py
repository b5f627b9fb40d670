"""Foretells how a siege will go for the one-move player, without playing it.

Everything is a whole number, since even a sum of floats differs between versions of Python.
"""

from collections.abc import Mapping
from typing import NamedTuple

from game.core.grid import SOUTH
from game.rules.robinson.board import DRAWN_EACH_TURN
from game.rules.robinson.generator.plan import PACES, SiegePlan
from game.rules.robinson.raid import gap

UNIT = 100_000
"""Of log-odds and of turns: features are in hundredths, and weights in thousandths."""


def features(plan: SiegePlan) -> dict[str, int]:
    pirates, family, pace = plan.pirates, plan.camp.suggested, PACES[plan.pace]
    count, taken = len(pirates), set(pirates)
    gaps = [gap(pirate, family) for pirate in pirates]
    mean_gap = 100 * sum(gaps) // count
    files = [member.file for member in family]
    west = sum(pirate.file < min(files) for pirate in pirates)
    east = sum(pirate.file > max(files) for pirate in pirates)
    weaker, stronger = sorted((west, east))
    room = max(min(files), plan.grid.files - 1 - max(files))
    front = len({pirate.file for pirate in pirates})
    # Those who are about as far away arrive together, unless the dice string them out.
    throng = max(sum(map(gaps.count, (each - 1, each, each + 1))) for each in set(gaps))
    approach = mean_gap * len(pace) // sum(pace)
    leaps = max(pace) > 2
    return {
        "constant": 100,
        f"formation {plan.formation}": 100,
        f"camp {plan.camp.shape}": 100,
        f"pace {plan.pace}": 100,
        f"deck {plan.deck}": 100,
        "files": 100 * plan.grid.files,
        "ranks": 100 * plan.grid.ranks,
        "pirates": 100 * count,
        "steps a turn": 100 * count * sum(pace) // len(pace),
        "pirates who leap": 100 * count * leaps,
        "pirates behind another": 100 * sum(pirate.step(SOUTH) in taken for pirate in pirates),
        "pirates on the stronger flank": 100 * stronger,
        "pirates on the weaker flank": 100 * weaker,
        "pirates who leap on the weaker flank": 100 * weaker * leaps,
        "pincer": 10 * weaker * stronger,
        "throng": 100 * throng,
        "throng, by faces that stay": 100 * throng * pace.count(0),
        "room beside the camp": 100 * room,
        "front": 100 * front,
        "front, by room": 10 * front * room,
        "turns to approach": approach,
        "turns to approach, squared": approach * approach // 1000,
        "least gap": 100 * min(gaps),
        "greatest gap": 100 * max(gaps),
        "mean gap": mean_gap,
        f"mean gap from {plan.camp.shape}": mean_gap,
        "mean gap of those who leap": mean_gap * leaps,
    }


class SiegeModel(NamedTuple):
    weights: Mapping[str, tuple[int, int]]
    """What each feature adds to the log-odds of a win, and to the turns that a win takes."""
    margins: tuple[int, int]
    """What the limits for three stars and for two add to those turns, before rounding down."""

    def foretell(self, plan: SiegePlan) -> tuple[int, int]:
        """The log-odds of a win, and its turns."""
        odds = turns = 0
        for name, value in features(plan).items():
            to_odds, to_turns = self.weights[name]
            odds, turns = odds + value * to_odds, turns + value * to_turns
        return odds, turns

    def par(self, plan: SiegePlan) -> tuple[int, int]:
        """The most turns that earn three stars, and two."""
        _odds, turns = self.foretell(plan)
        three, two = ((turns + margin) // UNIT for margin in self.margins)
        # A card drives off one pirate, so no win is quicker than the cards are drawn.
        three = max(three, -(-len(plan.pirates) // DRAWN_EACH_TURN))
        return three, max(two, three + 1)
