"""Kills the app, and fills its disk, in the middle of a chore.

For a long run: `python -m tests.soak.mishaps ROUNDS FOLDER`, on a small file system that may be
filled to its last byte.
"""

import os
import shutil
import sys
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from random import Random
from time import perf_counter

import pygame

from tests.driver import Driver
from tests.kills import die, killed
from tests.play.evening import launch
from tests.soak.chores import CHORES

KILL, FULL, BOTH = MISHAPS = "kill", "full disk", "full disk, then kill"
SIZE, MOST_STEPS = (320, 180), 60


@contextmanager
def no_room(folder, spare):
    """Needs no file system of its own: no file may grow past so many bytes."""
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (spare, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def filled(folder, spare):
    with (folder / "ballast").open("wb", buffering=0) as file:
        with suppress(OSError):
            while True:
                file.write(bytes(4096))
        file.truncate(max(0, file.tell() - spare))
    yield
    (folder / "ballast").unlink()


class Ordeal:
    """Whatever happens, the chore must end as it does when nothing has happened."""

    def __init__(self, chore, folder, full=no_room):
        self.chore, self.full = chore, full
        self.fresh, self.folder = folder / "fresh", folder / "home"
        with closing(launch(self.fresh)) as host:
            host.settings.set("muted", True)  # a fork may find the mixer locked for ever
            chore.prepare(host)
        self._begin_again()
        self.outcome, self.steps, self.seconds = self._finish()

    def undergo(self, mishap, rng):
        self._begin_again()
        delay = rng.uniform(0, self.seconds) if mishap == KILL else None
        made = killed(self._work(mishap, rng.randrange(self.steps), rng), delay) - 1
        (self.folder / "ballast").unlink(missing_ok=True)
        with closing(launch(self.folder)) as host:
            assert self.chore.kept(host) >= made
            assert host.home.notices == []
        assert self._finish()[0] == self.outcome

    def _work(self, mishap, steps_before, rng):
        """Yields once when it is ready, and then for each thing that must be kept."""
        app = Driver(self.folder, size=SIZE)
        yield
        for _step in range(self.steps if mishap == KILL else steps_before):
            if self.chore.step(app):
                yield
        if mishap == KILL:
            return
        with self.full(self.folder, rng.choice([0, 0, 100, 5000, 30_000])):
            owed = sum(self.chore.step(app) for _step in range(rng.randint(1, 6)))
            if mishap == BOTH:
                die()
        app.post(pygame.QUIT)
        assert not app.app.running, "there is room again, so it has nothing to ask"
        app.host.close()
        yield from range(owed)

    def _begin_again(self):
        shutil.rmtree(self.folder, ignore_errors=True)
        shutil.copytree(self.fresh, self.folder)

    def _finish(self):
        """Returns the outcome, and the steps and seconds that it took."""
        app, seconds = Driver(self.folder, size=SIZE), 0
        with closing(app.window), closing(app.host):
            for steps in range(MOST_STEPS):
                if outcome := self.chore.outcome(app.host):
                    return outcome, steps, seconds
                began = perf_counter()
                self.chore.step(app)
                seconds += perf_counter() - began
        raise AssertionError("the chore cannot be finished")


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    rounds, folder = int(sys.argv[1]), Path(sys.argv[2])
    for name, chore in CHORES.items():
        ordeal = Ordeal(chore, folder / name, filled)
        for mishap in MISHAPS:
            for seed in range(rounds):
                ordeal.undergo(mishap, Random(seed))
            print(f"{name}, {mishap}: nothing lost in {rounds} rounds", flush=True)
        shutil.rmtree(folder / name)
