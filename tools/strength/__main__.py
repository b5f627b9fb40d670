"""Measures the computer players. The work is fixed, so all but the times repeat exactly."""

import argparse
from math import inf
from time import process_time

from tools.strength import flag, island, pirates, robinson
from tools.strength.trials import Parts, Run

GAMES: dict[str, Parts] = {
    "pirates": pirates.PARTS,
    "robinson": robinson.PARTS,
    "island": island.PARTS,
    "flag": flag.PARTS,
}
FIRST_SEED = 5_000_000
"""Fitting and tuning use seeds below this."""


def main(arguments: list[str] | None = None) -> None:
    names = list(dict.fromkeys(name for parts in GAMES.values() for name in parts))
    parser = argparse.ArgumentParser(prog="python -m tools.strength", description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help=", ".join(GAMES))
    parser.add_argument("--only", choices=names, metavar="PART", help=", ".join(names))
    parser.add_argument("--scale", type=float, default=1, help="a multiple of the usual games")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="the first game's seed")
    parser.add_argument("--work", type=float, help="the work in every contest; 1 in the app")
    given = parser.parse_args(arguments)
    if unknown := [game for game in given.games if game not in GAMES]:
        parser.error(f"no such game: {', '.join(unknown)}")
    if not 0 < given.scale < inf:
        parser.error("--scale must be a number above 0")
    if not 0 <= (given.work or 0) < inf:
        parser.error("--work must be a number from 0 up")
    chosen = [
        (game, name)
        for game in given.games or GAMES
        for name in GAMES[game]
        if given.only in (None, name)
    ]
    if not chosen:
        parser.error(f"no part called {given.only} for {', '.join(given.games)}")
    for game, name in chosen:
        print(f"== {game} {name}", flush=True)
        for trial in GAMES[game][name]:
            began = process_time()
            line = trial(Run(given.seed, given.scale, given.work))
            print(f"{line} [{process_time() - began:.0f} s]", flush=True)


if __name__ == "__main__":
    main()
