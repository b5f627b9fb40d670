"""A test of a rate that stays sound however often it is looked at.

It weighs the games under some higher rates against the games under the limit. While the true rate
is within the limit, the mean of those likelihood ratios is a supermartingale that starts at 1. By
Ville's inequality, the chance that it ever reaches 1 / risk is then no more than the risk.
"""

from math import exp, log

RIVALS = (0.1, 0.2, 0.4, 0.7, 0.97)
"""The higher rates, as parts of the way from the limit to 1."""
OVERWHELMING = 100
"""A log-likelihood ratio is cut off here, far above any threshold, so that it cannot overflow."""


def exceeds(hits: int, tries: int, limit: float, risk: float) -> bool:
    """Whether the hits show that their true rate is above the limit."""
    ratios = (
        hits * log(1 + part * (1 - limit) / limit) + (tries - hits) * log(1 - part)
        for part in RIVALS
    )
    return sum(exp(min(ratio, OVERWHELMING)) for ratio in ratios) >= len(RIVALS) / risk
