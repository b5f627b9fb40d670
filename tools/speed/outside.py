"""What can be measured from outside the program: its launch, and its use of the processor."""

import mmap
import os
import shutil
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from game.rules import GAMES
from game.storage import record
from game.storage.home import Home
from game.storage.label import SaveLabel
from game.storage.library import Library
from game.ui.motion import weather
from tools import xvfb
from tools.games import new_match, played
from tools.speed import FULL_HD, milliseconds, wall

SANDBAR = [sys.executable, "-m", "game"]
ROUNDS, IDLE_SECONDS, PATIENCE = 9, 15, 30
LARGE_LIBRARY = 5000
SETTLING = 0.5
"""Seconds for a program to write its caches."""


class Desktop:
    """A display whose pixels can be watched, and a home folder for the programs on it."""

    def __init__(self, folder: Path, variables: dict[str, str]) -> None:
        self.environment = os.environ | variables | {"HOME": str(folder)}
        self.environment["SANDBAR_HOME"] = str(folder / "sandbar")
        self.environment.pop("PYTHONDONTWRITEBYTECODE", None)
        with (folder / "Xvfb_screen0").open("rb") as file:
            self._pixels = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)

    @property
    def drawn(self) -> bool:
        """Whether a sample of the screen has more shades than an empty window would give it."""
        return len(set(self._pixels[4000::3988])) > 5

    @contextmanager
    def showing(self, command: list[str]) -> Iterator[tuple[int, float]]:
        """Gives the program's id, and the seconds that it took to draw its window."""
        self._wait(drawn=False)
        began = time.perf_counter()
        with xvfb.running(command, env=self.environment, stderr=subprocess.DEVNULL) as process:
            self._wait(drawn=True)
            yield process.pid, time.perf_counter() - began

    def xdotool(self, *words: object) -> str:
        return subprocess.check_output(
            ["xdotool", *map(str, words)], env=self.environment, text=True
        )

    def _wait(self, drawn: bool) -> None:
        deadline = time.monotonic() + PATIENCE
        while self.drawn != drawn:
            if time.monotonic() > deadline:
                raise TimeoutError("the screen has not changed")
            time.sleep(0.003)


@contextmanager
def desktop() -> Iterator[Desktop]:
    with TemporaryDirectory() as folder, xvfb.display(FULL_HD, "-fbdir", folder) as variables:
        yield Desktop(Path(folder), variables)


def launch() -> Iterator[str]:
    """With a full logbook. Before a first launch, all that either program has cached is deleted."""
    commands = {"shelf": SANDBAR}
    if pentobi := shutil.which("pentobi") or shutil.which("pentobi", path="/usr/games"):
        commands["pentobi"] = [pentobi]
    else:
        yield "pentobi is not installed, so there is nothing to compare with"
    times: dict[tuple[str, str], list[float]] = defaultdict(list)
    with desktop() as screen:
        wall.fill(home := Home.at(Path(screen.environment["SANDBAR_HOME"])))
        for name, command in list(commands.items()) * (1 + ROUNDS):
            for cache in (home.cache, Path(screen.environment["HOME"]) / ".cache"):
                shutil.rmtree(cache, ignore_errors=True)
            for occasion in ("first", "later"):
                with screen.showing(command) as (_pid, seconds):
                    times[occasion, name].append(seconds)
                    time.sleep(SETTLING)
    # The first round is left out: it compiles the modules, as an installation does.
    medians = {key: median(each[1:]) for key, each in times.items()}
    for (occasion, name), seconds in sorted(medians.items()):
        theirs = medians.get((occasion, "pentobi"))
        ratio = f", {seconds / theirs:.2f} of pentobi's" if theirs and name == "shelf" else ""
        yield f"{name}, {occasion}: median {seconds:.3f} s{ratio}"


def library() -> Iterator[str]:
    """Each launch has a home that no launch has seen, but for the pictures kept on disk."""
    texts = [
        record.write(played(new_match(name, rules.seats[0], 1), 150), SaveLabel.new())
        for name, rules in GAMES.items()
    ]
    times: dict[int, list[float]] = {0: [], LARGE_LIBRARY: []}
    with desktop() as screen:
        home = Home.at(Path(screen.environment["SANDBAR_HOME"]))
        for count in list(times) * (1 + ROUNDS):
            shutil.rmtree(home.games, ignore_errors=True)
            home.games.mkdir(parents=True)
            for number in range(count):
                (home.games / f"{number}.sandbar").write_text(texts[number % len(texts)], "utf-8")
            os.sync()
            with screen.showing(SANDBAR) as (_pid, seconds):
                times[count].append(seconds)
        saves = Library(home)
        reading = milliseconds(saves.refresh) + milliseconds(saves.read_on)
    empty, full = (median(each[1:]) for each in times.values())
    yield f"no saves: {empty:.2f} s; {LARGE_LIBRARY}: {full:.2f} s, or {full / empty:.2f} times"
    yield f"reading them all, which later frames share: {reading / 1000:.1f} s"


def idle() -> Iterator[str]:
    with desktop() as screen, screen.showing([*SANDBAR, "play", "flag"]) as (pid, _seconds):
        began = time.monotonic()
        yield f"with quiet life: {_share_of_a_core(pid):.2%} of a core"
        time.sleep(max(0, began + weather.LASTS - time.monotonic()))
        yield f"left alone: {_share_of_a_core(pid):.2%} of a core"
        window = screen.xdotool("search", "--onlyvisible", "--pid", pid).split()[0]
        screen.xdotool("windowunmap", "--sync", window)
        yield f"hidden: {_share_of_a_core(pid):.2%} of a core"


def _share_of_a_core(pid: int) -> float:
    def seconds_used() -> float:
        threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
        return sum(int(each.read_text().split()[0]) for each in threads) / 1e9

    time.sleep(4)  # for the opening banner to go
    before = seconds_used()
    time.sleep(IDLE_SECONDS)
    return (seconds_used() - before) / IDLE_SECONDS
