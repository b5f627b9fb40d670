"""Fits Capture the Flag's winning chances to games between mates: `python -m tools.fit.flag`."""

import json
from math import log

from game.bots.flag.review import CALIBRATION, leads, shares
from game.core.levels import MATE
from tools.strength.flag import THREE_FLAGS, TWO_FLAGS
from tools.strength.trials import Table

SEED = 100
GAMES = (TWO_FLAGS, 240), (THREE_FLAGS, 60)
SLOPES = [step / 50 for step in range(1, 100)]

Sample = tuple[dict[int, float], int]
"""Each seat's lead, and the winner."""


def likeliest(samples: list[Sample]) -> float:
    """The slope under which the winners are least of a surprise."""
    return max(
        SLOPES,
        key=lambda slope: sum(log(shares(lead, [slope] * 2)[seat]) for lead, seat in samples),
    )


def samples_from(table: Table, count: int) -> list[Sample]:
    """A draw is a win shared, so a win counts once for each seat."""
    games = (table.self_play(MATE, seed) for seed in range(SEED, SEED + count))
    return [
        (leads(position.state), winner)
        for *positions, end in games
        for position in positions[::5]
        if position.phase == "move" and len(position.state.playing) == table.players
        for winner in (end.winners * table.players or position.state.playing)
    ]


def main() -> None:
    slopes = [likeliest(samples_from(table, count)) for table, count in GAMES]
    CALIBRATION.write_text(json.dumps({"slopes": slopes}) + "\n", encoding="utf-8")
    print(f"slopes {slopes}")


if __name__ == "__main__":
    main()
