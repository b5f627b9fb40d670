"""Statistics for the simulations."""

from collections.abc import Sequence
from math import ceil, sqrt
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)


def interval(wins: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate, which stays sound near 0 and 1."""
    centre = wins + _Z**2 / 2
    spread = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4)
    total = games + _Z**2
    return max(0.0, (centre - spread) / total), min(1.0, (centre + spread) / total)


def percentile(values: Sequence[int], per_cent: int) -> int:
    """The lowest of the values that at least this share of them do not exceed."""
    return sorted(values)[max(0, ceil(len(values) * per_cent / 100) - 1)]
