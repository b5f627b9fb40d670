"""Statistics for the simulations."""

from collections.abc import Sequence
from math import ceil


def percentile(values: Sequence[int], per_cent: int) -> int:
    """The lowest of the values that at least this share of them do not exceed."""
    return sorted(values)[max(0, ceil(len(values) * per_cent / 100) - 1)]
