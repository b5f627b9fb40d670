"""What `sandbar trial` does. Scripts read what it prints, so that is the same in every language."""

import json
import signal
import sys
import time
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import resource_tracker
from typing import Any, TextIO

from game.bots.arena import interval
from game.bots.trial import Report, Trial
from game.cli.printing import progress, wins_line
from game.core.machine import Position
from game.storage import files
from game.storage.files import GameBoard

PAUSE = 0.05


def run(args: Namespace, output: TextIO) -> None:
    """However the trial ends, what it has found is printed first."""
    found = files.read(args.file)
    if not isinstance(found, GameBoard):
        message = "{file} is a saved game or a position, and a trial needs a board file."
        raise ValueError(message.format(file=args.file))
    trial = _see_through(found.rules.start(found.board, args.players, None), args.games, args.seed)
    report = trial.report()
    print(_as_json(report) if args.json else "\n".join(_lines(found, report)), file=output)
    if trial.failed:
        raise ValueError("The trial has ended early, because one of its processes has failed.")
    if trial.played < trial.games:
        raise KeyboardInterrupt


def _see_through(opening: Position[Any], games: int | None, seed: int) -> Trial:
    presses: list[int] = []
    # Ctrl+C is noted and not raised, or it could fall in the middle of counting a game.
    usual = signal.signal(signal.SIGINT, lambda number, frame: presses.append(number))
    try:
        with _holding_ctrl_c():
            trial = Trial(opening, games, seed)
        try:
            with progress(trial.games) as bar:
                while not (trial.done or presses):
                    time.sleep(PAUSE)
                    if trial.collect():
                        bar.set_postfix_str(trial.report().verdict, refresh=False)
                        bar.update(trial.played - bar.n)
        finally:
            trial.stop()
    finally:
        signal.signal(signal.SIGINT, usual)
    return trial


@contextmanager
def _holding_ctrl_c() -> Iterator[None]:
    """New workers inherit the hold. Without it, one that is still starting dies in a traceback."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # or the first worker starts it, which lifts the hold
    usual = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, usual)


def _lines(found: GameBoard, report: Report) -> Iterator[str]:
    games = report.games
    title = f"{found.board.name} ({found.rules.title.english})"
    yield f"{title}, {games} {'game' if games == 1 else 'games'}: wins, with 95% intervals"
    if games:
        for seat, wins in enumerate(report.wins, 1):
            yield wins_line(f"seat {seat}", wins, games)
        yield wins_line("drawn" if report.wins[1:] else "lost", games - sum(report.wins), games)
        yield f"Median length in turns: {report.turns:g}"
    yield report.verdict
    yield from report.warnings


def _as_json(report: Report) -> str:
    games = report.games
    more = {
        "intervals": [interval(wins, games) if games else (0, 1) for wins in report.wins],
        "losses": games - sum(report.wins) - report.draws,
        "heat": {place: round(heat, 3) for place, heat in sorted(report.heat.items())},
    }
    return json.dumps(report._asdict() | more, indent=2)
