"""Fit Capture the Flag's winning chances to games between mates: `python -m tools.fit_flag`."""

import json
from collections import defaultdict
from math import log

from game.bots.flag.coach import CALIBRATION, leads, shares
from tools.bench_flag import self_play

SEED = 100
GAMES = {"two-flags": 40, "three-flags": 12}
SLOPES = [step / 2000 for step in range(1, 100)]

Sample = tuple[dict[int, float], int]


def likeliest(samples: list[Sample]) -> float:
    """The slope under which the winners are least of a surprise."""
    return max(
        SLOPES, key=lambda slope: sum(log(shares(lead, slope)[seat]) for lead, seat in samples)
    )


def main() -> None:
    samples: defaultdict[str, list[Sample]] = defaultdict(list)
    for board, games in GAMES.items():
        for position, winner in self_play(board, SEED, games):
            if winner and position.phase == "move":
                players = "two" if len(position.state.playing) == 2 else "three"
                samples[players].append((leads(position.state), winner))
    slopes = {players: likeliest(found) for players, found in samples.items()}
    CALIBRATION.write_text(json.dumps(slopes) + "\n", encoding="utf-8")
    print(slopes)


if __name__ == "__main__":
    main()
