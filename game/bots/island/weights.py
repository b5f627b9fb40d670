"""The figures that `tools/fit/island.py` fits by self-play."""

import json
from collections.abc import Sequence
from functools import cache
from operator import mul
from pathlib import Path
from typing import NamedTuple

WEIGHTS_FILE = Path(__file__).with_name("weights.json")


class Weights(NamedTuple):
    direct: list[float]
    hidden: list[list[float]]
    output: list[float]
    """With `direct` and `hidden`, a network that rates one player's claim to one kind."""
    sharpness: list[float]
    """How surely a lead in expected points wins, for two players and upwards."""
    threats: list[list[float]]
    """What a player's gains from the six numbers are worth, from the largest gain down.

    The first row is for the player who throws next, and the second is for the others.
    """

    def rate(self, features: Sequence[float]) -> float:
        rating = sum(map(mul, self.direct, features))
        for row, weight in zip(self.hidden, self.output, strict=True):
            if (level := sum(map(mul, row, features))) > 0:
                rating += weight * level
        return float(rating)


@cache
def fitted() -> Weights:
    return Weights(**json.loads(WEIGHTS_FILE.read_text(encoding="utf-8")))
