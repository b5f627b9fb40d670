"""Mines the puzzles in `assets/puzzles`. The same seeds always give the same files."""

import argparse
import json
import sys
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from time import process_time
from typing import Any

from game.match.puzzle import PUZZLES, Puzzle
from tools.puzzles import flag, island, pirates, robinson
from tools.puzzles.veins import Vein, are_twins, is_proved, mine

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
    return (row["seed"] for row in _read(path)[::every] if mine(game, vein, row["seed"]) != row)


def unproved(game: str, vein: Vein, path: Path, every: int) -> Iterator[int]:
    """The same for those whose answers are not just the actions that force a win."""
    forced = (row for row in _read(path)[::every] if row["turns"])
    return (row["seed"] for row in forced if not is_proved(Puzzle.from_plain(game, row)))


def _read(path: Path) -> list[dict[str, Any]]:
    return [*map(json.loads, path.read_text(encoding="utf-8").splitlines())]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles", description=__doc__)
    parser.add_argument("names", nargs="*", help=f"games, or of {', '.join(VEINS)}; or else all")
    checks = parser.add_mutually_exclusive_group()
    checks.add_argument("--check", type=int, metavar="N", help="mine every Nth puzzle again")
    checks.add_argument("--prove", type=int, metavar="N", help="prove every Nth by the rules alone")
    given = parser.parse_args()
    chosen = [name for start in given.names or [""] for name in VEINS if name.startswith(start)]
    check, every = (differences, given.check) if given.prove is None else (unproved, given.prove)
    if not chosen or (every is not None and every < 1):
        parser.error("there is no such vein, or N is below 1")
    failed = False
    for name in chosen:
        game, path, began = name.split("/")[0], PUZZLES / f"{name}.jsonl", process_time()
        if every:
            seeds = [*check(game, VEINS[name], path, every)]
            result, failed = f"seeds {seeds} fail" if seeds else "sound", failed or bool(seeds)
        else:
            write(game, VEINS[name], path)
            result = f"{VEINS[name].quota} puzzles"
        print(f"{name}: {result}, in {process_time() - began:.0f} s", flush=True)
    sys.exit(failed)


if __name__ == "__main__":
    main()
