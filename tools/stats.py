"""Statistics for the simulations."""

from collections.abc import Sequence
from math import ceil, hypot


def percentile(values: Sequence[int], per_cent: int) -> int:
    """The lowest of the values that at least this share of them do not exceed."""
    return sorted(values)[max(0, ceil(len(values) * per_cent / 100) - 1)]


def pooled_share(tallies: Sequence[tuple[float, int]]) -> tuple[float, float, float]:
    """The share of successes and its 95% interval, from each game's successes and trials.

    Trials from one game stand or fall together, so the error is counted by games.
    """
    successes, trials = map(sum, zip(*tallies, strict=True))
    share = successes / trials
    error = 1.96 * hypot(*(won - share * count for won, count in tallies)) / trials
    return share, max(0.0, share - error), min(1.0, share + error)
