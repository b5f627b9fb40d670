"""The rules and the files, with no window."""

import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any

import game
from game.match.match import Match
from game.rules import GAMES
from game.rules.island import generator
from game.storage import record, writer
from game.storage.label import SaveLabel
from tools.games import new_match, played
from tools.speed import milliseconds

ROUNDS, ROUND_SECONDS = 5, 0.4


def play_out(position: game.Position, rng: Random) -> int:
    """Returns the number of steps."""
    count = 0
    while position.to_act is not None:
        if odds := position.odds():
            [action] = rng.choices(list(odds), list(odds.values()))
        else:
            action = rng.choice(position.legal())
        position, count = position.after(action), count + 1
    return count


def steps() -> Iterator[str]:
    """Each table takes turns with the baseline, so that both meet the same machine."""
    import pyspiel

    backgammon = pyspiel.load_game("backgammon")
    for name, rules in GAMES.items():
        for players in sorted({rules.seats[0], rules.seats[-1]}):
            ours = partial(play_out, game.start(name, players), Random(1))
            theirs = partial(_play_out_baseline, backgammon, Random(1))
            rounds = [(_rate(ours), _rate(theirs)) for _round in range(ROUNDS)]
            rate, baseline = map(median, zip(*rounds, strict=True))
            yield (
                f"{name} for {players}: {rate:,.0f} a second, "
                f"{rate / baseline:.2f} of OpenSpiel's {baseline:,.0f}"
            )


def _play_out_baseline(backgammon: Any, rng: Random) -> int:
    state, count = backgammon.new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node():
            [action] = rng.choices(*zip(*state.chance_outcomes(), strict=True))
        else:
            action = rng.choice(state.legal_actions())
        state.apply_action(action)
        count += 1
    return count


def _rate(play: Callable[[], int]) -> float:
    count, began = 0, process_time()
    while process_time() - began < ROUND_SECONDS:
        count += play()
    return count / (process_time() - began)


def scaling() -> Iterator[str]:
    with TemporaryDirectory() as folder:
        path = Path(folder) / "island.yaml"
        for side in (12, 38):
            path.write_text(generator.generate(side, 1), encoding="utf-8")
            start = partial(game.start, "island", 4, path)
            yield f"reading an island of {side**2} squares: {_cost(start)}"
            opening = start()
            count = play_out(opening, Random(1))
            yield f"a game of {count} steps on it: {_cost(partial(_replay, opening))}"
        for moves in (200, 2000):
            match = played(new_match("pirates", 6, 1, None, {"goal": 100}), moves)
            _save(match, path)
            actions = len(match.now.actions())
            yield f"reading a save of {actions} actions: {_cost(partial(record.load, path))}"
            yield f"writing it: {_cost(partial(_save, match, path))}"


def _save(match: Match, path: Path) -> None:
    writer.write(path, record.write(match, SaveLabel.new()).encode())


def _replay(opening: game.Position) -> None:
    play_out(opening, Random(1))


def _cost(task: Callable[[], object]) -> str:
    time = min(milliseconds(task) for _try in range(5))
    tracemalloc.start()
    task()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return f"{time:.1f} ms, {peak / 1024:,.0f} kB"
