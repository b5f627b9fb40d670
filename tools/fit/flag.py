"""Fits Capture the Flag's winning chances to games between mates: `python -m tools.fit.flag`."""

import json
from math import log

from game.bots.flag.coach import CALIBRATION, leads, shares
from game.core.levels import MATE
from tools.strength.flag import TWO_FLAGS

SEED, GAMES = 100, 100
SLOPES = [step / 100 for step in range(1, 100)]

Sample = tuple[dict[int, float], int]
"""Each seat's lead, and the winner."""


def likeliest(samples: list[Sample]) -> float:
    """The slope under which the winners are least of a surprise."""
    return max(
        SLOPES, key=lambda slope: sum(log(shares(lead, slope)[seat]) for lead, seat in samples)
    )


def main() -> None:
    games = (TWO_FLAGS.self_play(MATE, seed) for seed in range(SEED, SEED + GAMES))
    samples = [
        (leads(position.state), winner)
        for *positions, end in games
        for position in positions
        if position.phase == "move"
        # A draw is half a win for each, so a win counts twice.
        for winner in (tuple(end.winners) * 2 or (1, 2))
    ]
    slope = likeliest(samples)
    CALIBRATION.write_text(json.dumps({"slope": slope}) + "\n", encoding="utf-8")
    print(f"slope {slope} from {len(samples) // 2} positions")


if __name__ == "__main__":
    main()
