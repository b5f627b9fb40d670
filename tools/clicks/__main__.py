"""Prints the clicks and the waiting of whole games: `python -m tools.clicks [GAME ...]`."""

import os
from argparse import ArgumentParser
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import fmean, median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from game.play.flow import auto_play, auto_throw
from game.play.host import Host
from game.storage.home import Home
from game.ui import launch
from game.ui.system.window import Window
from tools.clicks.player import Count, Family
from tools.games import new_match

FIRST_SEED = 1400


class Evening(NamedTuple):
    game: str
    players: int
    board: str | None = None


EVENINGS = (
    Evening("pirates", 2),
    Evening("pirates", 4),
    Evening("pirates", 6),
    Evening("robinson", 1),
    Evening("island", 2, "quick"),
    Evening("island", 4, "quick"),
    Evening("island", 2, "small"),
    Evening("island", 4, "small"),
    Evening("island", 6, "large"),
    Evening("flag", 2),
    Evening("flag", 3),
)


def counted(evening: Evening, flowing: bool, seed: int) -> Count:
    """One game, with the default settings or with the table waiting for every click."""
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    match, window = (
        new_match(evening.game, evening.players, seed, evening.board),
        Window((640, 360)),
    )
    with TemporaryDirectory() as folder:
        host = Host(Home.at(Path(folder)))
        if not flowing:
            host.settings.update({key(match.setup.rules): False for key in (auto_throw, auto_play)})
        try:
            return Family(launch.build(window, host, match).app, shortcuts=flowing).play_out()
        finally:
            host.close()
            window.close()


def row(evening: Evening, flowing: Sequence[Count], waiting: Sequence[Count]) -> str:
    cells = [" ".join(map(str, filter(None, evening)))]
    for counts in (waiting, flowing):
        clicks = [each.clicks for each in counts]
        empty = sum(each.empty for each in counts) / sum(clicks)
        minutes = fmean(each.watching for each in counts) / 60
        cells += [f"{fmean(clicks):.0f}", f"{empty:.1%}", f"{minutes:.1f} min"]
    endings = [each.ending for each in flowing]
    return f"| {' | '.join(cells)} | {median(endings):.0f} s; {max(endings):.0f} s |"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", help="by default, all")
    parser.add_argument("--seeds", type=int, default=20, help="games for each figure")
    given = parser.parse_args()
    seeds = range(FIRST_SEED, FIRST_SEED + max(1, given.seeds))
    print(
        "| table | waiting: clicks | empty | watching | default: clicks | empty | watching | end |"
    )
    with ProcessPoolExecutor() as pool:
        for evening in EVENINGS:
            if evening.game in given.games or not given.games:
                runs = [pool.map(partial(counted, evening, on), seeds) for on in (True, False)]
                print(row(evening, *map(list, runs)), flush=True)


if __name__ == "__main__":
    main()
