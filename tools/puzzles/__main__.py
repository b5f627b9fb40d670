"""Mines the puzzles in `assets/puzzles`. The same seeds always give the same files."""

import argparse
import json
import sys
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from time import process_time

from game.match.puzzle import PUZZLES, Puzzle
from tools.puzzles import flag, island, pirates, robinson
from tools.puzzles.veins import Vein, are_twins, mine

VEINS = {
    f"{game}/{vein.name}": vein
    for game, veins in {
        "pirates": pirates.VEINS,
        "robinson": robinson.VEINS,
        "island": island.VEINS,
        "flag": flag.VEINS,
    }.items()
    for vein in veins
}


def rows(game: str, vein: Vein) -> Iterator[str]:
    kept: list[Puzzle] = []
    for seed in count():
        if row := mine(game, vein, seed):
            puzzle = Puzzle.from_plain(game, row)
            if not any(are_twins(puzzle, other) for other in kept):
                kept.append(puzzle)
                yield json.dumps(row)
        if len(kept) == vein.quota:
            return


def write(game: str, vein: Vein, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", buffering=1, encoding="utf-8", newline="\n") as file:
        for row in rows(game, vein):
            print(row, file=file)


def differences(game: str, vein: Vein, path: Path, every: int) -> Iterator[int]:
    """Of every so many puzzles in the file, the seeds that no longer give theirs."""
    for row in map(json.loads, path.read_text(encoding="utf-8").splitlines()[::every]):
        if mine(game, vein, row["seed"]) != row:
            yield row["seed"]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles", description=__doc__)
    parser.add_argument("names", nargs="*", help=f"games, or of {', '.join(VEINS)}; or else all")
    parser.add_argument(
        "--check", type=int, metavar="N", help="mine every Nth puzzle again, and write nothing"
    )
    given = parser.parse_args()
    chosen = [name for start in given.names or [""] for name in VEINS if name.startswith(start)]
    if not chosen or (given.check is not None and given.check < 1):
        parser.error("there is no such vein, or N is below 1")
    failed = False
    for name in chosen:
        game, path, began = name.split("/")[0], PUZZLES / f"{name}.jsonl", process_time()
        if given.check:
            seeds = [*differences(game, VEINS[name], path, given.check)]
            result, failed = f"seeds {seeds} differ" if seeds else "the same", failed or bool(seeds)
        else:
            write(game, VEINS[name], path)
            result = f"{VEINS[name].quota} puzzles"
        print(f"{name}: {result}, in {process_time() - began:.0f} s", flush=True)
    sys.exit(failed)


if __name__ == "__main__":
    main()
